"""Runs the benchmark, and exits with 1 if it finds a fault. Usage: infra/just bench-chaos"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter

from benchmarks.chaos.callers import KINDS, Callers
from benchmarks.chaos.deployment import deployed
from benchmarks.chaos.faults import Observed, faults_in, growth_mb
from benchmarks.chaos.kills import TARGETS, Kills
from benchmarks.chaos.records import left_on_the_bus, recorded_runs, stored_results

from groundwire_shared.bus.readiness import SERVICES

REQUESTS_PER_KILL = 500
READINGS = 20


async def observe(deployment, options):
    """Sends the requests in equal parts, between which it reads the replicas' memory."""
    seen = Observed(memory={name: [] for name in SERVICES})
    async with Callers(deployment, options.patience) as callers:
        progress("Warming up")
        await callers.warm_up()
        kills = Kills(deployment, random.Random(options.seed), options.patience)
        began = deployment.cpu_seconds()
        async with asyncio.TaskGroup() as tasks:
            load = tasks.create_task(callers.send(options.requests, options.at_once))
            tasks.create_task(kills.make(options.kills, options.requests, callers))
            for reading in range(1, READINGS + 1):
                await callers.until_sent(options.requests * reading // READINGS)
                for name, size in deployment.megabytes().items():
                    seen.memory[name].append(size)
                progress(f"{callers.sent} sent, {kills.made.total()} kills")
            await load
    progress("Waiting for the streams to drain")
    seen.left = await left_on_the_bus(deployment.bus, options.patience)
    cpu = deployment.cpu_seconds() - began
    seen.calls, seen.unsent = callers.calls, options.requests - callers.sent
    seen.results, too_late = await stored_results(deployment.bus)
    seen.recorded = await recorded_runs(deployment.bus)
    seen.exited, seen.unrecovered = deployment.exited(), kills.unrecovered
    report(seen, callers, kills.made, cpu)
    print(f"Tries at a proxied call that came too late to start a run: {too_late}.")
    for stream, last in deployment.cluster.last_sequences().items():
        if len(set(last.values())) > 1:  # A fault of NATS, which can explain the others.
            print(f"The nodes disagree on the last sequence of {stream}: {last}.")
    for line, times in deployment.errors().most_common(10):
        print(f"Logged {times} times: {line}")
    return seen


def report(seen, callers, kills, cpu):
    def listed(counts):
        return ", ".join(f"{name} {number:.0f}" for name, number in counts.most_common()) or "none"

    flows = Counter(KINDS[call.kind].flow for call in seen.calls)
    print(f"Requests, with those that warmed up: {listed(flows)}.")
    print(f"Kills: {listed(kills)}.")
    print(f"Stored results: {len(seen.results)}. Runs in the history: {len(seen.recorded)}.")
    print(f"Steps tried again: {sum(result.retries for result in seen.results)}.")
    print(f"HTTP calls sent again, by cause: {listed(callers.repeats)}.")
    print(f"Results that a plain subscriber heard again: {callers.heard_again}.")
    for name, sizes in seen.memory.items():
        if sizes:
            print(f"The {name}: {sizes[-1]:.0f} MB at the end, {growth_mb(sizes):+.1f} MB.")
    each = Counter({name: 1000 * spent / max(callers.sent, 1) for name, spent in cpu.items()})
    print(f"CPU seconds for 1,000 requests: {each.total():.0f} ({listed(each)}).")


def progress(text):
    print(time.strftime("%X"), text, file=sys.stderr)


async def main(options):
    progress("Starting the cluster and the services")
    async with deployed() as deployment:
        faults = faults_in(await observe(deployment, options))
    for fault in faults:
        print(f"FAILED: {fault}")
    if not faults:
        print("None lost, none answered twice, each in the history once, memory flat.")
    return bool(faults)


def positive(text):
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def parsed(arguments=None):
    parser = argparse.ArgumentParser(prog="just bench-chaos")
    parser.add_argument("requests", type=positive, nargs="?", default=50_000)
    parser.add_argument("--kills", type=int, help=f"default: one in {REQUESTS_PER_KILL} requests")
    parser.add_argument("--at-once", type=positive, default=32, help="requests under way")
    parser.add_argument("--seed", type=int, default=0, help="of the kills' order and places")
    parser.add_argument(
        "--patience", type=positive, default=180, help="seconds to wait for an answer, or to drain"
    )
    options = parser.parse_args(arguments)
    if options.kills is None:
        options.kills = max(len(TARGETS), options.requests // REQUESTS_PER_KILL)
    return options


if __name__ == "__main__":
    sys.exit(asyncio.run(main(parsed())))
