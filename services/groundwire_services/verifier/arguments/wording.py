"""The words that the check of tool calls looks for, from each language's `arguments.toml`."""

from dataclasses import dataclass

from groundwire_shared.lang import Phrases, load_active, load_all


@dataclass(frozen=True)
class _Keys:
    ids: Phrases  # end a key whose value names a record, whatever it looks like
    codes: Phrases  # the same, but the value may also be common knowledge, such as a country's code
    only_with_digits: Phrases  # those of `codes` that may also hold a word, such as `DESCENDING`
    first_nouns: Phrases  # those of `ids` and `codes` that may open a key, as in `id_client`
    placeholders: Phrases  # values that need no source, such as `me`
    made_up: Phrases  # in a key whose value the caller is meant to make up
    money: Phrases
    totals: Phrases  # are an amount alone or at the end of a key, unlike in `total_pages`
    debts: Phrases  # label money in a record, though as an argument's key `due` is often a date
    rates: Phrases  # those of `money` whose value may be a percentage
    quantities: Phrases
    not_amounts: Phrases  # make a setting of an amount, as in `price_level`
    recipients: Phrases
    destinations: Phrases  # are a recipient only for a tool with one of the `sending` verbs
    sending: Phrases
    moving: Phrases  # are `sending` verbs only in a call with an amount
    ends: Phrases  # in the key of a range's end
    phones: Phrases


@dataclass(frozen=True)
class _Prose:
    shares: dict[str, Phrases]  # by the factor that they stand for
    shifts: dict[str, Phrases]  # by the number of days from a date that was spoken of
    periods: dict[str, Phrases]  # near today, by their length in months; 0 is a week
    short_weekdays: dict[str, Phrases]  # from 0 for Monday; case matters
    ranges: Phrases  # in a sentence with two dates, make the days between them fit too
    nights: Phrases


@dataclass(frozen=True)
class _Wording:
    keys: _Keys
    prose: _Prose


# A key is too short to tell its language, which need not be that of the conversation.
KEYS = load_all(_Wording, "arguments").keys
WORDING = load_active(_Wording, "arguments")
