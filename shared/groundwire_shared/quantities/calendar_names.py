"""The names of months and weekdays. The tables of numbers are keyed by folded name."""

from groundwire_contracts.languages import LANGUAGES

from .patterns import fold
from .wording import DATES, NUMBERS

MONTHS = {code: DATES[code].months for code in LANGUAGES}
MONTH_NUMBERS = {
    **{fold(name): month for name, month in DATES["any"].short_months.items()},
    **{fold(name): month for names in MONTHS.values() for month, name in enumerate(names, 1)},
}
WEEKDAY_NUMBERS = {
    fold(name) + ending: day
    for code in LANGUAGES
    for day, name in enumerate(DATES[code].weekdays)
    for ending in ("", NUMBERS[code].plural_ending)
}
