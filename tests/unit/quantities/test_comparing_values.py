"""Each phrase stands for its first value. "fr:" marks French, and "last:" picks the last value."""

from decimal import Decimal

import pytest

from groundwire_contracts.languages import Language
from groundwire_shared.quantities import (
    Value,
    agrees,
    comparable,
    derivable,
    find_values,
    in_text,
    rewrite,
)
from groundwire_shared.quantities.conversion import convert
from groundwire_shared.quantities.units import ALL_UNITS


def value(phrase: str) -> Value:
    index = -1 if phrase.startswith("last:") else 0
    phrase = phrase.removeprefix("last:")
    language: Language = "fr" if phrase.startswith("fr:") else "en"
    return find_values(phrase.removeprefix("fr:"), language)[index]


def rows(table: str) -> list[tuple[str, ...]]:
    return [tuple(cell.strip() for cell in row.split("|")) for row in table.strip().splitlines()]


SAME = """
    3400 dollars | $3,400.00
    fr:3 400,5 | 3,400.5
    fr:1.234 | 1,234
    fr:1,234 | 1.234
    fr:−2,5 % | -2.5%
    twelve million euros | €12,000,000
    fr:douze millions d'euros | 12M EUR
    fr:quatre-vingt-dix-neuf | ninety-nine
    a hundred and five | 105
    1.5bn | 1,500 million
    3k | 3000
    ½ | 1/2
    half of them | 50%
    half an hour | 30 minutes
    two and a half years | 30 months
    a dozen | 12
    Q3 | the third quarter
    the third | fr:3e
    between 5 and 7 days | 120 hours
    $3-5 million | $3,000,000
    last:$10-15 | 15 dollars
    fell by 3% | -3%
    10 km | 6.2 miles
    24 months | 2 years
    100 °C | 212 degrees Fahrenheit
    1 mg | 1000 µg
    5 pounds | £5
    5 pounds | 5 lb
    over 270 | over 270
    March 5, 2024 | 2024-03-05
    fr:1er mars | Mar. 1st
    03/05/2024 | March 5, 2024
    03/05/2024 | fr:3 mai 2024
    Mondays | fr:lundi
    last:2019-20 | 2020
    5:30 p.m. | fr:17h30
    5:30 | 17:30
    noon | 12 pm
    midnight | 0:0-2:0
    9-5 pm | 9:0-17:30
    2-5 pm | 14:00
    fx2041 | FX-2041
    v2.5.1 | 2.5.1
    +33 1 23 45 67 89 | 01.23.45.67.89
    Ann@Example.com | ann@example.com
    https://www.example.org/a/ | EXAMPLE.org/a
"""
FOLLOWS = """
    about 49,000 | 48,712
    $3.1 billion | $3,104 million
    more than 40,000 | 48,712
    fr:moins de 50 km | 20 km
    over 1,000 | over 1,040
    2024 | 2024-03-05
    March 2024 | March 5, 2024
    Tuesday | 2024-03-05
    the 1990s | 1994
    17:26 | 17:26:19
"""
CONTRADICTS = """
    500 hours | 480 hours
    50 mg | 54 mg
    3 kg | 3.4 kg
    about 100 | 140
    around 1950 | 1952
    over 300 | over 270
    over 200 | over 270
    under 270 | over 270
    more than 500 | 500
    up to 30 days | 14 days
    50 mg | 50 µg
    5 mW | 5 MW
    45 lb-ft | 45 Nm
    5 °C | -5 °C
    $5 | €5
    5% | 5 percentage points
    1950 | 1889-03-31
    March 5, 2024 | 2023
    9 pm | 9:0-17:30
    FX-2014 | FX-2041
    555-0132 | 555-0133
    example.org/A | example.org/a
"""
UNRELATED = """
    1950 | 12
    5 kg | 5 km
    3rd | 4
    12 | $13
    March 5, 2024 | 2024
    March 5 | March 2024
    1994 | the 1990s
    Monday | March 5
    FX-2041 | v2.5.1
"""
REWRITES = """
    $45 | $22.31 | $22.31
    45 dollars | $22.31 | 22.31 dollars
    45 lb-ft | 45 Nm | 45 Nm
    400 kg | 250 | 250 kg
    €5 | $7 | $7
    1 year | 3 years | 3 years
    30-day | 2 weeks | 2-week
    Three | two | Two
    $2-5 million | $3 million | $3
    fr:trois ans | two years | 2 ans
    fr:trois ans | 18 months | 18 mois
    fr:une demi-heure | 2 hours | 2 heures
    fr:3 % | 2.5% | 2,5 %
    fr:douze millions d'euros | €500 | 500 euros
    fr:3e | the second | 2e
    Q3 | the second quarter | Q2
    1950 | 1889-03-31 | 1889
    March 5th, 2024 | 2023-04-02 | April 2nd, 2023
    fr:5 mars | August 1, 2020 | 1er août
    2024-03-05 | April 2, 2023 | 2023-04-02
    Mondays | fr:mardi | Tuesdays
    6 pm | 17:30 | 5:30 pm
    fr:à 18h | 5:30 pm | 17h30
    FX-2014 | FX-2041 | FX-2041
"""


@pytest.mark.parametrize(("one", "other"), rows(SAME))
def test_two_spellings_of_one_value_agree(one: str, other: str) -> None:
    assert agrees(value(one), value(other))
    assert agrees(value(other), value(one))


@pytest.mark.parametrize(("loose", "precise"), rows(FOLLOWS))
def test_agreement_is_directional(loose: str, precise: str) -> None:
    assert agrees(value(loose), value(precise))
    assert not agrees(value(precise), value(loose))


@pytest.mark.parametrize(("claimed", "stated"), rows(CONTRADICTS))
def test_contradictions(claimed: str, stated: str) -> None:
    assert comparable(value(claimed), value(stated))
    assert not agrees(value(claimed), value(stated))


@pytest.mark.parametrize(("claimed", "stated"), rows(UNRELATED))
def test_values_that_say_nothing_of_each_other(claimed: str, stated: str) -> None:
    assert not comparable(value(claimed), value(stated))
    assert not agrees(value(claimed), value(stated))


@pytest.mark.parametrize(("claimed", "stated", "expected"), rows(REWRITES))
def test_rewrite(claimed: str, stated: str, expected: str) -> None:
    assert rewrite(value(claimed), value(stated)) == expected


@pytest.mark.parametrize(
    "dimension", sorted({unit.dimension for unit in ALL_UNITS} - {"money", "percentage"})
)
def test_every_unit_converts_within_its_dimension(dimension: str) -> None:
    first, *others = (unit for unit in ALL_UNITS if unit.dimension == dimension)
    assert all(convert(Decimal(1), unit, first) for unit in others)


@pytest.mark.parametrize(
    ("claimed", "source", "expected"),
    [
        ("7", "3 cats and 4 dogs", True),
        ("8", "3 cats and 4 dogs", False),
        ("7 kg", "3 km and 4 km", False),
        ("100", "10, 20, 30, 40", True),
        ("90 minutes", "1 hour and 30 minutes", True),
        ("$360", "$30 a month for 12 months", True),
        ("$80", "$100, less 20%", True),
        ("25%", "from 80 to 100", True),
        ("33%", "4 of 12", True),
        ("3 percentage points", "from 5% to 8%", True),
        ("46 years", "opened in 1932, widened in 1978", True),
        ("10 days", "2024-02-25 to 2024-03-06", True),
        ("more than 5", "30 cats and 40 dogs", False),
    ],
)
def test_derivable(claimed: str, source: str, expected: bool) -> None:
    assert derivable(value(claimed), find_values(source)) is expected


@pytest.mark.parametrize(
    ("claimed", "text", "expected"),
    [
        ("FX-20", "Use fx-20.", True),
        ("FX-20", "Use FX-2041, FX-20-B or AFX-20.", False),
        ("A10", "a 10 kg load", False),
        ("+1 415 555 0132", "Call (415) 555-0132.", True),
        ("(415) 555-0132", "Call (415) 555-0133.", False),
        ("ann@example.com", "Ask ANN@example.com.", True),
        ("ann@example.com", "jo.ann@example.com or ann@example.com.au", False),
        ("example.org/manual.pdf", r'{"url": "https:\/\/www.example.org\/manual.pdf"}', True),
        ("example.org/manual.pdf", "See example.org/manual.pdf.", True),
        ("example.org/manual.pdf", "example.org/manual.pdf.bak", False),
        ("example.org/manual.pdf", "example.org/Manual.pdf", False),
        ("example.org/docs", "example.org/docs/a or my.example.org/docs", False),
        ("![x](img/a.png)", "![y](./img/a.png)", True),
        ('"It\'s a first step."', "it’s a  first\nstep, he said", True),
        ('"a first … forward"', "a first step forward", True),
        ('"forward … a first"', "a first step forward", False),
        ('"a first step"', "a first stepping stone", False),
    ],
)
def test_in_text(claimed: str, text: str, expected: bool) -> None:
    assert in_text(value(claimed), text) is expected
