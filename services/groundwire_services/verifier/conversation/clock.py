"""Today's date and the user's time zone, where the conversation gives them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from groundwire_contracts.internal.conversation import Turn
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.quantities import find_values
from groundwire_shared.quantities.dates import Reading, calendar_day
from groundwire_shared.quantities.values import Date
from groundwire_shared.quantities.zones import find_zone

_REACH = 60
"""How many characters after "today" may hold its date."""
_MOST_PASSAGES = 400


@dataclass(frozen=True)
class Clock:
    today: date | None = None
    zone: tzinfo | None = None

    def relative_days(self, text: str) -> Iterator[Date]:
        """Words such as "tomorrow", as the dates that they stand for."""
        others = [phrase.span() for phrase in ANY.not_relative_days.regex.finditer(text)]
        found = [
            (word.start(), -word.end(), int(days))
            for days, words in (ANY.relative_days.items() if self.today else ())
            for word in words.regex.finditer(text)
            if not any(start <= word.start() < end for start, end in others)
        ]
        done = 0
        for start, negated_end, days in sorted(found):
            if self.today and start >= done:
                day, done = self.today + timedelta(days), -negated_end
                reading: Reading = {"year": day.year, "month": day.month, "day": day.day}
                yield Date("date", start, done, text[start:done], "en", (reading,), {})


def read_clock(passages: Sequence[SourcePassage], turns: Sequence[Turn]) -> Clock:
    instructions = [turn.text for turn in turns if turn.role == "system"]
    fields = (p.text for p in passages[:_MOST_PASSAGES] if p.label in ANY.today_labels)
    days = (day for text in (*instructions, *fields) for day in _todays(text))
    return Clock(next(days, None), next(filter(None, map(find_zone, instructions)), None))


def _todays(text: str) -> Iterator[date]:
    for label in ANY.today_labels.regex.finditer(text):
        for value in find_values(text[label.end() : label.end() + _REACH].partition("\n")[0]):
            if isinstance(value, Date) and (day := calendar_day(value.readings[0])):
                yield day
