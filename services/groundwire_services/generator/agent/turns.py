"""One turn of a sub-agent: it calls a skill, asks the person, or reports."""

import json
from typing import Any

from groundwire_contracts import Event, ReasoningDeltaEvent, ToolCallEvent
from groundwire_contracts.internal.agent import ASK_PERSON
from groundwire_contracts.internal.chunks import Citation
from groundwire_contracts.internal.commands import TakeTurn
from groundwire_contracts.internal.parcels import CitationsParcel, TextParcel
from groundwire_contracts.internal.replies import TurnTaken, Written
from groundwire_services.generator.agent import calls, hypotheses
from groundwire_services.generator.agent.transcript import Transcript, read_transcript
from groundwire_services.generator.llm.citations import clean_answer
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.prompts import agent as prompts

Action = prompts.Action | prompts.DiagnosticAction

_MUST_FINISH = "No more steps are possible: finish now, with what you have."
_NOBODY_TO_ASK = "There is no person to ask."


async def take_turn(command: TakeTurn, parcels: ParcelStore, chat: Chat) -> TurnTaken:
    async def packed(text: str) -> TextParcel:
        return await parcels.pack(command.run_id, TextParcel(content=text), one_of_many=True)

    transcript = await read_transcript(command.log, parcels)
    if not (action := await _ask(command, transcript, parcels, chat)):
        return TurnTaken(**command.address, **chat.usage(), has_failed=True)
    events: list[Event] = [ReasoningDeltaEvent(text=action.thinking)] if action.thinking else []
    fields: dict[str, Any] = {}
    if isinstance(action, prompts.DiagnosticAction) and not _tree_faults(action, transcript):
        events.append(hypotheses.to_event(action.hypotheses, transcript.passages))
        tree = [branch.model_dump() for branch in action.hypotheses]
        fields["tree"] = await packed(json.dumps(tree, ensure_ascii=False))
    if _action_faults(action, command):
        fields["has_failed"] = True
    elif action.action == "agent_call":
        skill, arguments = action.skill.strip()[:64], calls.as_object(action.arguments)
        events.append(ToolCallEvent(tool=skill, arguments=arguments))
        fields["action_text"] = await packed(
            f"{action.thinking}\nagent_call {skill} {action.arguments}"
        )
        known = [await parcels.open(given) for given in command.givens]
        known += [passage.in_context for passage in transcript.passages]
        packed_arguments = await packed(action.arguments)
        fields["call"] = calls.describe(skill, action.arguments, packed_arguments, known)
    elif isinstance(action, prompts.DiagnosticAction) and action.action == "ask_person":
        events.append(ToolCallEvent(tool=ASK_PERSON, arguments={"question": action.question}))
        fields["action_text"] = await packed(f"{action.thinking}\n{ASK_PERSON} {action.question}")
        fields["asks"] = await packed(action.question)
    elif action.findings.strip() and transcript.passages:  # Findings need a source.
        text, citations = clean_answer(action.findings, transcript.passages)
        # Findings that cite nothing may rest on any passage.
        whole = [Citation(passage=p, start=0, end=len(p.text)) for p in transcript.passages]
        sources = CitationsParcel(content=citations or whole)
        cited = await parcels.pack(command.run_id, sources, one_of_many=True)
        fields["findings"] = Written(answer=await packed(text), citations=cited)
    parcel = await parcels.pack_events(command.run_id, events)
    return TurnTaken(**command.address, **chat.usage(), **fields, events=parcel)


async def _ask(
    command: TakeTurn, transcript: Transcript, parcels: ParcelStore, chat: Chat
) -> Action | None:
    def faults_of(action: Action) -> list[str]:
        return _action_faults(action, command) + _tree_faults(action, transcript)

    diagnoses = command.task.role == "diagnosis"
    given = prompts.ToAct(
        task=await parcels.open(command.task.text),
        skills=await parcels.open(command.skills),
        steps=transcript.latest(chat),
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


def _action_faults(action: Action, command: TakeTurn) -> list[str]:
    if command.must_finish and action.action != "finish":
        return [_MUST_FINISH]
    if isinstance(action, prompts.DiagnosticAction) and action.action == "ask_person":
        if not command.may_ask:
            return [_NOBODY_TO_ASK]
        return [] if action.question.strip() else ["Ask a question."]
    return []


def _tree_faults(action: Action, transcript: Transcript) -> list[str]:
    tree = action.hypotheses if isinstance(action, prompts.DiagnosticAction) else []
    return hypotheses.faults_in(tree, len(transcript.passages))
