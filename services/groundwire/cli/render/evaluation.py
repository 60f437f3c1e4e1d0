"""Renders an evaluation for the terminal."""

from collections.abc import Iterator, Mapping

from rich.box import SIMPLE_HEAD
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from groundwire.cli.terminal import dollars, one_line
from groundwire.evaluation.checks import Evaluation, Miss
from groundwire.evaluation.costs import Costs
from groundwire.evaluation.questions import QuestionEvaluation, QuestionSlice, WrongAnswer
from groundwire.evaluation.summary import Slice
from groundwire.evaluation.thresholds import Suggestion

_LONGEST_MISS = 200


def render_evaluation(evaluation: Evaluation, *, cached: bool) -> RenderableType:
    parts = [part for scores in evaluation.slices for part in _slice(scores)]
    parts.append(_costs(evaluation.costs))
    if cached:
        parts.append(Text("Latencies include cached model outputs; --no-cache times the models."))
    parts += map(_suggestion, evaluation.suggestions)
    if evaluation.worst:
        parts += [Text("\nWorst misses", "bold"), _misses(evaluation.worst)]
    return Group(*parts)


def render_questions(evaluation: QuestionEvaluation) -> RenderableType:
    parts: list[RenderableType] = []
    for scores in evaluation.slices:
        counts = f": {scores.rows} questions, {scores.answered} answered"
        counts += f", {scores.cut_short} cut short and so counted as wrong" * bool(scores.cut_short)
        lengths = (
            f"{scores.mean_answer_chars:.0f} on average, {scores.longest_answer_chars} at most"
        )
        parts += [Text.assemble((one_line(scores.name), "bold"), counts), *_figures(scores)]
        parts.append(Text(f" Characters in an answer: {lengths}\n"))
    parts.append(_costs(evaluation.costs))
    if evaluation.worst:
        parts += [Text("\nWorst misses", "bold"), _wrong_answers(evaluation.worst)]
    return Group(*parts)


def render_comparison(by_model: Mapping[str, Evaluation | QuestionEvaluation]) -> RenderableType:
    table = Table("", box=SIMPLE_HEAD, show_edge=False)
    columns = []
    for model, evaluation in by_model.items():
        table.add_column(Text(one_line(model)), overflow="fold")
        scores, costs = evaluation.slices[0], evaluation.costs
        column = {
            n: f"{f.value:.3f} [{f.low:.2f}, {f.high:.2f}]" for n, f in scores.figures.items()
        }
        column |= {
            f"latency {rank}": f"{seconds:.2f} s" for rank, seconds in scores.latency_s.items()
        }
        column |= {
            "calls per row": f"{costs.mean_model_calls:.1f}",
            "tokens per row": f"{costs.mean_tokens:,.0f}",
            "claims judged": f"{costs.share_judged:.0%}",
            "fallbacks": str(costs.rows_with_fallback),
            "cost": dollars(costs.cost_usd),
        }
        columns.append(column)
    for name in dict.fromkeys(name for column in columns for name in column):
        table.add_row(name, *(column.get(name, "-") for column in columns))
    return table


def _costs(costs: Costs) -> Text:
    if not (costs.mean_model_calls or costs.rows_with_fallback):
        return Text("Cost: $0. Only local models ran.")
    return Text(
        f"Cost: {dollars(costs.cost_usd)}. Per row: {costs.mean_model_calls:.1f} model calls and "
        f"{costs.mean_tokens:,.0f} tokens. {costs.share_judged:.0%} of claims were judged. "
        f"In {costs.rows_with_fallback} rows a stage did without the model."
    )


def _figures(scores: Slice | QuestionSlice) -> Iterator[RenderableType]:
    baseline = ["flag everything"] if isinstance(scores, Slice) else []
    table = Table("", "score", "95% interval", *baseline, box=SIMPLE_HEAD, show_edge=False)
    for measure, figure in scores.figures.items():
        beside = [] if figure.flag_everything is None else [f"{figure.flag_everything:.3f}"]
        interval = f"{figure.low:.3f} to {figure.high:.3f}"
        table.add_row(measure, f"{figure.value:.3f}", interval, *beside)
    yield table
    latency = ", ".join(f"{rank} {seconds:.2f} s" for rank, seconds in scores.latency_s.items())
    yield Text(f" Latency: {latency}")


def _slice(scores: Slice) -> Iterator[RenderableType]:
    counts = f": {scores.rows} rows, {scores.hallucinated} hallucinated"
    if scores.unchecked:
        counts += f", {scores.unchecked} unchecked and so counted as flagged"
    yield Text.assemble((one_line(scores.name), "bold"), counts)
    yield from _figures(scores)
    yield Text(
        f" Per answer: {scores.mean_claims_verified:.1f} claims verified, "
        f"{scores.mean_correction_rounds:.2f} correction rounds\n"
    )


def _suggestion(suggestion: Suggestion) -> Text:
    if suggestion.sensitivity is None:
        return Text(f"No sensitivity reaches {suggestion.wanted} on these rows.")
    return Text(
        f"For {suggestion.wanted}: --sensitivity {suggestion.sensitivity:g} "
        f"(precision {suggestion.precision:.3f}, recall {suggestion.recall:.3f})"
    )


def _misses(misses: list[Miss]) -> Table:
    table = Table.grid(padding=(0, 2))
    for miss in misses:
        name = miss.row if miss.id is None else f"{miss.row}, {miss.id}"
        kind = "missed" if miss.hallucinated else "false alarm"
        details = Text.assemble((one_line(name), "dim"), "\n", one_line(miss.words[:_LONGEST_MISS]))
        table.add_row(f"{kind}\nrisk {miss.risk:.2f}", details)
    return table


def _wrong_answers(misses: list[WrongAnswer]) -> Table:
    table = Table.grid(padding=(0, 2))
    for miss in misses:
        expected = " | ".join(miss.expected) or "a refusal"
        lines = (f"{miss.row}: {miss.question}", f"expected: {expected}", miss.answer or "")
        details = "\n".join(one_line(line[:_LONGEST_MISS]) for line in lines if line)
        table.add_row("answered" if miss.answer else "refused", Text(details))
    return table
