"""The two built-in models: published encoders, with Groundwire's adapters and calibration."""

import hashlib
from pathlib import Path

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.profiles import Reading
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.calibration import Calibration, Inputs
from groundwire_services.verifier.entailment.encoder import Encoder
from groundwire_services.verifier.entailment.inputs import question_prefix
from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.lang import LANGUAGES
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT, MULTILINGUAL_ENTAILMENT

MODELS = {"english": ENGLISH_ENTAILMENT, "multilingual": MULTILINGUAL_ENTAILMENT}
SHIPPED = Path(__file__).parent / "adapters"
_UNCALIBRATED = Message.of("warnings.uncalibrated_language")


class BuiltInScorer:
    def __init__(self, model: str, folder: Path = SHIPPED, *, on_gpu: bool = False) -> None:
        self._calibration = Calibration.model_validate_json((folder / f"{model}.json").read_bytes())
        adapters = folder / f"{model}.safetensors"
        self._encode = Encoder(MODELS[model], adapters, on_gpu=on_gpu)
        self.name, self.version = str(MODELS[model]), self._encode.version
        # Unlike `version`, it leaves out the code, so that a profile outlasts most releases.
        fitted = f"{self.name} {self._calibration.claim.model_dump_json()}".encode()
        self._fingerprint = hashlib.sha256(fitted + adapters.read_bytes()).hexdigest()[:16]

    def evidence_of(self, pair: ClaimPair) -> str:
        return question_prefix(pair) + pair.premise

    def read(self, evidence: str, claim: str) -> ModelOutput:
        return self._encode(evidence, claim)

    def score(self, pair: ClaimPair, output: ModelOutput) -> Scores:
        claim, word = self._calibration.claim, self._calibration.word
        _, neutral, contradiction = output.logits
        inputs, start = Inputs.of(pair, output), len(question_prefix(pair))
        return Scores(
            risk=round(claim.probability(inputs.claim), 4),
            word_risks=[word.probability(own) for own in inputs.words],
            contradicts=contradiction > neutral,
            counterparts=[offset - start for offset in output.counterparts if offset >= start],
            warning=None if pair.languages <= set(LANGUAGES) else _UNCALIBRATED,
            reading=Reading(
                model=self.name,
                fingerprint=self._fingerprint,
                odds=claim.odds(inputs.claim),
                features=inputs.claim,
                state=output.state,
            ),
        )

    def threshold(self, sensitivity: Sensitivity) -> float:
        return (
            self._calibration.thresholds[sensitivity]
            if isinstance(sensitivity, str)
            else sensitivity
        )
