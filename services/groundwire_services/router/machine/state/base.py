"""The base of every stored part of a run."""

from typing import Any, Self

from groundwire_contracts.base import Relayed


class State(Relayed):
    """An immutable value that keeps the fields which a newer release has added."""

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed. A misspelt name would be stored, so it is an error."""
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        return self.model_copy(update=changes)
