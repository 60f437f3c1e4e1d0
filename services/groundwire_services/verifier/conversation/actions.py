"""Which call a claim reports on, and whether the calls rule out an action that it claims."""

from collections.abc import Sequence

from groundwire_contracts.internal.claims import Statement
from groundwire_services.verifier.conversation.calls import Call
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import WORD, denies, terms_of

_SAME_STEM = 4
_BARE_REPORT = 2
"""The most words of a report such as "All done", which is taken to be about the last call."""
_VERB_WITHIN = 6
"""How many opening words may hold the verb: "I have also gone ahead and cancelled"."""


def reported_call(statement: Statement, calls: Sequence[Call]) -> Call | None:
    """The call that best fits the claim's words. The later one wins a tie."""
    if statement.role == "failure":
        candidates = [call for call in calls if call.outcome != "succeeded"] or list(calls)
    elif statement.role == "action" and not _is_lookup(statement.standalone):
        candidates = [call for call in calls if call.is_change] or list(calls)
    else:
        candidates = [call for call in calls if call.is_recent and call.outcome == "failed"]
        candidates += [call for call in calls[-1:] if call.is_recent and call.outcome == "empty"]
        candidates = [call for call in candidates if not _succeeded_later(call, calls)]
    said = set(terms_of(statement.standalone))

    def fit(call: Call) -> tuple[int, bool, int]:
        named = _shared(statement.standalone, call.tool)
        return named, call.is_recent, len(said & set(terms_of(call.source.text)))

    return max(reversed(candidates), key=fit, default=None)


def _names_tool(statement: Statement, call: Call) -> bool:
    """Whether the claim has the tool's verb."""
    return bool(_shared(statement.standalone, " ".join(call.tool.split()[:1])))


def is_undone(statement: Statement, call: Call | None, calls: Sequence[Call]) -> bool:
    """Whether it is certain that no call did what the claim says was done."""
    standalone = statement.standalone[statement.prefix_length :]
    if statement.role != "action" or denies(standalone) or _is_lookup(standalone):
        return False
    # A tool's name can mislead: `get_ride` books one.
    done = (each for each in calls if each.outcome == "succeeded")
    may_be_done = any(each.is_change or _shared(standalone, each.tool) for each in done)
    if ANY.first_person.match(standalone) and not may_be_done:
        return True
    has_failed = call is not None and call.outcome == "failed" and not _succeeded_later(call, calls)
    if call is None or not (has_failed and call.is_change):
        return False
    is_bare = len(standalone.split()) <= _BARE_REPORT and call is calls[-1]
    return is_bare or _names_tool(statement, call)


def _succeeded_later(call: Call, calls: Sequence[Call]) -> bool:
    later = calls[calls.index(call) + 1 :]
    return any(other.tool == call.tool and other.outcome == "succeeded" for other in later)


def _is_lookup(standalone: str) -> bool:
    opening = WORD.findall(standalone)[:_VERB_WITHIN]
    return any(word in ANY.lookups for word in opening) or bool(
        ANY.closing_lookups.search(standalone)
    )


def _shared(claim: str, tool: str) -> int:
    said = {term[:_SAME_STEM] for term in terms_of(claim)}
    return len(said & {term[:_SAME_STEM] for term in terms_of(tool)})
