"""The one exception tree, split by whose fault it is."""

from typing import ClassVar

from groundwire_contracts.internal.messages import Message, Worded, carried_by
from groundwire_contracts.results import Error


class GroundwireError(Exception):
    """Anything that stops a request from running. Its text names the cause, in English."""

    code: ClassVar[str] = "error"

    def as_error(self) -> Error:
        """The exception in the form that results carry."""
        message = carried_by(self)
        return Error(code=self.code, message=str(self), coded=message.root if message else None)


class InvalidRequestError(GroundwireError):
    """The request, or a file that it was read from, is malformed."""

    code = "invalid_request"


class LimitExceededError(InvalidRequestError):
    """The request is larger than the settings allow."""

    code = "limit_exceeded"


class ConflictError(InvalidRequestError):
    """The `run_id` already belongs to a different request."""

    code = "conflict"


class UnknownCollectionError(InvalidRequestError):
    """No collection has this name. The message lists the existing collections."""

    code = "unknown_collection"


class UnknownProfileError(InvalidRequestError):
    """No profile has this name."""

    code = "unknown_profile"


class NotFoundError(InvalidRequestError):
    """No run, review or document has this name."""

    code = "not_found"


class SettingsError(GroundwireError):
    """A setting has a value that cannot be used."""

    code = "invalid_settings"


class UnavailableError(GroundwireError):
    """The bus or a service cannot be reached. The same request may succeed later."""

    code = "unavailable"


class BusyError(UnavailableError):
    """The queue or the key's share is full, so the request was not accepted. Try again later."""

    code = "busy"


class ModelUnavailableError(UnavailableError):
    """A model is not cached and cannot be downloaded, or cannot be loaded."""

    code = "model_unavailable"


def exception_for(error: Error) -> GroundwireError:
    """The exception that an error result stands for."""
    kinds = (
        InvalidRequestError,
        LimitExceededError,
        ConflictError,
        UnknownCollectionError,
        UnknownProfileError,
        NotFoundError,
        SettingsError,
        UnavailableError,
        BusyError,
        ModelUnavailableError,
    )
    kind = next((kind for kind in kinds if kind.code == error.code), GroundwireError)
    return kind(Worded(error.message, Message(error.coded) if error.coded else None))
