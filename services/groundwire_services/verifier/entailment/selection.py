"""Chooses the model from the text, and loads it on first need."""

from dataclasses import dataclass

from groundwire_services.verifier.entailment.built_in import MODELS, SHIPPED, BuiltInScorer
from groundwire_services.verifier.entailment.cache import OutputCache
from groundwire_services.verifier.entailment.custom import CustomScorer
from groundwire_services.verifier.entailment.scorer import Scorer, Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.models.runtime import loaded
from groundwire_shared.settings.models import ModelOptions


@dataclass(frozen=True)
class Models:
    settings: ModelOptions
    cache: OutputCache

    @property
    def custom(self) -> str | None:
        return self.settings.entailment_model

    def scorer_for(self, languages: set[str]) -> Scorer:
        if custom := self.custom:
            return loaded(f"{custom} (custom)", lambda: CustomScorer(custom))
        model = "english" if languages == {"en"} else "multilingual"
        own, on_gpu = self.settings.adapters, self.settings.device == "cuda"
        folder = own if own and (own / f"{model}.safetensors").exists() else SHIPPED
        name = (
            MODELS[model].name
            + f" with the adapters in {folder}" * (folder == own)
            + " on CUDA" * on_gpu
        )
        return loaded(name, lambda: BuiltInScorer(model, folder, on_gpu=on_gpu))

    def score(self, pair: ClaimPair) -> Scores:
        scorer = self.scorer_for(pair.languages)
        texts = scorer.evidence_of(pair), pair.statement.standalone
        return scorer.score(pair, self.cache.read(scorer.version, *texts, scorer.read))
