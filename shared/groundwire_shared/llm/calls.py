"""One call to a language model, with its reply and its error."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from groundwire_shared.llm.tokens import Tokens


class Listener(Protocol):
    """Receives a reply while it streams."""

    def begin(self) -> None:
        """Called before each attempt, including a retry."""

    def on_text(self, text: str) -> None: ...

    def on_thought(self, text: str) -> None: ...


@dataclass(frozen=True)
class ModelCall:
    """One request to a language model."""

    system: str
    turns: tuple[str, ...]
    """The messages, alternating between the user and the model. The user's comes first."""
    name: str
    schema: dict[str, Any]
    """Empty for a reply that is not JSON."""
    output_tokens: int = 0
    marks_cache: bool = False
    listener: Listener | None = None
    image: str | None = field(default=None, repr=False)
    """An image in base64, sent with the first message."""

    @property
    def text(self) -> str:
        return "\n".join((self.system, *self.turns))


@dataclass(frozen=True)
class Completion:
    """A model's reply, and how it ended."""

    text: str
    ending: Literal["complete", "refused", "cut off"]
    tokens: Tokens | None
    """None if the server does not count them."""


class CallFailedError(Exception):
    """A call failed. The message is never the provider's, which may quote the key or the prompt.

    `kind` is `transient` (may be retried), `permanent` (other calls will fail too), `lost` (may
    have been billed), `dropped` (transient and lost), or `rejected` (only this call is at fault).
    """

    def __init__(
        self,
        cause: str,
        kind: Literal["transient", "dropped", "permanent", "lost", "rejected"],
        retry_after_s: float | None = None,
    ) -> None:
        super().__init__(cause)
        self.kind, self.retry_after_s = kind, retry_after_s
