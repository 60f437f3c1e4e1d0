"""The names of months and weekdays. The tables of numbers are keyed by folded name."""

from groundwire_contracts.languages import LANGUAGES
from groundwire_shared.lang import active_languages, by_language

from .patterns import fold
from .wording import DATES, NUMBERS

MONTHS = {code: DATES[code].months for code in LANGUAGES}
MONTH_NUMBERS = by_language(
    lambda: (
        {fold(name): month for name, month in DATES["any"].short_months.items()}
        | {fold(name): at for code in active_languages() for at, name in enumerate(MONTHS[code], 1)}
    )
)
WEEKDAY_NUMBERS = by_language(
    lambda: (
        {fold(name): day for name, day in DATES["any"].other_weekdays.items()}
        | {
            fold(name) + ending: day
            for code in active_languages()
            for day, name in enumerate(DATES[code].weekdays)
            for ending in ("", NUMBERS[code].plural_ending)
        }
    )
)
