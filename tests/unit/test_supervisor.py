"""When a child is started again, and when it is given up. The children are shell commands."""

from pathlib import Path

import pytest
from support.waiting import eventually

from groundwire import UnavailableError, supervisor
from groundwire.supervisor import Child, supervising


@pytest.fixture(autouse=True)
def pauses(monkeypatch: pytest.MonkeyPatch) -> list[int]:
    """The number of earlier failures at each back-off, which itself takes no time."""
    asked: list[int] = []
    monkeypatch.setattr(supervisor, "back_off_s", lambda failures: asked.append(failures) or 0)
    for name in ("_PROBE_EVERY_S", "_WHILE_STARTING_S"):
        monkeypatch.setattr(supervisor, name, 0.005)
    return asked


def starts() -> int:
    return len(Path("starts").read_text()) if Path("starts").exists() else 0


def child(script: str, probe=lambda: "loading", **more) -> Child:
    async def state(_: int):
        return probe()

    async def may() -> bool:
        return True

    return Child("part", ["sh", "-c", f"echo >> starts; {script}"], state, may, 0.001, **more)


async def given_up(one: Child) -> str:
    async with supervising([one], 1) as [running]:
        with pytest.raises(UnavailableError) as raised:
            await running.task
    return str(raised.value)


async def test_five_failed_starts_with_longer_pauses_are_the_end(pauses: list[int]) -> None:
    assert "ended with status 1, and has failed to start 5 times" in await given_up(child("exit 1"))
    assert (starts(), pauses) == (5, [0, 1, 2, 3])


async def test_one_that_never_answers_is_given_up_too() -> None:
    assert "did not answer" in await given_up(child("exec sleep 600", lambda: "absent"))


async def test_a_refusal_is_final_only_at_the_first_start() -> None:
    assert "ended with status 2; stopping" in await given_up(child("exit 2"))
    assert starts() == 1
    states = iter(["ready"])
    assert "5 times" in await given_up(child("exit 2", lambda: next(states, "loading")))
    assert starts() == 1 + 6


@pytest.mark.parametrize("spared", [{"is_optional": True}, {"probe": lambda: "ready"}])
async def test_an_optional_child_or_one_that_gets_ready_is_never_given_up(spared) -> None:
    async with supervising([child("exit 2", **spared)], 1) as [running]:

        async def has_gone_on() -> bool:
            return running.has_started() and starts() > 7

        await eventually(has_gone_on)
