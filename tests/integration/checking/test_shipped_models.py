"""The shipped adapters still get the inputs that they were calibrated on, and read them alike."""

from functools import cache

import numpy as np
import pytest
from fit.probes import PROBES, inputs_of, probe_examples

from groundwire_services.verifier.entailment.built_in import MODELS, SHIPPED
from groundwire_services.verifier.entailment.calibration import claim_odds
from groundwire_services.verifier.entailment.encoder import Encoder

pytestmark = pytest.mark.parametrize("model", MODELS)


@cache
def recorded(model):
    probes = PROBES.validate_json((SHIPPED / f"{model}.probes.json").read_bytes())
    return {probe.inputs: probe.odds for probe in probes}


@cache
def current(model):
    return {inputs_of(example): example.texts for example in probe_examples(model)}


def test_the_code_makes_the_inputs_that_the_model_was_calibrated_on(model):
    same = recorded(model).keys() & current(model).keys()
    # A mended rule changes a few. More than that needs a new calibration: see docs/training.md.
    assert len(same) >= 0.9 * len(recorded(model).keys() | current(model).keys())


def test_the_graph_gives_the_recorded_outputs(model):
    encode = Encoder(MODELS[model], SHIPPED / f"{model}.safetensors")
    same = recorded(model).keys() & current(model).keys()
    gaps = [abs(claim_odds(encode(*current(model)[key])) - recorded(model)[key]) for key in same]
    assert np.median(gaps) < 0.25  # Processors round 8-bit arithmetic differently.


def test_the_adapters_are_small(model):
    assert (SHIPPED / f"{model}.safetensors").stat().st_size <= 10_000_000
