import json
import shutil

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from groundwire import Client, ModelUnavailableError, SettingsError
from groundwire_services.verifier.entailment.built_in import SHIPPED
from groundwire_services.verifier.entailment.encoder import Encoder
from groundwire_shared.models.deberta import Deberta
from groundwire_shared.models.graph import open_session
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT, MULTILINGUAL_ENTAILMENT
from groundwire_shared.models.runtime import open_tokenizer

PREMISE = "The pump is inspected every 500 hours. It is painted red. " + "Notes follow here. " * 60
# What transformers gives on PyTorch. The premise is long enough to need the far position buckets.
PYTORCH = {
    "The pump is red.": [0.9952, 0.0035, 0.0013],
    "The pump is blue.": [0.0003, 0.0045, 0.9952],
    "The pump was made in Italy.": [0.0007, 0.9986, 0.0008],
}


def test_the_graph_agrees_with_pytorch():
    folder = ENGLISH_ENTAILMENT.fetch()
    model, tokenizer = Deberta(folder), open_tokenizer(folder)
    for claim, expected in PYTORCH.items():
        odds = np.exp(model(tokenizer.encode(PREMISE, claim).ids))
        assert odds / odds.sum() == pytest.approx(expected, abs=0.002)


def test_eight_bits_give_nearly_the_outputs_of_full_precision():
    adapters = SHIPPED / "english.safetensors"
    full, small = (Encoder(ENGLISH_ENTAILMENT, adapters, quantised=each) for each in (False, True))
    for claim in PYTORCH:
        assert small(PREMISE, claim).logits == pytest.approx(full(PREMISE, claim).logits, abs=0.7)


def test_own_adapters_replace_the_shipped_ones(tmp_path):
    shutil.copy(SHIPPED / "english.safetensors", tmp_path)
    calibration = json.loads((SHIPPED / "english.json").read_text())
    calibration["claim"]["bias"] += 20
    (tmp_path / "english.json").write_text(json.dumps(calibration))
    texts = "The van is a red one.", ["The van is painted red."]
    with Client() as shipped, Client(adapters=tmp_path) as own:
        assert shipped.check(*texts).verdict == "grounded"
        assert own.check(*texts).verdict == "hallucinated"


def test_a_folder_without_adapters_is_refused(tmp_path):
    with pytest.raises(SettingsError, match=r"neither english\.safetensors"):
        Client(adapters=tmp_path)


def test_a_gpu_that_cannot_be_used_is_an_error_and_not_a_slow_cpu():
    with pytest.raises(ModelUnavailableError, match="onnxruntime-gpu"):
        open_session(b"", on_gpu=True)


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


@pytest.mark.parametrize(
    ("question", "answer", "verdict"),
    [
        ("Why is the pump made in Spain?", "The pump is made in Spain.", "hallucinated"),
        ("I read that it is checked daily. Why?", "The pump is checked daily.", "hallucinated"),
        ("Why is the pump made in Ghent?", "The pump comes from Ghent.", "grounded"),
    ],
)
def test_a_premise_of_the_question_is_no_evidence(tmp_path, question, answer, verdict):
    source = "The pump is made in Ghent. It is inspected every 500 hours."
    with Client(home=tmp_path) as client:
        assert client.check(answer, [source], question=question).verdict == verdict
