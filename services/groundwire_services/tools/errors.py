"""The ways in which a call fails. Their texts are ours: a service's may quote the key."""


class ToolFailedError(Exception):
    """This call failed, and would again. Others may succeed."""


class BadArgumentError(ToolFailedError):
    """Its text says what to change."""


class TransientError(ToolFailedError):
    """The same call may succeed soon."""

    def __init__(self, cause: str, retry_after_s: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after_s = retry_after_s


class PermanentError(ToolFailedError):
    """Every call will fail until a person acts, as on a wrong key or a spent quota."""
