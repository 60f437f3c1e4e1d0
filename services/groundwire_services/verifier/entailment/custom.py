"""An entailment model of the user's own. Nothing was fitted on it, so its scores are taken raw."""

import json

import numpy as np

from groundwire_contracts.errors import ModelUnavailableError, UnavailableError
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.profiles import Reading
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.calibration import claim_odds
from groundwire_services.verifier.entailment.encoder import LABELS
from groundwire_services.verifier.entailment.features import claim_features
from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.models.classifiers import open_classifier
from groundwire_shared.models.hub import locate
from groundwire_shared.models.runtime import open_tokenizer
from groundwire_shared.text.words import term_of, terms_of

_THRESHOLDS = {"cautious": 0.9, "balanced": 0.5, "strict": 0.2}
_NEVER = -1e4


class CustomScorer:
    def __init__(self, name_or_folder: str) -> None:
        folder, self.name = locate(name_or_folder)
        self._warning = Message.of("warnings.uncalibrated_model", model=name_or_folder)
        self.version = self.name
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._roles = _roles(config.get("id2label", {}), name_or_folder)
        self._tokenizer = open_tokenizer(folder)
        self._classify, self._longest = open_classifier(folder)

    def score(self, pair: ClaimPair, output: ModelOutput) -> Scores:
        """The model's own probability. The words that the window lacks take the blame."""
        entailment, neutral, contradiction = np.exp(np.array(output.logits) - max(output.logits))
        in_window = set(terms_of(pair.premise))
        terms = [term_of(word[0]) for word in pair.words]
        return Scores(
            risk=round(float(1 - entailment / (entailment + neutral + contradiction)), 4),
            word_risks=[1.0 if term and term not in in_window else 0.1 for term in terms],
            contradicts=bool(contradiction > neutral),
            counterparts=[],
            warning=self._warning,
            reading=Reading(
                model=self.name,
                fingerprint=self.version,
                odds=claim_odds(output),
                features=claim_features(pair),
            ),
        )

    def threshold(self, sensitivity: Sensitivity) -> float:
        return _THRESHOLDS[sensitivity] if isinstance(sensitivity, str) else sensitivity

    def evidence_of(self, pair: ClaimPair) -> str:
        return pair.premise

    def read(self, evidence: str, claim: str) -> ModelOutput:
        tokens = self._tokenizer.encode(evidence, claim)
        if self._longest and len(tokens.ids) > self._longest:
            raise UnavailableError(f"A claim and its evidence are too long for {self.name}.")
        logits = self._classify(tokens.ids, tokens.type_ids)
        return ModelOutput(
            logits=[_NEVER if at is None else float(logits[at]) for at in self._roles]
        )


def _roles(labels: dict[str, str], model: str) -> list[int | None]:
    """Where entailment, neutral and contradiction are among the model's outputs."""
    position = {label.lower(): int(index) for index, label in labels.items()}
    if "entailment" not in position:
        raise ModelUnavailableError(
            f"{model} is no entailment model: its labels are {', '.join(position) or 'not named'}."
        )
    if len(position) == 2:  # Its other label says "not entailed", which is no denial.
        return [position["entailment"], 1 - position["entailment"], None]
    return [position.get(label) for label in LABELS]
