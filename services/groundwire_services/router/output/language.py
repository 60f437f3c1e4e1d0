"""The language in which a run's warnings, refusals and errors are worded."""

from collections.abc import Mapping
from contextlib import suppress

from groundwire_services.router.machine.state.flows import AnyRun, AskRun, CheckRun
from groundwire_shared.parcels import ParcelGoneError, ParcelStore
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import language_of_question

_ENOUGH = 10_000
"""Characters."""


async def language_of_run(run: AnyRun, parcels: ParcelStore) -> str:
    """The language that the request names, or else that of its text."""
    return run.language or await language_of_text(run, parcels)


async def language_of_text(run: AnyRun, parcels: ParcelStore) -> str:
    """The language of a check's answer, or else of the run's question."""
    with suppress(ParcelGoneError):  # An error has to be reported even then.
        answer = await parcels.open(run.check.drafts[0].text) if isinstance(run, CheckRun) else ""
        if answer.strip():
            return language_of(answer)
        question = await parcels.open(run.queries[0] if isinstance(run, AskRun) else run.question)
        return language_of_question(question[-_ENOUGH:])
    return "en"


def language_of_request(fields: Mapping[str, object]) -> str:
    """The language for a request that is refused, and whose fields may therefore hold anything."""
    match fields:
        case {"language": str(language)}:
            return language
        case {"answer": str(answer)}:
            return language_of(answer[:_ENOUGH])
        case {"question": str(question)}:
            return language_of_question(question[-_ENOUGH:])
    return "en"
