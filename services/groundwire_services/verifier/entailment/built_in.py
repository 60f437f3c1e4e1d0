"""The two built-in models, each with the head that was fitted on it."""

import hashlib
from pathlib import Path

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.encoder import Encoder
from groundwire_services.verifier.entailment.features import claim_features, word_features
from groundwire_services.verifier.entailment.head import PRESETS, Head
from groundwire_services.verifier.entailment.scorer import Scores, raw_scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT, MULTILINGUAL_ENTAILMENT

MODELS = {"english": ENGLISH_ENTAILMENT, "multilingual": MULTILINGUAL_ENTAILMENT}
_UNCALIBRATED = Message.of("warnings.uncalibrated_language")
_AGENT_PRIOR = -0.5
"""Log odds. Far more of the agents' replies that the head learnt from are false than real ones."""


def head_file(model: str) -> Path:
    return Path(__file__).parent / "heads" / f"{model}.npz"


class BuiltInScorer:
    def __init__(self, model: str) -> None:
        self._head = Head.load(head_file(model))
        self._encode = Encoder(MODELS[model].fetch())
        probes = self._head.probes
        self.name = str(MODELS[model])
        self.version = (
            self.name + hashlib.sha256(probes.word.tobytes() + probes.claim.tobytes()).hexdigest()
        )

    def read(self, premise: str, claim: str) -> ModelOutput:
        return self._head.probes.read(self._encode(premise, claim))

    def score(self, pair: ClaimPair, output: ModelOutput) -> Scores:
        is_calibrated = pair.languages in ({"en"}, {"fr"})
        if not (is_calibrated or pair.is_structured):  # On prose, the head leans on shared wording.
            return raw_scores(pair, output, _UNCALIBRATED)
        prior = _AGENT_PRIOR if pair.index.calls else 0
        features = word_features(pair), claim_features(pair)
        risk, word_risks = self._head.risks(output, *features, prior=prior)
        entailment, neutral, contradiction = output.logits
        return Scores(
            risk=round(risk, 4),
            word_risks=word_risks.tolist(),
            contradicts=contradiction > neutral,
            echoes=output.echoes,
            warning=None if is_calibrated or pair.languages == {"en", "fr"} else _UNCALIBRATED,
            denial=contradiction - entailment,
        )

    def threshold(self, sensitivity: Sensitivity) -> float:
        if isinstance(sensitivity, str):
            return float(self._head.thresholds[PRESETS.index(sensitivity)])
        return sensitivity
