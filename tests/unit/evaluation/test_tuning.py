"""Fitting a profile, on made-up readings whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest

from groundwire import InvalidRequestError
from groundwire.cli.render.tuning import next_step
from groundwire.evaluation.metrics import false_alarms_at
from groundwire.tuning.comparison import Comparison
from groundwire.tuning.examples import ClaimExample, Example
from groundwire.tuning.folds import splits
from groundwire.tuning.regression import fit_logistic, probability
from groundwire.tuning.tune import tune
from groundwire.tuning.verdicts import is_flagged
from groundwire_contracts.internal.profiles import Reading

FAILS_FROM = {"cautious": 1, "balanced": 0, "strict": -1}


def examples(count, seed=0, *, in_state=0.0, in_odds=1.5, offset=0.0, model="m", width=32):
    """Answers of one claim, whose falsity shows so much in the state and in the odds."""
    random, made = np.random.default_rng(seed), []
    for at in range(count):
        is_false, state = at % 2 == 0, random.normal(size=width)
        state[:4] += in_state * is_false
        odds = random.normal() + in_odds * (is_false - 0.5) + offset
        reading = Reading(
            model=model,
            fingerprint=model,
            odds=odds,
            features={"constant": 1},
            state=state.astype("float16").tobytes(),
            fails_at=[preset for preset, least in FAILS_FROM.items() if odds >= least],
        )
        name = f"{model} {seed} {at}"
        made.append(Example(is_false, name, name, [ClaimExample(reading, is_false)]))
    return made


def test_the_regression_reaches_its_optimum():
    random = np.random.default_rng(0)
    inputs = random.normal(size=(60, 100)) * random.uniform(0.1, 10, 100)
    truth, prior, penalties = inputs[:, 0] > 0, np.full(100, 0.1), np.full(100, 5.0)
    weights = fit_logistic(inputs, truth, prior, penalties)
    gradient = inputs.T @ (probability(inputs @ weights) - truth) + penalties * (weights - prior)
    assert np.abs(gradient).max() < 0.01


def test_false_alarms_are_counted_at_the_threshold_that_catches_so_many():
    truth, risk = np.array([1, 0, 1, 0, 0], bool), np.array([0.9, 0.8, 0.5, 0.5, 0.1])
    assert [false_alarms_at(truth, risk, caught) for caught in (0, 1, 2)] == [0, 0, 2 / 3]


def test_a_real_gain_is_accepted_and_holds_on_other_answers():
    tuning, others = tune(examples(200, in_state=1.5)), examples(1000, 1, in_state=1.5)
    before, after = Comparison(others, [tuning.profile] * len(others)).figures()
    assert tuning.accepted
    assert after["false_alarms"] < before["false_alarms"] / 3
    assert after["auroc"] == pytest.approx(tuning.figures["auroc"].after, abs=0.03)
    false = [example for example in others if example.is_false]
    for preset in FAILS_FROM:
        caught = [
            np.mean([is_flagged(e, preset, p) for e in false]) for p in (None, tuning.profile)
        ]
        assert caught[1] == pytest.approx(caught[0], abs=0.1)


def test_a_threshold_that_is_only_too_low_is_a_real_gain():
    tuning = tune(examples(100, in_odds=12, offset=7, width=0))  # As with a model of your own.
    assert tuning.accepted
    assert tuning.figures["false_alarms"].after < 0.05 < tuning.figures["false_alarms"].before


@pytest.mark.parametrize("in_odds", [0, 1.5])
def test_noise_is_declined(in_odds):
    assert not any(tune(examples(100, seed, in_odds=in_odds)).accepted for seed in range(2))


def test_more_labels_are_advised_only_if_the_figures_improve():
    few, noise = tune(examples(30, in_state=1.5)), tune(examples(100))
    assert (few.accepted, "60 rows or more" in next_step(few)) == (False, True)
    assert (noise.accepted, "groundwire eval" in next_step(noise)) == (False, True)
    assert "right already" in next_step(tune(examples(30, in_odds=20)))


def test_knowing_a_document_by_heart_is_no_gain():
    repeated = [example for example in examples(24, in_odds=0) for _ in range(5)]
    assert not tune(repeated).accepted
    leaking = [replace(example, document=str(at)) for at, example in enumerate(repeated)]
    assert tune(leaking).accepted


def test_folds_hold_each_answer_out_once():
    given = [replace(e, document=str(at % 7)) for at, e in enumerate(examples(30))]
    assert sorted(at for _, held_out in splits(given) for at in held_out) == list(range(30))


def test_answers_on_one_document_are_split_by_question():
    given = [replace(example, document="faq") for example in examples(40)]
    assert not tune(given).grouped_by_document
    with pytest.raises(InvalidRequestError, match="5 documents"):
        tune([replace(example, question="Why?") for example in given])


def test_only_a_model_with_enough_labels_gets_a_head():
    given = [*examples(40), *examples(40, model="second"), *examples(6, model="rare")]
    assert [head.model for head in tune(given).profile.heads] == ["m", "second"]


def test_what_a_rule_flags_stays_flagged_and_teaches_nothing():
    given = examples(60, in_state=3)
    ruled = [replace(example, is_always_flagged=True) for example in given]
    faithful = [example for example in ruled if not example.is_false]
    assert tune([*given, *faithful]).figures["false_alarms"].after >= 0.5
    with pytest.raises(InvalidRequestError, match="decided 0 and 0"):
        tune(ruled)
