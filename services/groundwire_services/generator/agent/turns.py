"""One turn of a sub-agent: it calls a skill, asks the person, or reports."""

import json
from collections.abc import Sequence
from typing import Any

from groundwire_contracts import Event, ReasoningDeltaEvent, ToolCallEvent
from groundwire_contracts.internal.agent import ASK_PERSON
from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_contracts.internal.commands import TakeTurn
from groundwire_contracts.internal.parcels import CitationsParcel, TextParcel
from groundwire_contracts.internal.replies import TurnTaken, Written
from groundwire_services.generator.agent import calls, hypotheses
from groundwire_services.generator.agent.transcript import Transcript, logbook_of
from groundwire_services.generator.llm.citations import made_sound
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.prompts import agent as prompts

Action = prompts.Action | prompts.DiagnosticAction

_MUST_FINISH = "No more steps are possible: finish now, with what you have."
_NOBODY_TO_ASK = "There is no person to ask."


async def take_turn(command: TakeTurn, parcels: ParcelStore, chat: Chat) -> TurnTaken:
    async def packed(text: str) -> TextParcel:
        return await parcels.pack(command.run_id, TextParcel(content=text), one_of_many=True)

    book = await logbook_of(command.log, parcels)
    if not (move := await _ask(command, book, parcels, chat)):
        return TurnTaken(**command.address, **chat.account(), has_failed=True)
    told: list[Event] = [ReasoningDeltaEvent(text=move.thinking)] if move.thinking else []
    own: dict[str, Any] = {}
    if isinstance(move, prompts.DiagnosticAction) and not _tree_faults(move, book):
        told.append(hypotheses.told(move.hypotheses, book.passages))
        own["tree"] = await packed(
            json.dumps([b.model_dump() for b in move.hypotheses], ensure_ascii=False)
        )
    if _action_faults(move, command):
        own["has_failed"] = True
    elif move.action == "agent_call":
        skill, arguments = move.skill.strip()[:64], calls.as_object(move.arguments)
        told.append(ToolCallEvent(tool=skill, arguments=arguments))
        own["did"] = await packed(f"{move.thinking}\nagent_call {skill} {move.arguments}")
        known = [await parcels.open(given) for given in command.givens]
        known += [passage.in_context for passage in book.passages]
        own["call"] = calls.described(skill, move.arguments, await packed(move.arguments), known)
    elif isinstance(move, prompts.DiagnosticAction) and move.action == "ask_person":
        told.append(ToolCallEvent(tool=ASK_PERSON, arguments={"question": move.question}))
        own["did"] = await packed(f"{move.thinking}\n{ASK_PERSON} {move.question}")
        own["asks"] = await packed(move.question)
    elif move.findings.strip() and book.passages:  # Without any, they can only be invented.
        text, citations = _cited(move.findings, book.passages)
        cited = await parcels.pack(
            command.run_id, CitationsParcel(content=citations), one_of_many=True
        )
        own["findings"] = Written(answer=await packed(text), citations=cited)
    events = await parcels.pack_events(command.run_id, told)
    return TurnTaken(**command.address, **chat.account(), **own, events=events)


async def _ask(
    command: TakeTurn, book: Transcript, parcels: ParcelStore, chat: Chat
) -> Action | None:
    def faults_of(move: Action) -> list[str]:
        return _action_faults(move, command) + _tree_faults(move, book)

    diagnoses = command.task.role == "diagnosis"
    given = prompts.ToAct(
        task=await parcels.open(command.task.text),
        skills=await parcels.open(command.skills),
        steps=book.latest(chat),
        hypotheses=await parcels.open(command.tree) if command.tree else "",
        note=[_MUST_FINISH] * command.must_finish
        + [_NOBODY_TO_ASK] * (diagnoses and not command.may_ask),
    )
    answer = await (
        chat.ask(prompts.DIAGNOSE, given, faults_of)
        if diagnoses
        else chat.ask(prompts.RESEARCH, given, faults_of)
    )
    return answer.reply if answer else None


def _action_faults(move: Action, command: TakeTurn) -> list[str]:
    if command.must_finish and move.action != "finish":
        return [_MUST_FINISH]
    if isinstance(move, prompts.DiagnosticAction) and move.action == "ask_person":
        return (
            [_NOBODY_TO_ASK]
            if not command.may_ask
            else ["Ask a question."] * (not move.question.strip())
        )
    return []


def _tree_faults(move: Action, book: Transcript) -> list[str]:
    tree = move.hypotheses if isinstance(move, prompts.DiagnosticAction) else []
    return hypotheses.faults_in(tree, len(book.passages))


def _cited(findings: str, passages: Sequence[Passage]) -> tuple[str, list[Citation]]:
    """Findings that cite nothing may rest on any passage."""
    text, citations = made_sound(findings, passages)
    return text, citations or [Citation(passage=p, start=0, end=len(p.text)) for p in passages]
