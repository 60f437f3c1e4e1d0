"""What counts as a fault, given what the callers, the bus and the history saw."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

MOST_GROWTH_MB = 5
"""Over 50,000 requests, this shows a leak of 200 bytes for each."""


@dataclass
class Call:
    """A request, and the answer that its caller got, if any."""

    name: str
    kind: int
    expected: tuple
    run_id: str | None = None
    outcome: tuple | None = None


@dataclass(frozen=True)
class Record:
    """A stored result. `name` is that of its call, or of one try at a proxied call."""

    run_id: str
    name: str | None
    outcome: tuple
    retries: int = 0


@dataclass
class Observed:
    calls: list[Call] = field(default_factory=list)
    unsent: int = 0
    results: list[Record] = field(default_factory=list)
    recorded: list[str] = field(default_factory=list)
    """The history's run ids."""
    left: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each stream that did not drain, its messages by subject."""
    memory: dict[str, list[float]] = field(default_factory=dict)
    exited: list[str] = field(default_factory=list)
    unrecovered: list[str] = field(default_factory=list)


def outcome_of(result):
    """What a kill must not change in a report, an answer or an annotation."""
    if "error" in result:
        return "error", result["error"].get("message")
    if "outcome" in result:
        return result["outcome"], result["answer"]
    return result.get("verdict"), result.get("action") or (result.get("correction") or {}).get(
        "text"
    )


def growth_mb(sizes):
    """From the second quarter of the readings to the last. In the first, caches fill."""
    quarter = max(1, len(sizes) // 4)
    return median(sizes[-quarter:]) - median(sizes[quarter : 2 * quarter] or sizes)


def faults_in(seen):
    """One sentence for each kind of fault that occurred."""
    stored = {result.run_id: result.outcome for result in seen.results}
    answered = [call for call in seen.calls if call.outcome]
    in_history = set(seen.recorded)
    found = {
        "Requests that got no answer": [call.name for call in seen.calls if not call.outcome],
        "Requests that were not sent, since too many were lost": [seen.unsent] * bool(seen.unsent),
        "Answers unlike an undisturbed run's": [
            f"{call.name} {call.outcome}" for call in answered if call.outcome != call.expected
        ],
        "Answers that are not the stored result": [
            call.name for call in answered if stored.get(call.run_id) != call.outcome
        ],
        "Requests with two results": _repeated(r.name or r.run_id for r in seen.results),
        "Results that the history lacks": [id for id in stored if id not in in_history],
        "Runs that the history has twice, or without a result": [
            *_repeated(seen.recorded),
            *sorted(in_history - stored.keys()),
        ],
        "Streams that did not drain": [
            f"{stream} holds {sum(held.values())}, such as {Counter(held).most_common(3)}"
            for stream, held in seen.left.items()
        ],
        "Services whose memory grew": [
            f"{name} by {growth_mb(sizes):.0f} MB"
            for name, sizes in seen.memory.items()
            if sizes and growth_mb(sizes) > MOST_GROWTH_MB
        ],
        "Processes that ended by themselves": seen.exited,
        "Kills from which it did not recover": seen.unrecovered,
    }
    return [
        f"{fault} ({len(cases)}): {'; '.join(map(str, cases[:5]))}"
        for fault, cases in found.items()
        if cases
    ]


def _repeated(names):
    return [name for name, times in Counter(names).items() if times > 1]
