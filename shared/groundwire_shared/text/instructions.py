"""What a language's `instructions.toml` has to give."""

from dataclasses import dataclass

from groundwire_shared.lang import Pattern, Phrases, load_all


@dataclass(frozen=True)
class InstructionWording:
    """How a manual numbers its steps, warns and forbids."""

    step: Phrases  # as it is written before a step's number
    notices: Phrases  # labels of a note or a warning
    do_not: Pattern  # opens a list of what must not be done
    harmless_verbs: Phrases  # "do not forget" forbids nothing
    forbidden: Phrases  # says so anywhere in the line above the list
    forbidding_headings: Phrases  # says so as the whole line
    cautions: Pattern  # opens a warning or a precondition


INSTRUCTIONS = load_all(InstructionWording, "instructions")
"""Of all languages, because manuals mix them and a prohibition must never be missed."""
