"""Tags, periods, settings and the no-text mode."""

import re
from datetime import UTC, datetime
from itertools import pairwise
from typing import get_args

import pytest
from pydantic import BaseModel
from support.history import ended

from groundwire import CheckRequest, InvalidRequestError, SettingsError
from groundwire.batch_files import read_rows
from groundwire_contracts import CheckedArgument, CheckedCall
from groundwire_contracts.history import PublicResult, RunFilter
from groundwire_contracts.internal.history import EndedRun
from groundwire_contracts.limits import Limits, validate_request, validated
from groundwire_services.history.periods import period_bounds
from groundwire_shared.history.no_text import without_text
from groundwire_shared.history.results import kinds_of
from groundwire_shared.settings import load_settings
from groundwire_shared.telemetry.metrics import Metrics


@pytest.mark.parametrize(
    "tags",
    [
        {f"t{n}": "x" for n in range(17)},
        {"a:b": "x"},
        {"": "x"},
        {"app": "x" * 201},
        {"app": "two\nlines"},
        {"app": "shop\n"},
        {"app": "\ud800"},
        {"app": 1},
        ["app:shop"],
    ],
)
def test_bad_tags_are_explained(tags):
    with pytest.raises(InvalidRequestError, match="tags must be up to 16 texts by name"):
        validate_request(CheckRequest, {"answer": "Hi.", "tags": tags}, Limits())


def test_a_batch_takes_tags_by_name_and_ignores_a_list(tmp_path):
    (file := tmp_path / "rows.csv").write_text('answer,tags\nA,"{""v"": 2}"\nB,"[""x""]"\nC,x\n')
    tags = [row.fields.get("tags") for row in read_rows(file, Limits(), needs="answer")]
    assert tags == [{"v": "2"}, None, None]


@pytest.mark.parametrize(("interval", "hours"), [("day", [24, 25, 24]), ("hour", [1] * 48)])
def test_periods_follow_the_clocks_when_they_change(interval, hours):
    since, until = (datetime(2026, 10, day, 12, tzinfo=UTC) for day in (24, 26))
    bounds = period_bounds(since, until, interval, "Europe/Paris")
    assert [(b.timestamp() - a.timestamp()) / 3600 for a, b in pairwise(bounds)] == hours


@pytest.mark.parametrize(
    "given", ["yesterday", "7d", "2026-13-01", "01/12/2026", "2026", 20261201, []]
)
def test_a_bad_time_is_answered_with_a_good_one(given):
    with pytest.raises(InvalidRequestError, match=r"until: give a real date .* 2026-12-01T09:30Z"):
        validated(RunFilter, {"until": given})


def test_a_range_may_be_empty_but_not_reversed():
    noon = {"since": "2026-12-01T12:00"}
    empty = validated(RunFilter, noon | {"until": "2026-12-01T13:00+01:00"})
    assert empty.since == empty.until
    with pytest.raises(InvalidRequestError, match="since is later than until"):
        validated(RunFilter, noon | {"until": "2026-12-01T12:59+01:00"})


def test_too_many_periods():
    with pytest.raises(InvalidRequestError, match="over 1,000 hours"):
        period_bounds(datetime(2020, 1, 1, tzinfo=UTC), datetime.now(UTC), "hour", "UTC")


@pytest.mark.parametrize(
    ("given", "mode"), [(False, "off"), ("0", "off"), ("OFF", "off"), ("no-text", "no_text")]
)
def test_the_switch(given, mode):
    assert load_settings(history=given).history == mode


@pytest.mark.parametrize("url", ["mysql://u:secret@host/db", "sqlite:///:memory:", "history.db"])
def test_a_database_that_cannot_serve_is_refused(url):
    with pytest.raises(SettingsError, match="postgresql://") as raised:
        load_settings(history_url=url)
    assert "secret" not in str(raised.value)


def test_a_false_argument_is_a_fault():
    argument = CheckedArgument(path="id", value="7", kind="id", verdict="unsupported", reason="")
    calls = [CheckedCall(name="refund", verdict="hallucinated", arguments=[argument])]
    assert kinds_of(ended("r").result) == []
    assert kinds_of(ended("r").result.model_copy(update={"tool_calls": calls})) == ["unsupported"]


def full(schema, definitions, name=""):
    """A value for a JSON schema, with every field filled, and each free text naming its field."""
    if "$ref" in schema:
        return full(definitions[schema["$ref"].rpartition("/")[2]], definitions, name)
    if "anyOf" in schema:
        return full(schema["anyOf"][0], definitions, name)
    if choices := schema.get("enum"):
        return choices[0]
    if schema.get("format") == "date-time":
        return "2026-01-01T00:00Z"
    return {
        "object": lambda: {
            n: full(s, definitions, n) for n, s in schema.get("properties", {}).items()
        },
        "array": lambda: [full(schema["items"], definitions, name)],
        "string": lambda: f"<{name}>",
    }.get(schema["type"], lambda: 1)()


@pytest.mark.parametrize("kind", get_args(PublicResult))
def test_no_text_keeps_only_names_and_codes(kind: type[BaseModel]):
    schema = kind.model_json_schema()
    run = ended("r").model_copy(update={"result": kind(**full(schema, schema["$defs"]))})
    stored = without_text(run).model_dump_json()
    left = set(re.findall(r"<(\w+)>", stored))
    ids = {"run_id", "id", "trace_id", "review_id"}
    names = {"code", "concern", "model", "models", "name", "profile", "prompt", "stage"}
    assert {"run_id"} <= left <= ids | names | {"reasons", "spent_budgets"}
    assert isinstance(EndedRun.model_validate_json(stored).result, kind)


def test_callers_cannot_make_endless_time_series(monkeypatch):
    metrics, seen = Metrics("router", load_settings(metric_tags="app")), []
    monkeypatch.setattr(metrics._verdicts, "add", lambda _, by: seen.append(by["tag.app"]))
    for number in (*range(102), 0):
        metrics.count_verdict("grounded", {"app": str(number)})
    assert seen[-4:] == ["99", "_OTHER", "_OTHER", "0"]
