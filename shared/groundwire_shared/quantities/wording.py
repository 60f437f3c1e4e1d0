"""What a language's `numbers`, `units`, `dates` and `times` files have to give.

Each table below holds every language, and the union of the active ones under "any". What differs in
meaning between languages (a decimal mark, "billion", the order of a date) is read in the text's
own. Names of months and the words around a figure are read in any active one: a cell or a field is
too short to tell its language, and a French date often stands in an English record.
"""

from dataclasses import dataclass

from groundwire_shared.lang import LANGUAGES, Pattern, Phrases, load, load_active
from groundwire_shared.lang.files import Topic

from .values import Hedge


@dataclass(frozen=True)
class NumberWording:
    """How a language writes amounts."""

    decimal_mark: str
    group_mark: str
    ordinal_endings: Pattern  # what follows the digits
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
    read_as: dict[str, str]  # what text2num is given for a word that it cannot read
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
    irregular_plurals: dict[str, str]  # by singular; with commas between cases, the usual one first
    invariable: Phrases
    not_units: Pattern  # "second half", "ha sido"
    links: Phrases  # between a scale and a unit: "deux millions d'euros"
    scale_nouns: Pattern  # the endings of the scales that need a link
    written_links: dict[str, str]  # the link, by the first pattern that the unit matches


@dataclass(frozen=True)
class DateWording:
    """How a language writes dates."""

    months: tuple[str, ...]
    short_months: dict[str, int]
    weekdays: tuple[str, ...]  # from Monday
    other_weekdays: dict[str, int]  # "montags"; Monday is 0
    short_date: Pattern  # `day`, `month` and perhaps `year` in digits, as in "03.05."
    year_links: Phrases  # "3 de mayo de 2024"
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
    has_bare_hours: bool  # whether `before_an_hour` alone makes a time of a number: "a las 9"
    after_a_dot: Phrases  # make a time of "14.30"
    not_a_meridiem: Pattern  # the "am" of "um 9 am Montag"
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


def _by_code(schema: type[Topic], topic: str) -> dict[str, Topic]:
    own: dict[str, Topic] = {code: load(schema, topic, code) for code in LANGUAGES}
    return own | {"any": load_active(schema, topic)}


NUMBERS = _by_code(NumberWording, "numbers")
UNITS = _by_code(UnitWording, "units")
DATES = _by_code(DateWording, "dates")
TIMES = _by_code(TimeWording, "times")
