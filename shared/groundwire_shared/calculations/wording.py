"""What a language's `calculations.toml` has to give."""

from dataclasses import dataclass

from groundwire_shared.lang import Pattern, Phrases, load_active


@dataclass(frozen=True)
class CalculationWording:
    """How a language states a calculation. A name in braces is one of `parse._PARTS`."""

    marks_language: Phrases  # verbs that settle the language, which a sum may not show otherwise
    fillers: Phrases  # may open the sentence
    causes: Phrases  # may open the clause
    and_words: Phrases
    continuations: Phrases  # may follow the result
    remainder: Phrases
    hedges: Phrases
    equals: Phrases
    equals_after_comma: Phrases
    share_of: Phrases  # "15% of 200"
    share_off: Phrases  # "15% off 200"
    before_a_day: Phrases
    range_starts: Phrases
    range_ends: Phrases
    there_are: Phrases
    rises: Phrases
    falls: Phrases
    working_days: Phrases
    one_of_a_unit: Pattern  # an article that stands for 1, as in "a mile"
    operators: dict[str, str]  # a replacement for each pattern, in which `NUMBER` is any number
    clauses: dict[str, tuple[str, ...]]  # patterns of a whole clause, by kind of calculation
    phrases: dict[str, tuple[str, ...]]  # patterns that may stand anywhere in a clause
    questions: dict[str, str]  # for each pattern, the statement whose result is 1


WORDING = load_active(CalculationWording, "calculations")
"""Of all active languages, because a calculation has too few words to tell its language."""
