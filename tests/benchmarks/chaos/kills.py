"""SIGKILL, at random points of the load, for replicas and for the cluster's leaders."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import chain, count

import nats.errors
from support.bus import LIVE_RUNS

from groundwire_shared.bus import topology
from groundwire_shared.bus.readiness import SERVICES

CLUSTER_LEADER, STREAM_LEADER = "the cluster's leader", "a stream's leader"
TARGETS = (*SERVICES, CLUSTER_LEADER, STREAM_LEADER)
_BUSY_STREAMS = (*topology.WORK_QUEUES, LIVE_RUNS, topology.RESULTS)
_LONGEST_DELAY_S = 0.5
_LONGEST_ABSENCE_S = 10
"""Long enough for an election, which a node that is back at once may not cause."""


class Kills:
    """Each target is killed once before any is killed again. It has one kill at a time."""

    def __init__(self, deployment, random, patience_s):
        self._deployment, self._random, self._patience_s = deployment, random, patience_s
        self.made, self.unrecovered = Counter(), []
        # Without two of its three nodes, a cluster promises nothing.
        self._locks = dict.fromkeys(TARGETS, asyncio.Lock()) | {s: asyncio.Lock() for s in SERVICES}

    async def make(self, kills, requests, callers):
        places = sorted(self._random.randrange(requests) for _ in range(kills))
        targets = chain.from_iterable(self._random.sample(TARGETS, len(TARGETS)) for _ in count())
        async with asyncio.TaskGroup() as tasks:
            for place, target in zip(places, targets, strict=False):
                await callers.until_sent(place)
                # The load waits for a target that is not back yet, or it could end before the kill.
                with callers.paused():
                    await self._locks[target].acquire()
                if self.unrecovered:
                    return
                await asyncio.sleep(self._random.uniform(0, _LONGEST_DELAY_S))
                tasks.create_task(self._kill(target, self._random.random()))

    async def _kill(self, target, chance):
        try:
            async with asyncio.timeout(self._patience_s):
                if target in SERVICES:
                    await self._kill_replica(target)
                else:
                    await self._kill_leader(target, chance)
        except (TimeoutError, AssertionError):
            log = self._deployment.victims[target].log if target in SERVICES else ""
            self.unrecovered.append(f"{target} {log[-500:]}".strip())
        finally:
            self._locks[target].release()

    async def _kill_replica(self, name):
        self._deployment.kill_replica(name)
        self.made[name] += 1
        await self._deployment.start(name, self._deployment.victims)

    async def _kill_leader(self, target, chance):
        cluster, leaders = self._deployment.cluster, await self._until_whole()
        stream = _BUSY_STREAMS[self.made[STREAM_LEADER] % len(_BUSY_STREAMS)]
        node = leaders[stream if target == STREAM_LEADER else None]
        self._deployment.kill_node(node)
        self.made[target] += 1
        try:
            await asyncio.sleep(chance * _LONGEST_ABSENCE_S)
        finally:
            cluster.start(node)
        await self._until_whole()

    async def _until_whole(self):
        """Waits until no node lags. Returns each stream's leader, and under None the cluster's."""
        cluster, js = self._deployment.cluster, self._deployment.bus.js
        while True:
            with suppress(nats.errors.Error):
                groups = {name: (await js.stream_info(name)).cluster for name in _BUSY_STREAMS}
                if (
                    all(g.leader and all(r.current for r in g.replicas) for g in groups.values())
                    and await asyncio.to_thread(cluster.is_formed)
                    and (leader := await asyncio.to_thread(cluster.leader))
                ):
                    return {name: group.leader for name, group in groups.items()} | {None: leader}
            await asyncio.sleep(0.5)
