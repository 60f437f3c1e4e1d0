"""Whether the steps that a run took are those that were expected."""

from collections.abc import Sequence

from groundwire.evaluation.scenarios.scenario import Match, PathEntry, has_fact, has_words


def steps_found(expected: Sequence[PathEntry], taken: Sequence[PathEntry]) -> list[bool]:
    """Whether each expected step was taken, in any order. A taken step matches only one."""
    counts_for: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        """Matches one expected step, and moves an earlier match to another step if need be."""
        for at, step in enumerate(taken):
            if at not in tried and _fits(expected[wanted], step):
                tried.add(at)
                if at not in counts_for or place(counts_for[at], tried):
                    counts_for[at] = wanted
                    return True
        return False

    return [place(wanted, set()) for wanted in range(len(expected))]


def path_matches(expected: Sequence[PathEntry], taken: Sequence[PathEntry], match: Match) -> bool:
    if match != "subset" and len(expected) != len(taken):
        return False
    return all(map(_fits, expected, taken) if match == "strict" else steps_found(expected, taken))


def in_words(steps: Sequence[PathEntry]) -> str:
    return " > ".join(map(str, steps)) or "no step"


def _fits(expected: PathEntry, taken: PathEntry) -> bool:
    return expected.name == taken.name and all(
        name in taken.arguments and _agrees(wanted, taken.arguments[name])
        for name, wanted in expected.arguments.items()
    )


def _agrees(wanted: object, given: object) -> bool:
    """Whether an argument matches. A text need only be contained, as models word queries freely."""
    if isinstance(wanted, str) and isinstance(given, str) and has_words(wanted):
        return has_fact(given, wanted)
    return wanted == given
