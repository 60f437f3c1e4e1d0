"""The usual recipe: PyTorch, every sentence against every 400-token chunk, in batches of 8."""

import re

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from groundwire_shared.models.hub import ENGLISH_ENTAILMENT

CHUNK_TOKENS = 400
BATCH = 8


class UsualRecipe:
    def __init__(self):
        name, revision = ENGLISH_ENTAILMENT.name, ENGLISH_ENTAILMENT.revision
        self.tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        self.model = AutoModelForSequenceClassification.from_pretrained(
            name, revision=revision, dtype="float32"
        )
        self.entailment = self.model.config.label2id["entailment"]

    def risk(self, answer, sources):
        """One minus the weakest sentence's best score."""
        ids = self.tokenizer("\n".join(sources), add_special_tokens=False)["input_ids"]
        chunks = [
            self.tokenizer.decode(ids[at : at + CHUNK_TOKENS])
            for at in range(0, len(ids), CHUNK_TOKENS)
        ]
        parts = re.split(r"(?<=[^\d][.!?])\s+|\n+", answer)
        sentences = [part for part in parts if any(map(str.isalpha, part))]
        pairs = [(chunk, sentence) for sentence in sentences for chunk in chunks]
        scores = torch.cat(
            [self._scores(pairs[at : at + BATCH]) for at in range(0, len(pairs), BATCH)]
        )
        return 1 - scores.reshape(len(sentences), len(chunks)).amax(dim=1).min().item()

    @torch.inference_mode()
    def _scores(self, pairs):
        inputs = self.tokenizer(
            pairs, padding=True, truncation=True, max_length=512, return_tensors="pt"
        )
        return self.model(**inputs).logits.softmax(dim=1)[:, self.entailment]
