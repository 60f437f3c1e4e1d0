import json

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from groundwire import Client, ModelUnavailableError
from groundwire_services.verifier.entailment.encoder import Encoder
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT, MULTILINGUAL_ENTAILMENT

PREMISE = "The pump is inspected every 500 hours. It is painted red. " + "Notes follow here. " * 60
# What transformers gives on PyTorch. The premise is long enough to need the far position buckets.
PYTORCH = {
    "The pump is red.": [0.9952, 0.0035, 0.0013],
    "The pump is blue.": [0.0003, 0.0045, 0.9952],
    "The pump was made in Italy.": [0.0007, 0.9986, 0.0008],
}


@pytest.mark.parametrize(("quantised", "tolerance"), [(False, 0.002), (True, 0.1)])
def test_the_graph_agrees_with_pytorch(quantised, tolerance):
    encode = Encoder(ENGLISH_ENTAILMENT.fetch(), quantised=quantised)
    for claim, expected in PYTORCH.items():
        odds = np.exp(encode(PREMISE, claim).logits)
        assert odds / odds.sum() == pytest.approx(expected, abs=tolerance)


def own_model(folder, labels, logits):
    """An ONNX model that gives the same logits for any input."""
    (folder / "tokenizer.json").symlink_to(ENGLISH_ENTAILMENT.fetch() / "tokenizer.json")
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(labels))}))
    constant = numpy_helper.from_array(np.array([logits], np.float32))
    graph = helper.make_graph(
        [helper.make_node("Constant", [], ["logits"], value=constant)],
        "constant",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, None])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, len(labels)])],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.save(model, folder / "model.onnx")
    return str(folder)


@pytest.mark.parametrize(
    ("labels", "verdict"),
    [
        (["ENTAILMENT", "NEUTRAL", "CONTRADICTION"], "supported"),
        (["contradiction", "neutral", "entailment"], "contradicted"),
        (["not_entailment", "entailment"], "unsupported"),
    ],
)
def test_an_own_model_is_read_by_its_labels_and_called_uncalibrated(tmp_path, labels, verdict):
    model = own_model(tmp_path, labels, [5, 0, 0][: len(labels)])
    with Client(entailment_model=model) as client:
        report = client.check("The van is pink.", ["The van is red."])
    assert report.claims[0].verdict == verdict
    assert report.models[0].startswith(f"{tmp_path.name}@")
    assert "not calibrated" in report.warnings[0]


def test_a_model_that_is_not_for_entailment_is_refused(tmp_path):
    with (
        Client(entailment_model=own_model(tmp_path, ["happy", "sad"], [0, 0])) as client,
        pytest.raises(ModelUnavailableError, match="its labels are happy, sad"),
    ):
        client.check("The van is pink.", ["The van is red."])


def test_the_model_is_chosen_from_the_text_and_named_with_its_revision():
    with Client() as client:
        english = client.check("The van is a red one.", ["The van is painted red."])
        french = client.check("La voiture est rouge.", ["La voiture est peinte en rouge."])
    assert english.models == [str(ENGLISH_ENTAILMENT)]
    assert french.models == [str(MULTILINGUAL_ENTAILMENT)]


def test_a_correction_verifies_only_what_it_changed():
    source = "The van is painted red. It has six seats. The boot holds 400 litres."
    with Client() as client:
        report = client.check("The van is red. The boot holds 900 litres.", [source], fix=True)
    assert report.correction.text == "The van is red. The boot holds 400 litres."
    assert (report.usage.claims_verified, report.usage.correction_rounds) == (3, 1)
