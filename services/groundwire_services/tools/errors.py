"""The errors of a tool call. None quotes an API's own message, which may hold the key."""


class ToolFailedError(Exception):
    """A call failed and would fail again. Other calls may succeed."""


class BadArgumentError(ToolFailedError):
    """A call's arguments are invalid. The message says what to change."""


class TransientError(ToolFailedError):
    """The same call may succeed soon."""

    def __init__(self, cause: str, retry_after_s: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after_s = retry_after_s


class DeferredError(ToolFailedError):
    """The service asks this call to wait. It is not down, and other calls may go on."""

    def __init__(self, cause: str, wait_s: float) -> None:
        super().__init__(cause)
        self.wait_s = wait_s


class PermanentError(ToolFailedError):
    """Every call will fail until a person acts, as on a wrong key or a spent quota."""
