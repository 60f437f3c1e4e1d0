"""The words that the guard looks for, from each language's `guard.toml`."""

from dataclasses import dataclass

from groundwire_shared.lang import Pattern, Phrases, load_all


@dataclass(frozen=True)
class Topic:
    """How the entailment model is asked about a forbidden topic."""

    names: tuple[str, ...]  # By which an operator may list the topic.
    hypothesis: str
    likely_from: float  # The probability from which the hypothesis counts as true.


@dataclass(frozen=True)
class Wording:
    """The entries of `guard.toml`."""

    topics: dict[str, Topic]  # Common topics, whose hypotheses were chosen by measuring.
    other_topic: Topic  # The topic's name goes in the place of `{}`.
    plural_endings: Phrases
    other_senses: Pattern  # A topic's name in a harmless sense.
    declines: Pattern  # Declines a topic, or sends the user to a professional.
    secret_labels: Pattern  # Stands before a credential, as "API key" does.
    secret_verbs: Phrases  # May stand between the label and the credential.
    placeholders: Phrases  # Show that a credential is only an example.
    emergencies: Phrases  # Show that a warning is about what to do after an accident. No accents.


ANY_WORDING = load_all(Wording, "guard")
"""All languages apply at once, so that switching languages does not get past the guard."""
