"""From a valid request to the first state of a run, and back."""

import time

from groundwire_contracts import AcceptedEvent, AskRequest, Budget, CheckRequest
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.parcels import SourcesParcel, TextParcel, TurnsParcel
from groundwire_contracts.requests import DEFAULT_COLLECTION, AnyRequest, ChatRequest
from groundwire_services.router.conversations import Conversations
from groundwire_services.router.history import history_of
from groundwire_services.router.machine import dispatch, outbox
from groundwire_services.router.machine.budget import grant
from groundwire_services.router.machine.state import (
    Agency,
    Asking,
    Chatting,
    Draft,
    Guarding,
    Reviewing,
    Run,
    Stream,
)
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import trace_headers, trace_id

_TO_ASK_AGAIN = {"question", "collection", "tools", "agent", "sensitivity", "language", "budget"}
_AGENTS_STAGES = ("plan", "research", "diagnose", "write", "judge")


async def admit(
    request: AnyRequest,
    parcels: ParcelStore,
    threads: Conversations,
    settings: Settings,
    *,
    timed: bool = True,
    on_the_bus: bool = True,
) -> Run:
    run_id = request.run_id
    assert run_id
    review_on: list[str] = list(settings.review_on) if on_the_bus else []
    _require_possible(request, settings, review_on)
    ledger, now = grant(request.budget, settings.budget), time.time()
    run = Run(
        run_id=run_id,
        label=request.id,
        thread_id=request.thread_id,
        fingerprint=request.fingerprint(),
        trace=trace_headers(),
        admitted_at=now,
        deadline=now + float(ledger.granted["deadline_s"]) if timed else None,
        asked=request.budget.model_dump(mode="json", exclude_none=True),
        ledger=ledger,
        question=await parcels.pack(run_id, TextParcel(content=_question_of(request))),
        collection=request.collection,
        tools=list(dict.fromkeys(request.tools)),
        language=request.language,
        model_stages=settings.model_stages,
        sensitivity=request.sensitivity or settings.sensitivity,
        reviewing=Reviewing(on=review_on),
    )
    if isinstance(request, AskRequest):
        run = await _to_ask(run, request, parcels, threads, on_the_bus)
    elif isinstance(request, CheckRequest):
        run = await _to_check(await _with_evidence(run, request, parcels), request, parcels)
    else:
        run = await _to_chat(
            await _with_evidence(run, request, parcels), request, parcels, settings
        )
    again = request.model_dump(mode="json", include=_TO_ASK_AGAIN, exclude_defaults=True)
    accepted = AcceptedEvent(trace_id=trace_id(), request=again if run.asking else None)
    return dispatch.start(outbox.tell(run, accepted))


def _require_possible(request: AnyRequest, settings: Settings, review_on: list[str]) -> None:
    if off := [name for name in request.tools if name not in settings.enabled_tools]:
        raise InvalidRequestError(
            f"The tool {off[0]!r} is not enabled. The operator enables tools in GROUNDWIRE_TOOLS, "
            f"and these are on: {', '.join(settings.enabled_tools)}."
        )
    if isinstance(request, AskRequest) and request.escalate and "escalation" not in review_on:
        raise InvalidRequestError(
            "To escalate needs a bus, with escalation in GROUNDWIRE_REVIEW_ON."
        )
    if isinstance(request, AskRequest) and request.agent:
        _require_a_model(settings, (*_AGENTS_STAGES, *["perceive"] * bool(request.images)))
    if isinstance(request, ChatRequest) and time.time() > request.not_after:
        raise InvalidRequestError("The call waited too long in the queue.")


def _require_a_model(settings: Settings, stages: tuple[str, ...]) -> None:
    if not settings.models_for("strong"):
        raise InvalidRequestError("The agent needs a language model. Set GROUNDWIRE_LLM_MODEL.")
    if off := [stage for stage in stages if stage not in settings.model_stages]:
        raise InvalidRequestError(f"The agent needs {', '.join(off)} in GROUNDWIRE_LLM_STAGES.")


def _question_of(request: AnyRequest) -> str:
    asked = getattr(request, "question", None)
    said = [] if asked or isinstance(request, AskRequest) else request.users_words()
    return asked or (said[-1].text if said else "")


async def _to_ask(
    run: Run, request: AskRequest, parcels: ParcelStore, threads: Conversations, on_the_bus: bool
) -> Run:
    history = await history_of(run, threads, parcels)
    images = [
        await parcels.pack(run.run_id, TextParcel(content=image), one_of_many=True)
        for image in request.images
    ]
    return run.but(
        collection=request.collection or (None if request.tools else DEFAULT_COLLECTION),
        fix=True,
        asking=Asking(queries=[run.question], escalates=request.escalate, history=history),
        agency=Agency(images=images) if request.agent else None,
        guarding=Guarding(),
        stream=Stream(mode=request.stream) if request.stream and on_the_bus else None,
    )


async def _with_evidence(
    run: Run, request: CheckRequest | ChatRequest, parcels: ParcelStore
) -> Run:
    sources, turns = request.named_sources(), request.conversation()
    places = {"sources": sources or turns, "collection": run.collection, "tools": run.tools}
    return run.but(
        sources=await parcels.pack(run.run_id, SourcesParcel(content=sources)),
        users_words=await parcels.pack(run.run_id, SourcesParcel(content=request.users_words())),
        conversation=await parcels.pack(run.run_id, TurnsParcel(content=turns)),
        has_calls=any(turn.role in ("call", "result") for turn in turns),
        evidence=[place for place, given in places.items() if given] or ["sources"],
    )


async def _to_check(run: Run, request: CheckRequest, parcels: ParcelStore) -> Run:
    return run.but(
        context=await parcels.pack(run.run_id, TextParcel(content=request.context)),
        fix=request.fix,
        drafts=[Draft(text=await parcels.pack(run.run_id, TextParcel(content=request.answer)))],
    )


async def _to_chat(run: Run, request: ChatRequest, parcels: ParcelStore, settings: Settings) -> Run:
    holds = request.policy != "annotate"
    chatting = Chatting(
        body=await parcels.pack(run.run_id, TextParcel(content=request.body)),
        policy=request.policy,
        on_unchecked=request.on_unchecked,
        check_s=settings.proxy_check_s,
    )
    return run.but(
        chatting=chatting,
        fix=request.policy == "correct",
        sensitivity=request.sensitivity or ("cautious" if holds else run.sensitivity),
        guarding=Guarding(),
        stream=Stream(mode="hold" if holds else "retract") if request.stream else None,
        reviewing=Reviewing(),
    )


async def request_of(run: Run, parcels: ParcelStore) -> AnyRequest:
    """A request that starts the same check or question again."""
    fields = {
        "run_id": run.run_id,
        "id": run.label,
        "thread_id": run.thread_id,
        "question": await parcels.open(run.question) or None,
        "collection": run.collection,
        "tools": run.tools,
        "language": run.language,
        "sensitivity": run.sensitivity,
        "budget": Budget.model_validate(run.asked),
    }
    if run.asking:
        images = [await parcels.open(image) for image in run.agency.images] if run.agency else []
        own = {"escalate": run.asking.escalates, "agent": bool(run.agency), "images": images}
        return AskRequest.model_validate(fields | own)
    turns, said = await parcels.open(run.conversation), await parcels.open(run.users_words)
    in_turns = {turn.id for turn in turns}
    texts = {
        "answer": await parcels.open(run.drafts[0].text),
        "context": await parcels.open(run.context),
        "sources": [s for s in await parcels.open(run.sources) if s.id not in in_turns],
        "messages": [turn.as_message() for turn in turns]
        or [{"role": "user", "content": words.text} for words in said],
    }
    return CheckRequest.model_validate(fields | texts | {"fix": run.fix})
