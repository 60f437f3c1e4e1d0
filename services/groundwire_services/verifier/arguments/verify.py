"""The verdicts on the tool calls of one reply."""

from collections.abc import Iterator, Sequence

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.verdicts import overall
from groundwire_contracts.requests import ToolCall
from groundwire_contracts.results import CheckedArgument, CheckedCall
from groundwire_services.verifier.arguments.amounts import Amounts
from groundwire_services.verifier.arguments.dates import verify_date
from groundwire_services.verifier.arguments.given import Given, Ruling
from groundwire_services.verifier.arguments.identifiers import verify_identifier
from groundwire_services.verifier.arguments.reading import Argument, ReadCall, read_arguments
from groundwire_services.verifier.arguments.subjects import values_about

MOST_VALUES = 200
"""For one reply. Each is a search of all the evidence, in a thread that no deadline can stop."""


def verify_calls(calls: Sequence[ToolCall], given: Given) -> list[CheckedCall]:
    """Each reason is a `Message`, which the router puts into words."""
    checked, room = [], MOST_VALUES
    with given.reading():
        for call in calls:
            if read := read_arguments(call):
                arguments = list(_verified(read, room, given))
                room = max(0, room - len(read.arguments))
            else:
                arguments = [_unread(Message.of("arguments.unreadable"))]
            verdict = overall(argument.verdict for argument in arguments)
            checked.append(
                CheckedCall(id=call.id, name=call.name, verdict=verdict, arguments=arguments)
            )
    return checked


def _verified(call: ReadCall, room: int, given: Given) -> Iterator[CheckedArgument]:
    taken = ReadCall(call.arguments[:room], call.counts)
    may_be_derived = any(each.kind in ("amount", "date") for each in taken.arguments)
    about = list(values_about(taken, given)) if may_be_derived else []
    amounts = Amounts(taken, about, given)
    for argument in taken.arguments:
        ruling: Ruling | None
        if argument.kind == "amount":
            ruling = amounts.verify(argument)
        elif argument.kind == "date":
            ruling = verify_date(argument, taken, about, given)
        else:
            ruling = verify_identifier(argument, given)
        if ruling:
            yield _checked(argument, _if_all_was_seen(ruling, given))
    if call.arguments[room:]:
        yield _unread(Message.of("arguments.too_many", limit=MOST_VALUES))


def _if_all_was_seen(ruling: Ruling, given: Given) -> Ruling:
    """The ruling, unless the value may come from something that only the model saw."""
    if ruling.verdict == "unsupported" and given.is_partial:
        return Ruling("unchecked", Message.of("arguments.unseen"))
    if ruling.verdict == "unsupported" and not given.texts:
        return Ruling("unchecked", Message.of("reasons.no_source"))
    return ruling


def _checked(argument: Argument, ruling: Ruling) -> CheckedArgument:
    return CheckedArgument(
        path=argument.path,
        value=argument.text,
        kind=argument.kind,
        verdict=ruling.verdict,
        reason=ruling.reason.root,
        evidence=list(ruling.evidence),
    )


def _unread(reason: Message) -> CheckedArgument:
    return CheckedArgument(path="", value="", kind=None, verdict="unchecked", reason=reason.root)
