"""Answers a call straight from the database, for a process that has no bus."""

from groundwire_contracts.errors import NotFoundError, UnavailableError
from groundwire_contracts.internal.history import HistoryCall, HistoryReply
from groundwire_services.history.database import DatabaseError
from groundwire_services.history.store import HistoryStore
from groundwire_shared.settings import Settings


def answer_embedded(call: HistoryCall, settings: Settings) -> HistoryReply:
    store = HistoryStore(settings)
    try:
        if (file := store.database.file) and not file.exists():
            raise NotFoundError(
                f"There is no history in {file}. Runs are recorded only on a bus, "
                "such as that of `groundwire serve`."
            )
        return store.answer(call)
    except DatabaseError as error:
        raise UnavailableError(f"The history's database cannot be used: {error.cause}") from None
    finally:
        store.database.close()
