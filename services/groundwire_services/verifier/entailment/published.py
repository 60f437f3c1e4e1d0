"""The encoders without adapters. Training on answers made the checker worse at other tasks."""

from functools import partial

from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_shared.models.deberta import Deberta
from groundwire_shared.models.hub import PinnedModel
from groundwire_shared.models.runtime import loaded, open_tokenizer


class PublishedModel:
    def __init__(self, model: PinnedModel) -> None:
        self.name, folder = _name(model), model.fetch()
        self._tokenizer, self._classify = open_tokenizer(folder), Deberta(folder, quantised=True)

    def read(self, evidence: str, claim: str) -> ModelOutput:
        logits = self._classify(self._tokenizer.encode(evidence, claim).ids)
        return ModelOutput(logits=logits.tolist())


def published(model: PinnedModel) -> PublishedModel:
    return loaded(_name(model), partial(PublishedModel, model))


def _name(model: PinnedModel) -> str:
    return f"{model.name} without adapters"
