"""One call to a model, and the ways in which it ends."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from groundwire_shared.llm.tokens import Tokens


class Listener(Protocol):
    """Is told a reply while it is written."""

    def begin(self) -> None:
        """Before each call, so also when one is made again."""

    def hear(self, text: str) -> None: ...

    def hear_thought(self, text: str) -> None: ...


@dataclass(frozen=True)
class Call:
    system: str
    turns: tuple[str, ...]
    """The user's first, then the model's and the user's in turn."""
    name: str
    schema: dict[str, Any]
    """Empty for a reply that is not JSON."""
    output_tokens: int = 0
    marks_cache: bool = False
    listener: Listener | None = None
    image: str | None = field(default=None, repr=False)
    """In base64. It goes with the first turn."""

    @property
    def text(self) -> str:
        return "\n".join((self.system, *self.turns))


@dataclass(frozen=True)
class Completion:
    text: str
    ending: Literal["complete", "refused", "cut off"]
    tokens: Tokens | None
    """None if the server does not count them."""


class CallFailedError(Exception):
    """Its text is ours. A provider's may quote the key or the prompt."""

    def __init__(
        self,
        cause: str,
        kind: Literal["passing", "dropped", "lasting", "lost", "rejected"],
        retry_after_s: float | None = None,
    ) -> None:
        """`passing` may be retried. `lasting` will fail other calls too. `lost` may have been
        billed. `dropped` is both passing and lost. `rejected` is about this call alone."""
        super().__init__(cause)
        self.kind, self.retry_after_s = kind, retry_after_s
