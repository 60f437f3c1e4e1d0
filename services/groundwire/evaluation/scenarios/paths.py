"""Whether the steps that a run took are those that were expected."""

from collections.abc import Sequence

from groundwire.evaluation.scenarios.scenario import Match, Step, has_words, says


def steps_found(expected: Sequence[Step], taken: Sequence[Step]) -> list[bool]:
    """In any order. A step that was taken counts for one expected step only."""
    counts_for: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        """A vague step gives way to one with arguments, if it has another to go to."""
        for at, step in enumerate(taken):
            if at not in tried and _fits(expected[wanted], step):
                tried.add(at)
                if at not in counts_for or place(counts_for[at], tried):
                    counts_for[at] = wanted
                    return True
        return False

    return [place(wanted, set()) for wanted in range(len(expected))]


def path_matches(expected: Sequence[Step], taken: Sequence[Step], match: Match) -> bool:
    if match != "subset" and len(expected) != len(taken):
        return False
    return all(map(_fits, expected, taken) if match == "strict" else steps_found(expected, taken))


def in_words(steps: Sequence[Step]) -> str:
    return " > ".join(map(str, steps)) or "no step"


def _fits(expected: Step, taken: Step) -> bool:
    return expected.name == taken.name and all(
        name in taken.arguments and _agrees(wanted, taken.arguments[name])
        for name, wanted in expected.arguments.items()
    )


def _agrees(wanted: object, given: object) -> bool:
    """A model words its queries freely, so a text has only to be in them."""
    if isinstance(wanted, str) and isinstance(given, str) and has_words(wanted):
        return says(given, wanted)
    return wanted == given
