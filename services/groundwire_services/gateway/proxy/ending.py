"""The reply that a run has decided on, and what is left of it to stream."""

from groundwire_contracts.results import ChatResult
from groundwire_shared.loose_json import Json
from groundwire_shared.proxy.apis.base import Api
from groundwire_shared.proxy.text_parts import PARAGRAPH, CorrectedPart, corrected_parts


def as_decided(api: Api, body: Json, reply: Json, result: ChatResult, shown: str) -> Json:
    """The reply, passed, corrected or blocked. It begins with `shown`, which has gone out."""
    action, report = result.annotation.action, result.annotation.report
    if action == "blocked":
        text = PARAGRAPH.join(filter(None, (shown, result.answer)))
        return api.blocked(reply, text, is_json=api.json_schema(body) is not None)
    if not (action == "corrected" and report and report.correction):
        return reply
    first, *rest = corrected_parts(api.text_parts(reply), report.correction)
    if not first.text.startswith(shown):
        first = CorrectedPart(shown + PARAGRAPH + first.text)
    return api.corrected(reply, [first, *rest])


def chunks_after(api: Api, reply: Json, shown: str, *, has_opened: bool) -> list[Json]:
    """The reply's stream, without its opening and the start of its text if they have gone out."""
    chunks = api.chunks_of(reply)
    if not shown:
        return chunks[has_opened:]
    at = api.first_delta(chunks)
    delta = api.delta_in(chunks[at])
    rest = delta.text.removeprefix(shown) if delta else ""
    return [*[api.with_delta(chunks[at], rest)] * bool(rest), *chunks[at + 1 :]]
