"""A follow-up stays on its subject, whatever the reranker makes of other passages."""

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.retriever.follow_ups import EarlierExchange

TEXTS = [
    "Fill the kettle with vinegar to descale it.",
    "Leave it to stand for 40 minutes, and then rinse it.",
    "The warranty lasts for two years.",
    "You should descale the kettle every month.",
    "The spare lid costs $9 in the shop.",
]
ANSWERED, NEXT, WARRANTY, ELSEWHERE, LID = (
    Passage(source="a.md", title="Manual", text=text, start=0, position=at, relevance=at)
    for at, text in enumerate(TEXTS)
)
EARLIER = EarlierExchange("How do I descale the kettle?", near=[ANSWERED, NEXT])


def kept(question):
    passages = EARLIER.on_its_subject(question, [LID, ELSEWHERE, WARRANTY, NEXT, ANSWERED])
    return {passage.text for passage in passages}


def test_a_duration_of_something_else_is_dropped():
    on_subject = {ANSWERED.text, NEXT.text, ELSEWHERE.text}
    assert kept("for how long (descale the kettle)?") == on_subject


def test_a_follow_up_that_names_a_new_subject_may_leave_the_old_one():
    assert LID.text in kept("what does a spare lid cost (descale the kettle)?")


def test_the_near_chunks_replace_the_last_ones_found_and_are_graded_once():
    assert EARLIER.among([ELSEWHERE, WARRANTY, LID], []) == [ELSEWHERE, ANSWERED, NEXT]
    assert EARLIER.among([NEXT, LID], [ANSWERED.key]) == [NEXT, LID]
