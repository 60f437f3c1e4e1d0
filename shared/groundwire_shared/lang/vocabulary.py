"""The lists that a language's `words.toml` has to give, and what each is for."""

from dataclasses import dataclass

from groundwire_shared.lang.phrases import Phrases


@dataclass(frozen=True)
class Vocabulary:
    # Grammar
    function_words: Phrases
    negations: Phrases
    auxiliaries: Phrases
    modals: Phrases
    """Verbs with which a sentence says what may be or will be, and not what is."""
    determiners: Phrases
    elided_articles: Phrases
    subject_pronouns: Phrases
    prepositions: Phrases
    conjunctions: Phrases
    """Words that join two clauses, or the last two items of a list."""
    back_references: Phrases
    """Pronouns with which a sentence goes on about the subject of the one before."""
    first_person: Phrases
    connectives: Phrases
    """Words that open a sentence and add no fact to it, such as "However"."""
    agreements: Phrases
    """Words with which a reply agrees with what the user said, such as "that's right"."""
    enumerators: Phrases
    """Nouns with which an answer numbers its own parts, as in "Option 2"."""
    fillers: Phrases
    """Words that say nothing of a record's attribute, such as "currently"."""

    # Sources
    attributions: Phrases
    """Words that come before the name of a source, such as "according to"."""
    source_nouns: Phrases
    """Nouns for the sources at large, as in "the provided context"."""
    source_adjectives: Phrases
    reporting_verbs: Phrases
    remarks: Phrases
    """Words that come before "that" and add no fact, such as "please note"."""
    numbered_sources: Phrases
    """Nouns that cite a source by its number, as in "passage 2"."""
    context_labels: Phrases
    """Labels under which an application pastes retrieved text into a user's message."""
    question_labels: Phrases
    text_tasks: Phrases
    """Words with which a user asks for work on a text that they supply."""
    withdrawn: Phrases
    """Words of a heading whose section no longer holds."""
    myths: Phrases
    """Labels of a statement that is quoted only to be denied."""
    current: Phrases
    """Words of a heading or a label that says what does hold."""
    past: Phrases
    """Words with which a claim speaks of an earlier state of things."""

    # Conditions
    restrictions: Phrases
    """Words that open a condition without which the rest of the sentence is false."""
    conditions: Phrases
    """Words that open any other condition."""
    exclusives: Phrases
    """Words such as "only", which restrict the phrase that they follow."""
    day_qualifiers: Phrases

    # Records and calls
    key_labels: Phrases
    """Labels of a field that names its record."""
    numbered_things: Phrases
    """Nouns after which a number is a name, as in "room 12"."""
    currency_labels: Phrases
    time_labels: Phrases
    """Labels of a field in which a large number is a Unix time."""
    value_labels: Phrases
    """Labels of a value whose attribute is named in the cell before it."""
    wrappers: Phrases
    """Keys that only wrap what is inside them."""
    answer_labels: Phrases
    """Keys of a JSON answer that add nothing to their value."""
    remark_labels: Phrases
    """Keys of a JSON answer whose value is about the answer, and not about the world."""
    lookups: Phrases
    """Verbs for reading something without changing it."""
    closing_lookups: Phrases
    """Forms of those verbs that stand at the end of a clause, such as "gefunden"."""
    actions: Phrases
    """Verbs for something that happens anew with each call, such as "send"."""
    updates: Phrases
    """Verbs for giving a field a new value."""
    failures: Phrases
    """Words that open an error message, or are the status of a failed call."""
    nothing_found: Phrases
    totals: Phrases
    differences: Phrases
    rates: Phrases
    attributes: dict[str, Phrases]
    """For each common attribute, the words for it in a claim or in a field's label."""
    superlatives: dict[str, Phrases]
    """By `min` or `max` and the attribute, which is `any` if the claim has to name it."""

    # Time
    years: Phrases
    """Words beside which four digits are a year, and not an amount."""
    today_labels: Phrases
    """Words that come before the present date in a system prompt."""
    relative_days: dict[str, Phrases]
    """By the number of days from today."""
    not_relative_days: Phrases
    """Phrases in which one of those words names no day, such as "por la mañana"."""
    time_zones: dict[str, Phrases]
    """By the zone's IANA name, or its offset."""
    local_time: Phrases
    """Phrases for the time of a city, whose name goes in the place of `CITY`."""
