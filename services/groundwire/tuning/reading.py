"""Checks labelled answers without a profile, and keeps what the models made of each claim."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from groundwire.batch_files import Row
from groundwire.bootstrap import EmbeddedRuns, worker
from groundwire.evaluation.labels import Label, label_of, request_of
from groundwire.evaluation.sequential import for_each_model, timed
from groundwire.runner import Runner
from groundwire.tuning.examples import Example, example_of
from groundwire_contracts import CheckRequest
from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.replies import AnyReply, ClaimsVerified
from groundwire_contracts.requests import NO_PROFILE
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings

_PLAIN = {"fix": False, "profile": NO_PROFILE, "sensitivity": "balanced", "tools": []}


def read_examples(
    rows: Sequence[Row], settings: Settings, model_cache: Path | None, collection: str | None = None
) -> Iterator[Example]:
    """A profile is about the local models, so no language model or tool is asked."""
    settings = for_each_model(["none"], settings)["none"]
    labels = [label_of(row, Label) for row in rows]
    requests = [request_of(row, CheckRequest, settings, collection=collection) for row in rows]
    verifier = worker("verifier", settings, model_cache)
    judged: list[JudgedClaim] = []

    async def keeping_findings(command: Command, parcels: ParcelStore) -> AnyReply:
        reply = await verifier.handle(command, parcels)
        if isinstance(reply, ClaimsVerified):
            judged.extend(await parcels.open(reply.findings))
        return reply

    reports = timed(
        (request.model_copy(update=_PLAIN) for request in requests),
        partial(Runner.check, in_batch=True),
        settings,
        EmbeddedRuns(settings, stand_ins={"verifier": replace(verifier, handle=keeping_findings)}),
    )
    for label, request, (report, _) in zip(labels, requests, reports, strict=True):
        yield example_of(label, request, report, judged)
        judged.clear()
