"""The indexes that a verifier's commands share."""

import asyncio
import threading

from support.waiting import HANG_S

from groundwire_contracts import Source
from groundwire_services.verifier.sources import cache


async def test_only_the_commands_that_need_an_index_wait_for_it(monkeypatch):
    slow, quick = [Source(id="slow", text="It is red.")], [Source(id="quick", text="It is red.")]
    begun, may_end, built, build = threading.Event(), threading.Event(), [], cache.SourceIndex

    def held(sources, turns):
        built.append(sources[0].id)
        if sources[0].id == "slow":
            begun.set()
            assert may_end.wait(HANG_S)
        return build(sources, turns)

    cache.recent_indexes.cache_clear()
    monkeypatch.setattr(cache, "SourceIndex", held)
    waiting = asyncio.gather(cache.index_of(slow, []), cache.index_of(slow, []))
    await asyncio.to_thread(begun.wait, HANG_S)
    assert (await cache.index_of(quick, [])).sources == quick
    may_end.set()
    first, second = await waiting
    assert first is second
    assert built == ["slow", "quick"]
