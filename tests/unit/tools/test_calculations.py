"""From a sentence to an expression, and through the calculator's three walls."""

import sys

import pytest

from groundwire_services.tools.calculator.sandbox import evaluate, evaluate_in_child
from groundwire_services.tools.errors import BadArgumentError
from groundwire_services.tools.registry import ToolRegistry, parse_arguments
from groundwire_shared.calculations import calculation_asked, calculations_in
from groundwire_shared.sandbox import Bounds, ChildFailedError, run_confined
from groundwire_shared.settings import Settings
from groundwire_shared.text.aligned import plain_text


@pytest.mark.parametrize(
    ("text", "expression", "claimed"),
    [
        ("17x23=381", "17 * 23", "381"),
        ("2024 - 1999 = 25", "2024 - 1999", "25"),
        ("Two to the power of 10 is about 1,000.", "2 ** 10", "1,000"),
        ("30 is 15% of 200.", "(15 / 100) * 200", "30"),
        ("20% off $50 is $40.", "(1 - (20 / 100)) * 50", "$40"),
        ("30 out of 200 is 15%.", "(30 / 200) * 100", "15%"),
        ("From 100 to 80 is a 20% drop.", "(100 - 80) / 100 * 100", "20%"),
        ("So 5 km is 3.1 miles.", "5 km in miles", "3.1 miles"),
        ("1,5 km font 1 500 m.", "1.5 kilometer in meter", "1 500 m"),
        (
            "2024-03-01 is 60 days after 2024-01-01.",
            "days from 2024-01-01 to 2024-03-01",
            "60 days",
        ),
        ("The sum of 17 and 25 is 43.", "17 + 25", "43"),
        ("A 15% tip on $80 is $14.", "(15 / 100) * 80", "$14"),
        ("First, 12 × 12 = 145.", "12 * 12", "145"),
        ("A mile is 1.9 km.", "1 mile in km", "1.9 km"),
        ("There are 5,000 feet in a mile.", "1 mile in feet", "5,000 feet"),
        ("42.195 km (30 miles).", "42.195 km in miles", "30 miles"),
        ("From 1990 to 2020 is 30 years.", "2020 - 1990", "30 years"),
    ],
)
def test_a_stated_calculation(text: str, expression: str, claimed: str) -> None:
    [found], is_all = calculations_in(text, "en")
    assert (found.expression, found.claimed.text, is_all) == (expression, claimed, True)


@pytest.mark.parametrize(
    "text",
    [
        "On Mars, 1 year is 687 days.",
        "The 10 kg bag is 2 kg heavier.",
        "10-20 is 3.",
        "200 + 15% = 230",
        "5 km + 300 m = 5.3 km",
        "2 of 5 are 3.",
        "17 divided by 5 is 3, with a remainder of 2.",
        "In binary 1 + 1 = 10",
        "Half of 10 + 10 = 15",
        "-2 squared is 4.",
        "2 m × 3 m = 6 m",
        "50% + 25% = 0.75",
        "There are 5 business days between 1 March 2024 and 8 March 2024.",
        "There are 61 days between 03/05/2024 and 05/05/2024.",
    ],
)
def test_what_could_mean_something_else_is_left_alone(text: str) -> None:
    assert calculations_in(text, "en") == ([], False)


def test_a_right_sum_does_not_speak_for_the_rest_of_its_sentence() -> None:
    found, is_all = calculations_in("Delivery is free because 3 x $20 = $60.", "en")
    assert (len(found), is_all) == (1, False)


def test_a_power_is_no_emphasis() -> None:
    text = "**2**3 = 8**, and 2 ** 4 is **16**."
    assert plain_text(text, 0, len(text)) == "2**3 = 8, and 2 ** 4 is 16."


@pytest.mark.parametrize(
    ("question", "expression"),
    [
        ("What is 17*23?", "17 * 23"),
        ("How many miles are there in 5 km?", "5 km in miles"),
        ("Combien font 6 fois 7 ?", "6 * 7"),
        ("What is the P40?", None),
    ],
)
def test_a_question(question: str, expression: str | None) -> None:
    assert calculation_asked(question, "en") == expression


async def calculated(**arguments) -> str:
    registry = ToolRegistry(Settings())
    async with registry.session() as session:
        tool = registry["calculator"]
        [evidence] = await session.call(tool, parse_arguments(tool.input, arguments))
    return evidence.quote.rpartition(" = ")[2]


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("0.1 + 0.2", "0.3"),
        ("2^64", "18446744073709551616"),
        ("(90 + 10) °C to °F", "212 °F"),
        ("months from 2024-01-31 to 2025-01-31", "12 months"),
    ],
)
async def test_results(expression: str, result: str) -> None:
    assert await calculated(expression=expression) == result


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"expression": 5}, "expression: input should be a valid string"),
        ({"expr": "5"}, "unknown argument 'expr'.*it takes expression"),
        ({"expression": "5 kg in miles"}, "cannot be converted"),
        ({"expression": "5 km in 9**9**9"}, "no unit"),
        ({"expression": "days from today to 2024-01-01"}, "as in 2024-03-01"),
        ({"expression": "9**9**9"}, "too large"),
        ({"expression": "1e999"}, "too large"),
        ({"expression": "1/0"}, "divides by zero"),
    ],
)
async def test_a_bad_argument_says_what_to_change(arguments, advice: str) -> None:
    with pytest.raises(BadArgumentError, match=advice):
        await calculated(**arguments)


@pytest.mark.parametrize(
    "code", ["open('x')", "(1).real", "'a' * 9", "[1][0]", "lambda: 1", "1 << 99"]
)
async def test_the_syntax_check_allows_only_arithmetic(code: str) -> None:
    with pytest.raises(BadArgumentError, match="use only numbers"):
        await evaluate(code)


async def test_the_child_has_no_built_ins() -> None:
    with pytest.raises(BadArgumentError):
        await evaluate_in_child("len('abc')")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("while True: pass", "processor time"),
        ("print('x' * 10**6)", "output passes"),
        pytest.param(
            "bytearray(2**30)",
            "status 1",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits it."),
        ),
    ],
)
async def test_the_child_has_limits(code: str, cause: str) -> None:
    with pytest.raises(ChildFailedError, match=cause):
        await run_confined([sys.executable, "-c", code], b"", Bounds(1, 600, 2**28, 1000))


async def test_a_child_sees_no_key(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GROUNDWIRE_LLM_KEY", "very-secret")
    code = "import os; print(os.environ)"
    output = await run_confined([sys.executable, "-c", code], b"", Bounds(5, 600, 2**28, 1000))
    assert b"PATH" in output and b"very-secret" not in output
