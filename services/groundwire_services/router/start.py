"""Builds the first state of a run from a valid request, and a request from a run."""

import time
from typing import assert_never

from groundwire_contracts import AcceptedEvent, AskRequest, Budget, CheckRequest
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import (
    ProfileParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.internal.steps import Address
from groundwire_contracts.requests import (
    DEFAULT_COLLECTION,
    NO_PROFILE,
    AnyRequest,
    ChatRequest,
    named,
    turns_of,
)
from groundwire_services.router.conversations import Conversations
from groundwire_services.router.history import history_of
from groundwire_services.router.machine import dispatch, outbox
from groundwire_services.router.machine.budget import grant
from groundwire_services.router.machine.state.check import CheckState, Draft, Evidence, EvidenceKind
from groundwire_services.router.machine.state.flows import (
    AgentRun,
    AnyRun,
    AskRun,
    ChatRun,
    CheckRun,
)
from groundwire_services.router.machine.state.run import ReviewState, Run
from groundwire_services.router.tool_calls import calls_of, fields_of
from groundwire_shared.documents.unread import unread_messages
from groundwire_shared.lang import english
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.profiles.store import FindProfile, Profiles
from groundwire_shared.proxy.forwarded import as_forwarded
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import trace_headers, trace_id

_TO_ASK_AGAIN = {"question", "collection", "tools", "agent", "sensitivity", "language", "budget"}
_TO_ASK_AGAIN |= {"tags", "profile"}
_MOST_UNREAD = 100
"""The warnings are part of the run's stored state, which has to stay small."""
_AGENTS_STAGES = ("plan", "research", "diagnose", "write", "judge")


async def admit(
    request: AnyRequest,
    parcels: ParcelStore,
    conversations: Conversations,
    settings: Settings,
    *,
    timed: bool = True,
    on_the_bus: bool = True,
    find_profile: FindProfile | None = None,
) -> AnyRun:
    """The started run of a request. Only a run on the bus can pause or stream an answer."""
    run_id = request.run_id
    assert run_id
    review_on: list[str] = list(settings.review_on) if on_the_bus else []
    _require_possible(request, settings, review_on)
    find_profile = find_profile or Profiles(settings).get
    profile = await _profile_of(run_id, request.profile or settings.profile, find_profile, parcels)
    ledger, now = grant(request.budget, settings.budget), time.time()
    base = Run(
        run_id=run_id,
        label=request.id,
        tags=request.tags,
        thread_id=request.thread_id,
        fingerprint=request.fingerprint(),
        trace=trace_headers(),
        admitted_at=now,
        deadline=now + float(ledger.granted["deadline_s"]) if timed else None,
        requested_budget=request.budget.model_dump(mode="json", exclude_none=True),
        ledger=ledger,
        question=await parcels.pack(run_id, TextParcel(content=_question_of(request))),
        evidence=(await _evidence_of(run_id, request, parcels, settings)).replace(**profile),
        calls=await calls_of(run_id, request, parcels),
        language=request.language,
        model_stages=settings.model_stages,
        warnings=_unread_of(request),
        review=ReviewState(on=[] if isinstance(request, ChatRequest) else review_on),
    )
    run: AnyRun
    again = None
    match request:
        case CheckRequest():
            run = await _check_run(base, request, parcels)
        case AskRequest():
            run = await _ask_run(base, request, parcels, conversations)
            run = run.with_stream(mode=request.stream if on_the_bus else None)
            again = request.model_dump(mode="json", include=_TO_ASK_AGAIN, exclude_defaults=True)
        case ChatRequest():
            run = await _chat_run(base, request, parcels, settings)
        case _:
            assert_never(request)
    return dispatch.start(outbox.emit(run, AcceptedEvent(trace_id=trace_id(), request=again)))


def _require_possible(request: AnyRequest, settings: Settings, review_on: list[str]) -> None:
    if off := [name for name in request.tools if name not in settings.enabled_tools]:
        raise InvalidRequestError(
            english("errors.tool_not_enabled", tool=repr(off[0]), enabled=settings.enabled_tools)
        )
    if isinstance(request, AskRequest) and request.escalate and "escalation" not in review_on:
        raise InvalidRequestError(english("errors.no_escalation"))
    if isinstance(request, AskRequest) and request.agent:
        _require_a_model(settings, (*_AGENTS_STAGES, *["perceive"] * bool(request.images)))
    if isinstance(request, ChatRequest) and time.time() > request.not_after:
        raise InvalidRequestError(english("errors.waited_too_long"))


def _require_a_model(settings: Settings, stages: tuple[str, ...]) -> None:
    if not settings.models_for("strong"):
        raise InvalidRequestError(english("errors.agent_needs_model"))
    if off := [stage for stage in stages if stage not in settings.model_stages]:
        raise InvalidRequestError(english("errors.agent_needs_stages", stages=off))


def _unread_of(request: AnyRequest) -> list[Message]:
    given = [] if isinstance(request, AskRequest) else named(request.sources)
    parts = [part for source in given for part in unread_messages(source.id, source.unread)]
    return parts[:_MOST_UNREAD]


def _question_of(request: AnyRequest) -> str:
    asked = getattr(request, "question", None)
    said = [] if asked or isinstance(request, AskRequest) else request.users_words()
    return asked or (said[-1].text if said else "")


async def _profile_of(
    run_id: str, name: str | None, find: FindProfile, parcels: ParcelStore
) -> dict[str, object]:
    """The fields of `Evidence` that hold the run's profile."""
    if not name or name == NO_PROFILE:
        return {}
    parcel = ProfileParcel(content=await find(name))
    return {"profile_name": name, "profile": await parcels.pack(run_id, parcel, one_of_many=True)}


async def _evidence_of(
    run_id: str, request: AnyRequest, parcels: ParcelStore, settings: Settings
) -> Evidence:
    collection, tools = request.collection, list(dict.fromkeys(request.tools))
    may_block = isinstance(request, ChatRequest) and request.policy != "annotate"
    sensitivity = request.sensitivity or ("cautious" if may_block else settings.sensitivity)
    if isinstance(request, AskRequest):  # Its answer is checked against what it cites.
        collection = collection or (None if tools else DEFAULT_COLLECTION)
        return Evidence(collection=collection, tools=tools, sensitivity=sensitivity)
    sources, turns = request.named_sources(), turns_of(request)
    given: dict[EvidenceKind, object] = {
        "sources": sources or turns,
        "collection": collection,
        "tools": tools,
    }
    context = request.context if isinstance(request, CheckRequest) else ""
    return Evidence(
        kinds=[kind for kind, is_given in given.items() if is_given] or ["sources"],
        sources=await parcels.pack(run_id, SourcesParcel(content=sources)),
        users_words=await parcels.pack(run_id, SourcesParcel(content=request.users_words())),
        conversation=await parcels.pack(run_id, TurnsParcel(content=turns)),
        is_partial=isinstance(request, ChatRequest) and request.has_unseen_evidence,
        has_calls=any(turn.role in ("call", "result") for turn in turns),
        context=await parcels.pack(run_id, TextParcel(content=context)),
        collection=collection,
        tools=tools,
        sensitivity=sensitivity,
    )


async def _check_run(base: Run, request: CheckRequest, parcels: ParcelStore) -> CheckRun:
    answer = await parcels.pack(base.run_id, TextParcel(content=request.answer))
    check = CheckState(
        fix=request.fix,
        may_split=bool(request.answer.strip()),
        may_recall=True,
        drafts=[Draft(text=answer)],
    )
    return CheckRun(**dict(base.replace(check=check)), fix=request.fix)


async def _ask_run(
    base: Run, request: AskRequest, parcels: ParcelStore, conversations: Conversations
) -> AskRun:
    history = await history_of(base, conversations, parcels)
    fields = dict(base, queries=[base.question], escalates=request.escalate, history=history)
    if not request.agent:
        return AskRun(**fields)
    images = [
        await parcels.pack(base.run_id, TextParcel(content=image), one_of_many=True)
        for image in request.images
    ]
    return AgentRun(**fields, images=images)


async def _chat_run(
    base: Run, request: ChatRequest, parcels: ParcelStore, settings: Settings
) -> ChatRun:
    run = ChatRun(
        **dict(base),
        body=await parcels.pack(base.run_id, TextParcel(content=request.body)),
        api=request.api,
        headers=request.headers,
        policy=request.policy,
        on_unchecked=request.on_unchecked,
        blocks_calls=settings.proxy_block_calls and request.policy == "block",
        check_s=settings.proxy_check_s,
    )
    if not request.reply:
        # Only a gateway of release 0.1.0 has the run fetch an annotated stream.
        mode = "retract" if request.policy == "annotate" else "hold"
        return run.with_stream(mode=mode) if request.stream else run
    address, evidence = Address(run_id=run.run_id, step="forward", attempt=0), run.evidence
    return run.replace(
        forwarded=await as_forwarded(
            request.reply, address, evidence.sources, evidence.conversation, parcels
        )
    )


async def request_of(run: CheckRun | AskRun, parcels: ParcelStore) -> AnyRequest:
    """A request that starts the same check or question again."""
    evidence = run.evidence
    fields = {
        "run_id": run.run_id,
        "id": run.label,
        "tags": run.tags,
        "thread_id": run.thread_id,
        "question": await parcels.open(run.question) or None,
        "collection": evidence.collection,
        "tools": evidence.tools,
        "language": run.language,
        "sensitivity": evidence.sensitivity,
        "profile": evidence.profile_name,
        "budget": Budget.model_validate(run.requested_budget),
    }
    if isinstance(run, AgentRun):
        fields |= {"agent": True, "images": [await parcels.open(image) for image in run.images]}
    if isinstance(run, AskRun):
        return AskRequest.model_validate(fields | {"escalate": run.escalates})
    turns, said = (
        await parcels.open(evidence.conversation),
        await parcels.open(evidence.users_words),
    )
    in_turns = {turn.id for turn in turns}
    texts = {
        "answer": await parcels.open(run.check.drafts[0].text),
        "context": await parcels.open(evidence.context),
        "sources": [s for s in await parcels.open(evidence.sources) if s.id not in in_turns],
        "messages": [turn.as_message() for turn in turns]
        or [{"role": "user", "content": words.text} for words in said],
    }
    calls = await fields_of(run.calls, parcels)
    return CheckRequest.model_validate(fields | texts | calls | {"fix": run.fix})
