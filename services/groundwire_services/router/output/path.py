"""The path that a question took, in words."""

from groundwire_contracts import Step
from groundwire_services.router.machine.state import Asking, Turn

_DETAILS = {
    ("resolve", True): "Made the follow-up stand alone.",
    ("plan", True): "Tasks sent out: {0}.",
    ("plan", False): "The tasks gave nothing to answer from.",
    ("delegate", True): "Findings of task {0} that its results bear out: {1}. Dropped: {2}.",
    ("delegate", False): "Task {0} found nothing that its results bear out. Dropped: {2}.",
    ("retrieve", True): "Passages graded: {1}, relevant: {0}.",
    ("retrieve", False): "Passages graded: {1}, none relevant.",
    ("consult", True): "Passages that the tools found: {0}.",
    ("consult", False): "The tools gave nothing new.",
    ("reword", True): "Reworded the query.",
    ("reword", False): "There is no other wording to try.",
    ("write", True): "Wrote an answer from the relevant passages.",
    ("write", False): "The relevant passages hold no answer.",
    ("check", True): "Every claim is supported.",
    ("check", False): "Not every claim could be shown to be supported.",
    ("judge", True): "It answers the question.",
    ("judge", False): "It does not answer the question.",
    ("guard", False): "The guard did not let it pass.",
}


def path_of(asking: Asking, queries: list[str]) -> list[Step]:
    path = [_step(turn, queries) for turn in asking.path]
    if asking.answered or (path and path[-1].name == "guard" and not asking.cut_short):
        return path
    why = "The run was cut short." if asking.cut_short else "No search led to an answer."
    return [*path, Step(name="refuse", ok=False, detail=why)]


def _step(turn: Turn, queries: list[str]) -> Step:
    return Step(
        name=turn.name,
        ok=turn.ok,
        detail=_DETAILS[turn.name, turn.ok].format(*turn.counts),
        query=None if turn.query is None else queries[turn.query],
    )
