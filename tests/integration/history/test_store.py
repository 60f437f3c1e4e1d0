"""The history's operations, on each real database."""

import random
import warnings
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text
from support.history import ANN, BOB, ago, ended

from groundwire import ConflictError, InvalidRequestError, NotFoundError, UnavailableError
from groundwire_contracts.internal.history import Viewer
from groundwire_services.history import selection, tables
from groundwire_services.history.recording import rows_for
from groundwire_services.history.store import HistoryStore
from groundwire_shared.history.client import History
from groundwire_shared.settings import Settings


@pytest.fixture
def open_store(database):
    with ExitStack() as opened:

        def open_store(**settings):
            opened.callback((store := HistoryStore(Settings(**settings))).database.close)
            return store

        yield open_store


def view(store, owner="", *, sees_all=None):
    async def send(call):
        return store.answer(call)

    viewer = Viewer(name=f"key {owner[:3]}", owner=owner, sees_all=sees_all or not owner)
    return History(send, viewer, lambda run_id: f"{owner[:8]}{run_id}")


async def ids(history, **filter):
    found, cursor = [], None
    while True:
        page = await history.runs(filter, 2, cursor)
        found += (run.run_id for run in page.runs)
        if not (cursor := page.next):
            return found


def sizes(store):
    with store.database.transaction() as connection:
        count = select(func.count())
        found = {
            n: connection.scalar(count.select_from(t)) for n, t in tables.metadata.tables.items()
        }
    return {name.removeprefix("history_"): size for name, size in found.items() if size}


async def test_each_filter_and_its_opposite(open_store):
    store, shop = open_store(), {"app": "shop", "url": "https://a.example/x"}
    for run in (
        ended("a", "Die Straße ist früh gesperrt.", at=ago(days=3), owner=ANN, tags=shop),
        ended("b", "Refunds take 30 days.", at=ago(days=2), owner=ANN, kinds=("wrong_value",)),
        ended("c", "Refunds take 300\0 days.", at=ago(days=1), tags=shop, kinds=("outdated",)),
        ended("d", "100% sure.", owner=BOB, tags={"app": "shop2"}, question="Où est l’école ?"),
    ):
        store.record(run)
    for filter, expected in [
        ({}, "dcba"),
        ({"verdict": "hallucinated"}, "cb"),
        ({"verdict": ["grounded", "refused"]}, "da"),
        ({"kind": "outdated"}, "c"),
        ({"kind": ["outdated", "wrong_value"]}, "cb"),
        ({"tags": {"app": "shop"}}, "ca"),
        ({"tags": shop, "verdict": "grounded"}, "a"),
        ({"tags": {"app": "Shop"}}, ""),
        ({"since": ago(hours=60), "until": ago(hours=1)}, "cb"),
        ({"text": "REFUND"}, "cb"),
        ({"text": "days 30"}, "b"),
        ({"text": "strasse fruh"}, "a"),
        ({"text": "ecole"}, "d"),
        ({"text": "refunds sure"}, ""),
        ({"text": "%"}, ""),
        ({"text": "_vgrounded"}, ""),
        ({"text": "\"refunds\" OR 'sure' | *"}, ""),
        ({"text": "pump"}, ""),
    ]:
        assert await ids(view(store), **filter) == list(expected), filter
    assert await ids(view(store, ANN)) == ["b", "a"]
    assert await ids(view(store, BOB), text="refunds") == []


async def test_the_chart_equals_a_count_by_hand(open_store):
    store, pick = open_store(), random.Random(1)
    runs = [
        ended(
            f"r{number}",
            "One.",
            pick.choice(["Red.", "Blue."]),
            at=ago(hours=pick.uniform(0, 72)),
            kinds=pick.choice([(), ("outdated",), ("outdated", "wrong_value")]),
            owner=pick.choice([ANN, BOB]),
            tags={"app": pick.choice("xy"), "lang": pick.choice("ef")},
        )
        for number in range(120)
    ]
    for at in range(0, len(runs), 4):
        unchecked = runs[at].result.model_copy(update={"verdict": "unchecked"})
        runs[at] = runs[at].model_copy(update={"result": unchecked})
    for run in runs:
        store.record(run)
    for run in runs[100:]:
        await view(store).delete(run.bus_id)
    since, until, zone = ago(hours=61.3), ago(hours=2.6), "Asia/Kathmandu"
    for owner, filter, meets in [
        ("", {}, lambda run: True),
        (ANN, {}, lambda run: run.submitter.owner == ANN),
        ("", {"tags": {"app": "x"}}, lambda run: run.result.tags["app"] == "x"),
        ("", {"tags": (both := {"app": "x", "lang": "e"})}, lambda run: run.result.tags == both),
        ("", {"verdict": "grounded"}, lambda run: run.result.verdict == "grounded"),
        ("", {"kind": "wrong_value"}, lambda run: run.result.claims[1].kind),
        ("", {"text": "red"}, lambda run: "Red" in run.texts.answer),
        (BOB, {"text": "blu"}, lambda run: "Blue" in run.texts.answer and run.bus_id[0] == "b"),
        ("", {"text": "one", "kind": "wrong_value"}, lambda run: run.result.claims[1].kind),
        ("", {"text": "one", "verdict": "grounded"}, lambda run: run.result.verdict == "grounded"),
    ]:
        wanted = [run for run in runs[:100] if meets(run) and since <= run.ended_at < until]
        for interval, form in (("day", "%F"), ("hour", "%F %H")):
            range_ = {"since": since, "until": until}
            stats = await view(store, owner).stats(filter | range_, interval, zone)
            counted = {
                (f"{p.start:{form}}", v): n for p in stats.periods for v, n in p.verdicts.items()
            }
            assert counted == Counter(
                (f"{run.ended_at.astimezone(ZoneInfo(zone)):{form}}", run.result.verdict)
                for run in wanted
            )
            assert stats.kinds == Counter(c.kind for r in wanted for c in r.result.claims if c.kind)
            assert stats.runs == len(wanted) > 0
    by_default = await view(store).stats({}, "day", "UTC")
    assert (len(by_default.periods), by_default.runs) == (30, 100)
    assert (await view(store).stats({"text": "green"}, "day", "UTC")).verdicts == {}


async def test_a_word_is_found_behind_many_runs_without_it(open_store, monkeypatch):
    monkeypatch.setattr(selection, "_READ_PER_MATCH", 1)
    store = open_store()
    for run_id in "abcdefg":
        store.record(ended(run_id, "Refunded." if run_id in "abf" else "Prefund."))
    assert await ids(view(store), text="refund") == list("fba")


async def test_replicas_that_race_record_each_run_once(open_store):
    at = ago()
    runs = [ended(f"r{number}", at=at, tags={"app": "shop"}) for number in range(8)]
    stores = [open_store() for _ in range(3)]
    with stores[0].database.transaction():
        pass
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda store: [store.record(run) for run in runs], stores))
    assert sorted(await ids(view(stores[0]))) == [run.bus_id for run in runs]
    assert (await view(stores[0]).stats({"tags": {"app": "shop"}}, "day", "UTC")).runs == 8


async def test_whose_run_an_id_means(open_store):
    store, carol = open_store(), "c" * 32
    store.record(ended("r1", "Older.", owner=ANN, at=ago(days=9)))
    for owner in (ANN, BOB):
        store.record(ended("r1", f"By {owner[0]}.", owner=owner))
    store.record(ended("r2", "Only one.", owner=BOB))
    ann, reviewer = view(store, ANN), view(store, carol, sees_all=True)
    assert (await ann.record("r1")).answer == "By a."
    assert (await reviewer.record("r2")).result.run_id == "r2"
    with pytest.raises(ConflictError, match="record_id"):
        await reviewer.record("r1")
    for history in (ann, reviewer):
        for run in (await history.runs({}, 9, None)).runs:
            for name in (run.run_id, run.record_id):
                assert (await history.record(name)).answer == run.excerpt

    bobs = await reviewer.record("r2")
    for name in ("r2", bobs.record_id, f"{BOB[:8]}r2"):
        for call in (
            ann.record,
            ann.delete,
            lambda r: ann.give_feedback(r, {"hallucinated": True}),
        ):
            with pytest.raises(NotFoundError):
                await call(name)

    store.record(ended("r2", "The reviewer's own.", owner=carol))
    await reviewer.delete("r2")
    with pytest.raises(NotFoundError):
        await reviewer.delete("r2")
    assert (await ids(reviewer))[0] == bobs.record_id


async def test_what_is_deleted_or_expired_leaves_nothing_and_stays_gone(open_store):
    store, history = open_store(), view(open_store())
    old, new = ended("old", at=ago(days=2), tags={"app": "shop"}), ended("new", owner=ANN)
    for run in (old, new):
        store.record(run)
        await history.give_feedback(run.bus_id, {"hallucinated": True})
    strict = open_store(keep_history_s=timedelta(days=1).total_seconds())
    assert await ids(view(strict)) == ["new"], "even before it is swept"
    with pytest.raises(NotFoundError):
        await view(strict).record("old")
    assert (strict.expire(), strict.expire()) == (True, False)
    assert await ids(history, text="pump") == ["new"]
    await history.delete("new")
    for run in (old, new):
        strict.record(run)
    assert sizes(store) == {"deleted": 1}


async def test_feedback_is_replaced_withdrawn_and_exported(open_store):
    store = open_store()
    for number in range(25):
        store.record(ended(f"r{number}", "It is red.", "It is big.", owner=ANN))
    ann, all_ = view(store, ANN), view(store)
    await ann.give_feedback("r0", {"hallucinated": False, "claim": 1})
    await ann.give_feedback("r0", {"hallucinated": True, "claim": 1, "note": "No\0."})
    await all_.give_feedback("r0", {"hallucinated": False, "claim": 1})
    given = [(each.author, each.hallucinated) for each in (await ann.record("r0")).feedback]
    assert given == [("key aaa", True), ("key ", False)]
    await all_.withdraw_feedback("r0", 1)
    for history, claim in ((all_, 1), (ann, 0), (ann, None)):
        with pytest.raises(NotFoundError, match="Nothing was withdrawn"):
            await history.withdraw_feedback("r0", claim)
    [row] = [row async for row in ann.labels({})]
    assert (row["answer"], row["earlier_text"]) == ("It is big.", "It is red. ")
    assert (row["hallucinated"], row["note"]) == (True, "No\0.")
    await ann.withdraw_feedback("r0", 1)
    assert [row async for row in ann.labels({})] == []
    with pytest.raises(InvalidRequestError, match=r"no claim 2.* has 2"):
        await ann.give_feedback("r0", {"hallucinated": True, "claim": 2})

    for number in range(25):
        await ann.give_feedback(f"r{number}", {"hallucinated": False})
    assert len({row["id"] async for row in all_.labels({})}) == 25
    assert [row async for row in view(store, BOB).labels({})] == []


async def test_a_text_of_very_many_words(open_store):
    store = open_store()
    store.record(ended("long", " ".join(f"w{n}" for n in range(150_000)) + " " + "é" * 5000))
    assert await ids(view(store), text="w7") == ["long"]


async def test_runs_of_the_first_schema_are_still_found(open_store, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
        with open_store().database.transaction() as connection:
            row, body = rows_for(ended("old", "Refunded."))
            connection.execute(tables.runs.insert(), row)
            connection.execute(tables.bodies.insert(), body)
    history = view(open_store())
    assert await ids(history, text="refunded ref") == ["old"]
    await history.delete("old")
    assert (await history.stats({"text": "ref"}, "day", "UTC")).runs == 0


async def test_the_migrations_make_the_tables_and_a_newer_schema_is_left_alone(open_store):
    with open_store().database.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "history_version"})
        with warnings.catch_warnings(action="ignore"):  # It cannot compare the full-text index.
            differences = compare_metadata(context, tables.metadata)
        assert [each for each in differences if "history_terms" not in str(each)] == []
        connection.execute(text("UPDATE history_version SET version_num = 'later'"))
    with pytest.raises(UnavailableError) as raised:
        open_store().record(ended("r1"))
    assert "newer release" in raised.value.cause
