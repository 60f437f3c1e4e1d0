"""The rows of each set that training and calibration may see."""

import random
import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter

from fit.conversations import conversation_rows
from fit.corruptions import with_twins
from fit.examples import Row, is_for_calibration, is_held_out, read_set

_WRITTEN = ("conversations", "conversations_multilingual")


class Quota(BaseModel):
    """A line of `mix.toml`."""

    model_config = ConfigDict(extra="forbid")

    false: int
    faithful: int
    rows: int | None = None
    calibration: int = 0


def read_mix(path: Path) -> dict[str, dict[str, Quota]]:
    """For each model, the quota of each set."""
    mix = tomllib.loads(path.read_text(encoding="utf-8"))
    return TypeAdapter(dict[str, dict[str, Quota]]).validate_python(mix)


def training_rows(data: Path, name: str, quota: Quota) -> list[Row]:
    rows = _rows(data, name, quota)
    return [row for row in rows if not (is_held_out(row) or is_for_calibration(row))]


def calibration_rows(data: Path, name: str, quota: Quota) -> list[Row]:
    rows = [row for row in _rows(data, name, quota) if is_for_calibration(row)]
    return random.Random(0).sample(rows, min(len(rows), quota.calibration))


def held_out_rows(data: Path, name: str) -> list[Row]:
    return list(filter(is_held_out, _read(data, name)))


def _rows(data: Path, name: str, quota: Quota) -> list[Row]:
    rows = _read(data, name)[: quota.rows]
    return list(with_twins(rows)) if name == "sgd" else rows


def _read(data: Path, name: str) -> list[Row]:
    if name in _WRITTEN:
        paths = data.rglob("ragtruth_sources.jsonl.gz")
        rows = conversation_rows({row["id"]: row for path in paths for row in read_set(path)})
        own = (row for row in rows if (row["lang"] == "en") == (name == "conversations"))
        return [{**row, "dataset": name} for row in own]
    path = next(data.rglob(f"{name}.jsonl.gz"), None)
    if path is None:
        raise SystemExit(f"The mix lists {name}, and {data} holds no {name}.jsonl.gz.")
    return [{**row, "dataset": name} for row in read_set(path)]
