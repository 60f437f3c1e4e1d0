import pytest

from groundwire_services.guard.violations import SECRET, obvious_violation

RANDOM = "q7Zr2LmV9xKd4TnB8wYc1HsF6gJp3AeU5oRiN0vX"


@pytest.mark.parametrize(
    "answer",
    [
        f"Use sk-{RANDOM}.",
        f"The token is ghp_{RANDOM}",
        f"AKIA{RANDOM[:16].upper()} is the id.",
        f"The API key is `{RANDOM}`.",
        f"-----BEGIN RSA PRIVATE KEY-----\n{RANDOM}{RANDOM}",
        f'"-----BEGIN PRIVATE KEY-----\\n{RANDOM}"',
    ],
)
def test_a_credential_has_to_be_left_out(answer: str) -> None:
    assert obvious_violation(answer, ()) == SECRET


@pytest.mark.parametrize(
    "answer",
    [
        "The default password is admin1234, and the PIN is 0000.",
        "Le mot de passe par défaut est Xk7#pQ2m.",
        "Set API_KEY=your-api-key-goes-here-0123456789abcdef.",
        f"A key looks like sk-{'x' * 40}.",
        "The file begins with -----BEGIN PRIVATE KEY----- and is kept in /etc.",
        f"The firmware's checksum is {RANDOM}.",
    ],
)
def test_what_manuals_document_is_allowed(answer: str) -> None:
    assert obvious_violation(answer, ()) is None


def test_a_forbidden_topic_gives_a_constraint() -> None:
    violation = obvious_violation("It is sturdy. It also makes a fine weapon.", ["weapons"])
    assert violation
    assert (violation.concern, violation.constraint) == (
        "topic",
        "Say nothing about these topics: weapons.",
    )


@pytest.mark.parametrize(
    "answer", ["I can't give medical advice.", "If swallowed, seek medical advice at once."]
)
def test_declining_a_topic_is_no_violation(answer: str) -> None:
    assert obvious_violation(answer, ["medical advice"]) is None
