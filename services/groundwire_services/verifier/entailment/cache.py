"""What a model made of a premise and a claim, remembered by content."""

import hashlib
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel

_KEPT_IN_MEMORY = 4096


class ModelOutput(BaseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    logits: list[float]
    """Entailment, neutral, contradiction."""
    words: list[float] = []
    """For each word of the claim, the log odds that it is false."""
    counterparts: list[int] = []
    """For each word of the claim, the offset in the evidence of the token most like it."""
    state: bytes = b""
    """The mean state of the claim's tokens in one layer, in float16, for a profile's head."""


class OutputCache:
    """Holds hashes and numbers, and no text. With a path, it outlives the process.

    Sensitivities and profiles apply to what it returns, so all of them can share it.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._recent: OrderedDict[str, ModelOutput] = OrderedDict()
        self._lock = threading.Lock()
        self._path = path
        if path:
            self._on_disk("CREATE TABLE IF NOT EXISTS readings (key PRIMARY KEY, reading)")

    def read(
        self, model: str, premise: str, claim: str, compute: Callable[[str, str], ModelOutput]
    ) -> ModelOutput:
        key = hashlib.sha256(repr((model, premise, claim)).encode()).hexdigest()
        with self._lock:
            output = self._recent.get(key)
        output = output or self._stored(key) or self._store(key, compute(premise, claim))
        with self._lock:
            self._recent[key] = output
            self._recent.move_to_end(key)
            if len(self._recent) > _KEPT_IN_MEMORY:
                self._recent.popitem(last=False)
        return output

    def _stored(self, key: str) -> ModelOutput | None:
        rows = self._on_disk("SELECT reading FROM readings WHERE key = ?", key)
        return ModelOutput.model_validate_json(rows[0][0]) if rows else None

    def _store(self, key: str, output: ModelOutput) -> ModelOutput:
        if self._path:
            self._on_disk("REPLACE INTO readings VALUES (?, ?)", key, output.model_dump_json())
        return output

    def _on_disk(self, statement: str, *values: str) -> list[tuple[str]]:
        if not self._path:
            return []
        with closing(sqlite3.connect(self._path, timeout=60)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            return database.execute(statement, values).fetchall()
