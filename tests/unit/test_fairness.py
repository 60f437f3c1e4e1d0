"""Whose turn it is, in the scheduler and in the models' threads."""

import threading
from functools import partial

import pytest

from groundwire_shared.fairness import FairScheduler, Party
from groundwire_shared.models.fair_pool import FairPool


def party(name: str) -> Party:
    """The letter is the key, and a capital one makes it a batch."""
    return Party("batch" if name.isupper() else "interactive", name[0].lower(), name)


def turns(scheduler: FairScheduler, waiting: str, count: int) -> str:
    return " ".join(scheduler.choose(map(party, waiting.split())).run_id for _ in range(count))


@pytest.mark.parametrize(
    ("waiting", "expected"),
    [
        ("a1 a2 a3", "a1 a2 a3 a1"),
        ("a1 a2 a3 b1", "a1 b1 a2 b1 a3 b1 a1"),
        ("A1 A2 B1", "A1 B1 A2 B1"),
        ("A1 a1", " ".join((["a1"] * 7 + ["A1"]) * 2)),
    ],
)
def test_the_order_of_turns(waiting: str, expected: str) -> None:
    assert turns(FairScheduler(), waiting, len(expected.split())) == expected


def test_a_newcomer_goes_before_the_one_just_served_and_after_those_that_waited() -> None:
    scheduler = FairScheduler()
    assert turns(scheduler, "a1 a2", 1) == "a1"
    assert turns(scheduler, "a1 a2 a3", 3) == "a2 a3 a1"


def test_a_batch_is_owed_nothing_for_the_time_before_it_came() -> None:
    scheduler = FairScheduler()
    turns(scheduler, "a1", 20)
    assert turns(scheduler, "B1 a1", 1) == "a1"


def test_a_thread_that_comes_free_takes_from_the_next_party() -> None:
    pool, begun, go_on, order = FairPool(1, "test"), threading.Event(), threading.Event(), []
    pool.submit(party("a1"), lambda: (begun.set(), go_on.wait()))
    begun.wait()
    names = ["B1", "a1", "a1", "a1", "a2"]
    jobs = [pool.submit(party(name), partial(order.append, name)) for name in names]
    pool.submit(party("a1"), partial(order.append, "cancelled")).cancel()
    failing = pool.submit(party("B1"), lambda: 1 / 0)
    go_on.set()
    assert isinstance(failing.exception(), ZeroDivisionError)
    assert all(job.done() for job in jobs)
    assert order == ["a2", "a1", "a1", "a1", "B1"]
