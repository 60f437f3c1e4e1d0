"""The names of months and weekdays."""

from .patterns import fold
from .values import Language

MONTHS: dict[Language, tuple[str, ...]] = {
    "en": (
        *("January", "February", "March", "April", "May", "June", "July"),
        *("August", "September", "October", "November", "December"),
    ),
    "fr": (
        *("janvier", "février", "mars", "avril", "mai", "juin", "juillet"),
        *("août", "septembre", "octobre", "novembre", "décembre"),
    ),
}
WEEKDAYS: dict[Language, tuple[str, ...]] = {
    "en": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    "fr": ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"),
}
SHORT_MONTHS = {
    **{name[:3]: month for month, name in enumerate(MONTHS["en"], 1) if name != "May"},
    "janv": 1,
    "févr": 2,
    "fév": 2,
    "avr": 4,
    "juil": 7,
    "Sept": 9,
    "déc": 12,
}

MONTH_NUMBERS = {
    **{fold(name): month for name, month in SHORT_MONTHS.items()},
    **{fold(name): month for names in MONTHS.values() for month, name in enumerate(names, 1)},
}
WEEKDAY_NUMBERS = {fold(name): day for names in WEEKDAYS.values() for day, name in enumerate(names)}
