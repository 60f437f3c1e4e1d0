"""What `groundwire eval` does with labelled answers, and with questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from groundwire.cli.render_evaluation import render_evaluation, render_questions
from groundwire.cli.terminal import err, out, print_line, with_progress
from groundwire.evaluation.gates import Gate, parse_gate
from groundwire.evaluation.intervals import Figure
from groundwire.evaluation.questions import MEASURES, ask_labelled, summarise_questions
from groundwire.evaluation.run import check_labelled, summarise
from groundwire.evaluation.scoreboard import gate_measures
from groundwire.evaluation.thresholds import suggest
from groundwire.rows import Row
from groundwire_contracts.requests import DEFAULT_COLLECTION
from groundwire_shared.settings import Settings


@dataclass(frozen=True)
class Options:
    collection: str | None
    fail_under: list[str]
    worst: int
    as_json: bool


def score_answers(
    rows: Sequence[Row],
    options: Options,
    settings: Settings,
    wanted: Mapping[Literal["precision", "recall"], float | None],
    *,
    fix: bool,
    cache: bool,
) -> int:
    """`wanted` has the precision and the recall for which to suggest a sensitivity."""
    gates = [parse_gate(text, gate_measures()) for text in options.fail_under]
    model_cache = settings.usable_home() / "model-outputs.sqlite" if cache else None
    checked = check_labelled(
        rows, settings, fix=fix, collection=options.collection, model_cache=model_cache
    )
    outcomes = list(with_progress(checked, len(rows)))
    evaluation = summarise(outcomes, options.worst)
    evaluation.suggestions = [
        suggest(outcomes, measure, least) for measure, least in wanted.items() if least is not None
    ]
    if options.as_json:
        print_line(evaluation.model_dump_json(indent=2))
    else:
        out.print(render_evaluation(evaluation, cached=cache))
    return _status(gates, evaluation.slices[0].figures)


def score_questions(rows: Sequence[Row], options: Options, settings: Settings) -> int:
    gates = [parse_gate(text, MEASURES) for text in options.fail_under]
    asked = ask_labelled(rows, options.collection or DEFAULT_COLLECTION, settings)
    evaluation = summarise_questions(list(with_progress(asked, len(rows), "Asking")), options.worst)
    if options.as_json:
        print_line(evaluation.model_dump_json(indent=2))
    else:
        out.print(render_questions(evaluation))
    return _status(gates, evaluation.slices[0].figures)


def _status(gates: Sequence[Gate], figures: Mapping[str, Figure]) -> int:
    failures = [failure for gate in gates if (failure := gate.failure(figures))]
    for failure in failures:
        err.print(f"Failed: {failure}")
    return 1 if failures else 0
