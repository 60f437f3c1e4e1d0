import math

import numpy as np
import pytest

from groundwire.evaluation import metrics
from groundwire.evaluation.checks import summarise
from groundwire.evaluation.gates import parse_gate
from groundwire.evaluation.labels import Label
from groundwire.evaluation.outcomes import CheckedAnswer
from groundwire.evaluation.summary import gate_measures
from groundwire.evaluation.thresholds import suggest
from groundwire_contracts import Claim, Correction, Report, Span
from groundwire_contracts.errors import InvalidRequestError

ANSWER = "The van has nine red seats."
NINE = (12, 16)


def outcome(hallucinated, risk, *, task=None, spans=(), corrected=ANSWER):
    failed = risk >= 0.5
    claim = Claim(
        text=ANSWER,
        start=0,
        end=len(ANSWER),
        verdict="unsupported" if failed else "supported",
        confidence=risk if failed else 1 - risk,
        trust="low",
        reason="",
        spans=[Span(start=start, end=end) for start, end in spans],
    )
    report = Report(
        run_id="r",
        verdict="hallucinated" if failed else "grounded",
        risk=risk,
        trust="low",
        faithfulness=0,
        claims=[claim],
        correction=Correction(text=corrected, verdict="grounded"),
    )
    label = Label(
        answer=ANSWER,
        hallucinated=hallucinated,
        spans=[NINE] if hallucinated else [],
        reference="The van has six red seats.",
        task=task,
    )
    return CheckedAnswer(f"Row {risk}", label, report, seconds=1)


OUTCOMES = [
    outcome(True, 0.9, task="a", spans=[(12, 20)], corrected="The van has six red seats."),
    outcome(True, 0.8, task="a", spans=[(17, 20)], corrected="The van has nine seats."),
    outcome(True, 0.3, task="b"),
    outcome(False, 0.6, task="b", spans=[(4, 7)], corrected="Nothing."),
    outcome(False, 0.1, task="b"),
]


def test_every_figure_against_arithmetic_done_by_hand():
    figures = summarise(OUTCOMES, worst=0).slices[0].figures
    assert {name: figure.value for name, figure in figures.items()} == pytest.approx(
        {
            "auroc": 5 / 6,
            "balanced_accuracy": (2 / 3 + 1 / 2) / 2,
            "precision": 2 / 3,
            "recall": 2 / 3,
            "false_alarms": 1 / 2,
            "f1": 2 / 3,
            "span_f1": 2 * 4 / (14 + 12),
            "calibration_error": (0.1 + 0.2 + 0.7 + 0.6 + 0.1) / 5,
            "errors_gone": 1 / 2,
            "words_kept": (1 + 4 / 5) / 2,
            "restored": 1 / 2,
            "faithful_changed": 1 / 2,
        }
    )
    assert figures["f1"].flag_everything == pytest.approx(6 / 8)
    assert figures["f1"].low < 2 / 3 < figures["f1"].high


def test_tasks_are_scored_apart_and_undefined_figures_left_out():
    evaluation = summarise(OUTCOMES, worst=1)
    assert [(part.name, part.rows) for part in evaluation.slices] == [
        ("all", 5),
        ("a", 2),
        ("b", 3),
    ]
    assert "auroc" not in evaluation.slices[1].figures
    assert [(miss.risk, miss.words) for miss in evaluation.worst] == [(0.3, "nine")]


def test_auroc_counts_a_tie_half_and_needs_both_classes():
    assert metrics.auroc(np.array([True, False]), np.array([0.5, 0.5])) == 0.5
    assert math.isnan(metrics.auroc(np.array([True]), np.array([0.5])))


def test_suggested_thresholds():
    precise, thorough = suggest(OUTCOMES, "precision", 1), suggest(OUTCOMES, "recall", 1)
    assert (precise.sensitivity, precise.recall) == pytest.approx((0.7, 2 / 3))
    assert (thorough.sensitivity, thorough.precision) == pytest.approx((0.2, 3 / 4))
    assert suggest([outcome(False, 0.9), outcome(True, 0.2)], "precision", 0.9).sensitivity is None


def test_a_gate_fails_under_its_score_and_on_what_was_not_measured():
    everything, one_class, _ = summarise(OUTCOMES, worst=0).slices
    assert parse_gate("f1=0.6", gate_measures()).failure(everything.figures) is None
    assert "under 0.7" in parse_gate("F1=0.7", gate_measures()).failure(everything.figures)
    assert "could not be measured" in parse_gate("auroc=0.1", gate_measures()).failure(
        one_class.figures
    )


@pytest.mark.parametrize("text", ["f2=0.5", "f1=high", "f1=70", "false_alarms=0.1", "f1=nan"])
def test_a_gate_that_makes_no_sense_is_refused(text):
    with pytest.raises(InvalidRequestError, match="MEASURE=SCORE"):
        parse_gate(text, gate_measures())
