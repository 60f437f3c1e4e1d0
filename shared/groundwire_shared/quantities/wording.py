"""What a language's `numbers`, `units`, `dates` and `times` files have to give.

Each table below holds every language, and their union under "any". What differs in meaning between
languages (a decimal mark, "billion", the order of a date) is read in the text's own. Names of
months and the words around a figure are read in any: a cell or a field is too short to tell its
language, and a French date often stands in an English record.
"""

from dataclasses import dataclass

from groundwire_shared.lang import LANGUAGES, Pattern, Phrases, load

from .values import Hedge


@dataclass(frozen=True)
class NumberWording:
    """How a language writes amounts."""

    decimal_mark: str
    group_mark: str
    ordinal_endings: Phrases
    written_ordinals: dict[str, str]  # the ending, by the first pattern that the digits match
    minus: Phrases
    scales: dict[str, int]
    not_after_a_scale: Phrases  # "mille marin" is a unit
    plural_ending: str
    plural_starts_at_two: bool
    plurals: Phrases
    not_plurals: Phrases
    words: Phrases  # the words that can open a number
    later_words: Phrases  # the words that can only continue one
    article_before_scale: Pattern  # "a dozen"
    article_before_words: Pattern  # "a hundred and five"
    read_as: dict[str, str]  # the number word that an article stands for
    ambiguous: Phrases  # numbers only before a scale or a unit
    ambiguous_counts: Phrases  # those of them that are also numbers before a plural
    vague_units: Phrases  # "une seconde" counts nothing
    not_numbers: Pattern  # a number word with the words before it, in lower case without accents
    ends_in_a_unit: Pattern  # likewise: "a thirty-second" clip, unlike "the thirty-second" king
    before_a_rank: Phrases
    not_after_a_rank: Phrases  # "third party"
    fractions: Pattern
    numerators: dict[str, int]  # 1 unless listed
    denominators: dict[str, int]  # 2 unless listed
    parts: Phrases  # fractions that can name a part, as in "the second half"
    before_a_part: Phrases
    and_a_half: Pattern
    hyphenated: tuple[str, ...]  # number words that take a hyphen before a unit
    range_links: Phrases
    between: Phrases
    and_words: Phrases
    hedges_before: dict[Hedge, Phrases]
    hedges_after: dict[Hedge, Phrases]
    decreases: Phrases
    not_codes: Phrases  # "mid-2020" is no part number
    set_phrases: Phrases  # digits that state no value
    cited_parts: Phrases  # "passage 2 states"
    citing_verbs: Phrases


@dataclass(frozen=True)
class UnitWording:
    """How a language writes the units of `unit_symbols.toml`."""

    names: dict[str, str]  # the usual one first; "~" marks a plural ending inside a name
    symbols: dict[str, Phrases]
    irregular_plurals: dict[str, str]
    invariable: Phrases
    not_units: Pattern  # "second half"
    links: Phrases  # between a scale and a unit: "deux millions d'euros"
    scale_nouns: Pattern  # the endings of the scales that need a link
    written_links: dict[str, str]  # the link, by the first pattern that the unit matches


@dataclass(frozen=True)
class DateWording:
    """How a language writes dates."""

    months: tuple[str, ...]
    short_months: dict[str, int]
    weekdays: tuple[str, ...]  # from Monday
    month_comes_first: bool  # the likelier reading of 03/05/2024
    day_endings: Phrases
    first_day: Phrases
    only_first_day_is_ordinal: bool
    before_a_day: Phrases  # "March the 5th"
    of_words: Phrases  # "5th of March"
    range_links: Phrases
    after_a_range: Phrases  # after any other word, the 7 of "March 5 and 7" is a count
    decade: Pattern  # `YEAR` stands for the four digits
    ambiguous_months: Phrases  # alone, these are months only after `before_a_month`
    before_a_month: Phrases
    after_a_first_name: Pattern  # "from April Jones"
    not_months_alone: Phrases  # case matters
    not_months_without_year: Phrases  # case matters
    before_a_year: Phrases
    years_qualify_nouns: bool  # "2019 results"


@dataclass(frozen=True)
class TimeWording:
    """How a language writes times of day."""

    has_24_hours: bool  # whether a bare 5:30 is in the morning
    hour_marks: Phrases  # "14 h 30"
    written_hour_mark: str
    morning: Phrases
    afternoon: Phrases
    full_hour: Phrases
    noon: Phrases  # case matters
    midnight: Phrases  # case matters
    range_links: Phrases
    before_an_hour: Phrases  # make a time of "5 h", which alone is a duration
    before_a_duration: Phrases  # or before a ratio
    after_a_duration: Pattern


NUMBERS = {code: load(NumberWording, "numbers", code) for code in (*LANGUAGES, "any")}
UNITS = {code: load(UnitWording, "units", code) for code in (*LANGUAGES, "any")}
DATES = {code: load(DateWording, "dates", code) for code in (*LANGUAGES, "any")}
TIMES = {code: load(TimeWording, "times", code) for code in (*LANGUAGES, "any")}
