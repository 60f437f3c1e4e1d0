"""What `groundwire review` does."""

import json
from collections.abc import Sequence
from pathlib import Path

from nats.js import JetStreamContext

from groundwire.cli.actions.check import read_sources
from groundwire.cli.bus import with_jetstream
from groundwire.cli.render.answer import render_answer
from groundwire.cli.render.report import render_report
from groundwire.cli.terminal import err, one_line, out, print_line, print_rows, start
from groundwire.local_user import local_user
from groundwire_contracts import Report
from groundwire_contracts.limits import validated
from groundwire_contracts.results import Action
from groundwire_contracts.reviews import Decision
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.history.decisions import labelled_row


def print_queue(*, as_json: bool) -> None:
    waiting = with_jetstream(start(), lambda js: Reviews(js).waiting())
    print_rows(waiting, ("review_id", "reasons", "excerpt"), as_json=as_json)


def print_dossier(review_id: str, *, as_json: bool) -> None:
    dossier = with_jetstream(start(), lambda js: Reviews(js).dossier(review_id))
    if as_json:
        return print_line(dossier.model_dump_json(indent=2))
    result, reasons = dossier.result, ", ".join(dossier.reasons)
    out.print(f"Run {dossier.run_id} waits for {reasons}, until {dossier.expires_at:%F %R}Z.")
    if dossier.question:
        out.print(f"Question: {one_line(dossier.question)}")
    out.print()
    if dossier.asks:
        return out.print(
            f"The agent asks: {one_line(dossier.asks)}\nAnswer with add-evidence --text."
        )
    if isinstance(result, Report):
        return out.print(render_report(dossier.answer, result))
    out.print(render_answer(result))
    return out.print(render_report(dossier.answer, result.check)) if result.check else None


def decide(
    review_id: str,
    action: Action,
    note: str,
    *,
    text: str | None = None,
    files: Sequence[Path] = (),
    evidence: str | None = None,
    final: bool = False,
) -> None:
    settings = start()
    sources = [*read_sources(list(files), settings), *filter(None, [evidence])]
    decision = validated(
        Decision, {"action": action, "text": text, "sources": sources, "note": note, "final": final}
    )
    entry = with_jetstream(
        settings, lambda js: Reviews(js).decide(review_id, decision, local_user(), settings)
    )
    err.print(f"Decided. Run {entry.saw.run_id} goes on.")


def export(*, as_labels: bool) -> None:
    async def print_all(js: JetStreamContext) -> None:
        decisions = unlabelled = 0
        async for entry in Reviews(js).audit():
            decisions += 1
            if not as_labels:
                print_line(entry.model_dump_json())
            elif row := labelled_row(entry):
                print_line(json.dumps(row, ensure_ascii=False))
            else:
                unlabelled += 1
        if not decisions:
            err.print("There are no decisions to export.")
        elif unlabelled:
            err.print(
                f"Decisions left out: {unlabelled} of {decisions}. A review gives no label if it "
                "expired, only added evidence, or had no answer to judge."
            )

    with_jetstream(start(), print_all)
