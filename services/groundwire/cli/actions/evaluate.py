"""What `groundwire eval` does with labelled answers or questions, for one model or several."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from groundwire.batch_files import Row
from groundwire.cli.render.evaluation import render_comparison, render_evaluation, render_questions
from groundwire.cli.terminal import err, one_line, out, print_line, with_progress
from groundwire.evaluation.checks import Evaluation, check_labelled, model_cache_of, summarise
from groundwire.evaluation.gates import parse_gate
from groundwire.evaluation.questions import (
    MEASURES,
    QuestionEvaluation,
    ask_labelled,
    summarise_questions,
)
from groundwire.evaluation.sequential import for_each_model
from groundwire.evaluation.summary import gate_measures
from groundwire.evaluation.thresholds import suggest
from groundwire.options import AskOptions
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.settings import Settings

Scores = Evaluation | QuestionEvaluation


@dataclass(frozen=True)
class EvaluationFlags:
    """The flags of `groundwire eval` for labelled answers and questions."""

    evidence: AskOptions
    models: list[str]
    fail_under: list[str]
    suggest_for: Mapping[Literal["precision", "recall"], float | None]
    worst: int
    fix: bool
    cache: bool
    as_json: bool


def evaluate_rows(
    rows: Sequence[Row], options: EvaluationFlags, settings: Settings, *, are_questions: bool
) -> int:
    """Scores the rows with each model, prints the figures, and returns the exit status."""
    if are_questions and any(least is not None for least in options.suggest_for.values()):
        raise InvalidRequestError("--precision and --recall are for labelled answers.")
    known = MEASURES if are_questions else gate_measures()
    gates = [parse_gate(text, known) for text in options.fail_under]
    score: Callable[..., Scores] = _score_questions if are_questions else _score_answers
    variants = for_each_model(options.models, settings) or {"": settings}
    if len(variants) > 1:  # A warm-up, so that the first model's latency leaves out loading.
        score(rows[:1], options, for_each_model(["none"], settings)["none"])
    scores = {model: score(rows, options, variant) for model, variant in variants.items()}
    _show(scores, options)
    failures = [
        f"Failed{model and f' with {one_line(model)}'}: {failure}"
        for model, evaluation in scores.items()
        for gate in gates
        if (failure := gate.failure(evaluation.slices[0].figures))
    ]
    for failure in failures:
        err.print(failure)
    return 1 if failures else 0


def _score_answers(rows: Sequence[Row], options: EvaluationFlags, settings: Settings) -> Evaluation:
    # With the cache, the second model of a comparison would seem the faster for it.
    is_cached = options.cache and len(options.models) < 2
    model_cache = model_cache_of(settings) if is_cached else None
    checked = check_labelled(
        rows, settings, fix=options.fix, evidence=options.evidence, model_cache=model_cache
    )
    outcomes = list(with_progress(checked, len(rows)))
    evaluation = summarise(outcomes, options.worst)
    wanted = (
        (measure, least) for measure, least in options.suggest_for.items() if least is not None
    )
    evaluation.suggestions = [suggest(outcomes, measure, least) for measure, least in wanted]
    return evaluation


def _score_questions(
    rows: Sequence[Row], options: EvaluationFlags, settings: Settings
) -> QuestionEvaluation:
    asked = ask_labelled(rows, options.evidence, settings, embedded=bool(options.models))
    return summarise_questions(list(with_progress(asked, len(rows), "Asking")), options.worst)


def _show(scores: Mapping[str, Scores], options: EvaluationFlags) -> None:
    first, *others = scores.values()
    if options.as_json:
        each = {model: evaluation.model_dump(mode="json") for model, evaluation in scores.items()}
        print_line(json.dumps(each, indent=2) if others else first.model_dump_json(indent=2))
    elif others:
        out.print(render_comparison(scores))
    elif isinstance(first, Evaluation):
        out.print(render_evaluation(first, cached=options.cache))
    else:
        out.print(render_questions(first))
