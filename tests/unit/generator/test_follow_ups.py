import pytest

from groundwire_services.generator.query.follow_ups import make_standalone


@pytest.mark.parametrize(
    ("previous", "question", "alone"),
    [
        ("What does E1 mean on the X2?", "And E3?", "What does E3 mean on the X2?"),
        ("What does the belt cost?", "What about the fan?", "What does the fan cost?"),
        ("What is X2?", "And the price?", "the price of X2?"),
        ("How often is the fan cleaned?", "Is it covered?", "Is the fan covered?"),
        ("Where is the X2's fuse?", "What are its sizes?", "What are X2's sizes?"),
        ("Quel est le prix du filtre ?", "Combien pèse-t-il ?", "Combien pèse le filtre ?"),
        ("Que coûte la sonde ?", "Faut-il la changer ?", "Faut-il changer la sonde ?"),
    ],
)
def test_a_follow_up_is_filled_in(previous, question, alone):
    assert make_standalone(question, previous) == alone


@pytest.mark.parametrize(
    "question",
    [
        "How do I clean the filter when it is blocked?",
        "Is it safe to drink water from the boiler?",
        "Who wrote Hamlet?",
        "Comment vider le cendrier ?",
        "Que se passe-t-il en hiver ?",
    ],
)
def test_any_other_question_is_left_alone(question):
    for previous in ("What does the belt cost?", "Que coûte la sonde ?", "?"):
        assert make_standalone(question, previous) == question


@pytest.mark.parametrize(
    ("previous", "question", "alone"),
    [
        ("How do I descale the P40?", "and for how long?", "for how long (descale the P40)?"),
        ("for how long (descale the P40)?", "And how often?", "how often (descale the P40)?"),
        ("Comment purger un radiateur ?", "Et quand ?", "quand (purger un radiateur)?"),
    ],
)
def test_a_follow_up_carries_the_earlier_action_and_its_object(previous, question, alone):
    assert make_standalone(question, previous) == alone
