"""A profile from the command that fits it to the reports that name it, on the real model."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from groundwire import AsyncClient, Client, InvalidRequestError, UnknownProfileError, bootstrap
from groundwire.cli import app
from groundwire_shared.settings import Settings

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kim", "Lev"]
# In this workshop, the green bay is where finished bikes wait. No model could know that.
SOURCE, READY = "The bike of {} is in the green bay.", "The bike of {} is ready for collection."
FALSE = "The bike of {} needs a new chain."
NEW = {"answer": READY.format("Mia"), "sources": [SOURCE.format("Mia")]}


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def write_labels(path, is_false=lambda name, answer: answer == FALSE):
    rows = (
        {
            "answer": answer.format(name),
            "sources": [SOURCE.format(name)],
            "hallucinated": is_false(name, answer),
        }
        for name in NAMES
        for answer in (READY, FALSE)
    )
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_a_profile_is_fitted_used_and_deleted(tmp_path, home, monkeypatch):
    labels = write_labels(tmp_path / "labels.jsonl")
    result = run("tune", labels, "--name", "bikes", "--json")
    tuning = json.loads(result.stdout)
    assert (result.exit_code, tuning["groups"]) == (0, len(NAMES))
    assert tuning["figures"]["false_alarms"]["after"] == 0
    assert json.loads(run("profiles", "list", "--json").stdout)["labels"] == 24

    with Client(profile="bikes") as client:
        # In turn, so that a cache which mixed them would show.
        reports = [client.check(**NEW, profile=name) for name in ("none", None, "none", "bikes")]
        false = client.check(FALSE.format("Mia"), NEW["sources"])
    expected = [("hallucinated", None), ("grounded", "bikes")] * 2
    assert [(report.verdict, report.profile) for report in reports] == expected
    assert false.verdict == "hallucinated"
    for flags, alarms in [
        ((), tuning["figures"]["false_alarms"]["before"]),
        (("--profile", "bikes"), 0),
    ]:
        scores = json.loads(run("eval", labels, "--no-fix", "--json", *flags).stdout)
        assert scores["slices"][0]["figures"]["false_alarms"]["value"] == alarms

    saved = (home / "profiles/bikes.json").read_text()
    assert "bike" not in saved
    noise = write_labels(tmp_path / "noise.jsonl", lambda name, _: name in NAMES[::2])
    monkeypatch.setenv("GROUNDWIRE_PROFILE", "missing")  # Tuning starts from no profile.
    declined = run("tune", noise, "--name", "bikes")
    assert (declined.exit_code, "stays as it was" in declined.stderr) == (1, True)
    assert "The figures" in declined.stderr, "the next step"
    assert (home / "profiles/bikes.json").read_text() == saved

    run("profiles", "delete", "bikes")
    with Client() as client, pytest.raises(UnknownProfileError, match="no profile 'bikes'"):
        client.check(**NEW, profile="bikes")


async def test_a_verifier_with_another_home_gets_the_profile_over_the_bus(
    bus, tmp_path, home, monkeypatch
):
    far = {"home": tmp_path / "far", "nats_url": bus.url, "preload": ()}
    await bus.start_all(bootstrap.worker("verifier", Settings(**far)), profile="tuned", **far)
    async with AsyncClient(nats_url=bus.url) as client:
        with pytest.raises(UnknownProfileError, match="'tuned'"):
            await client.check(**NEW)
        monkeypatch.setenv("GROUNDWIRE_NATS_URL", bus.url)
        labels = write_labels(tmp_path / "labels.jsonl")
        assert (await asyncio.to_thread(run, "tune", labels)).exit_code == 0
        tuned, plain = await client.check(**NEW), await client.check(**NEW, profile="none")
        assert (tuned.verdict, tuned.profile) == ("grounded", "tuned")
        assert (plain.verdict, plain.profile) == ("hallucinated", None)
        assert not (home / "profiles").exists()
        await asyncio.to_thread(run, "profiles", "delete", "tuned")
        assert (await asyncio.to_thread(run, "profiles", "list")).stdout == ""
    await bus.settled()


@pytest.mark.parametrize(
    ("stored", "said"), [('{"format": 2}', "in format 2"), ("{", "'old' cannot be read")]
)
def test_a_profile_that_cannot_be_read_is_an_error(home, stored, said):
    (home / "profiles").mkdir(parents=True)
    (home / "profiles/old.json").write_text(stored)
    with Client() as client, pytest.raises(InvalidRequestError, match=said):
        client.check(**NEW, profile="old")


@pytest.mark.parametrize("name", ["none", "../up", "Upper", ""])
def test_a_bad_name_is_refused(tmp_path, name):
    with pytest.raises(InvalidRequestError, match="name must be"):
        run("tune", write_labels(tmp_path / "labels.jsonl"), "--name", name)


def test_labels_of_one_kind_are_refused(tmp_path):
    with pytest.raises(InvalidRequestError, match="there are 0 and 24"):
        run("tune", write_labels(tmp_path / "labels.jsonl", lambda *_: False))
