import pytest

from groundwire_shared.text.dimensions import with_dimensions_named

MOTOR = "It takes 750 W at 230 V."


@pytest.mark.parametrize(
    ("text", "question", "named"),
    [
        (MOTOR, "How many watts?", "It takes 750 W (watts) at 230 V."),
        (MOTOR, "Which voltage?", "It takes 750 W at 230 V (voltage)."),
        (MOTOR, "What does it weigh?", MOTOR),
        ("The voltage is 230 V.", "Which voltage?", "The voltage is 230 V."),
    ],
)
def test_only_the_quantity_that_is_asked_for_is_named(text, question, named):
    assert with_dimensions_named(text, question) == named
