"""The words that the verifier's rules look for, from each language's `verifier.toml`."""

from dataclasses import dataclass

from groundwire_shared.lang import Pattern, Phrases, load_active


@dataclass(frozen=True)
class _Wording:
    # Sentences
    clause_joints: Phrases
    comparisons: Pattern  # stands between two subjects
    that: Phrases  # follow a reporting verb
    my: Phrases  # open a sentence of the user's
    your: Phrases  # take the place of `my` when the assistant repeats that sentence
    speech_verbs: Phrases
    recommending: Phrases  # turn an act into advice, and add nothing else
    needs_context: Phrases  # open a sentence that cannot be quoted alone; case matters
    limit_openers: Phrases  # open a phrase such as "For adults,"; case matters
    route_from: Phrases
    route_to: Phrases
    towards: Phrases  # follow the name of an origin

    # Amounts
    days: Phrases
    difference: Pattern  # calls for a subtraction
    product: Pattern  # calls for a multiplication
    before_factor: Phrases  # call for a multiplication between a word and a number
    number_of: Phrases
    per: Phrases
    articles_for_per: Phrases  # as in "$5 a day"
    implied_divisors: Phrases  # go without saying after `per`
    definite: Phrases  # make a name of an amount: "the $10 plan"
    divisors: dict[str, Pattern]  # only those without which an amount means something else

    # Keys and values of records
    yes_and_no: dict[str, str]  # each word for yes, with its opposite
    name_keys: tuple[str, ...]
    success_keys: tuple[str, ...]
    status_keys: tuple[str, ...]
    error_keys: tuple[str, ...]
    plural_endings: tuple[str, ...]  # of a key that counts things
    possibility_endings: tuple[str, ...]  # as in `refundable`
    minor_units: tuple[str, ...]  # hundredths of a currency
    unit_words: tuple[str, ...]  # may end a key
    unit_abbreviations: dict[str, str]  # may end a key; each with the unit's usual spelling


# Of all active languages together, because a claim and its evidence may differ in language.
WORDING = load_active(_Wording, "verifier")
