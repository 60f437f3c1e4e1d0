"""The events of a streamed text."""

from hypothesis import given
from hypothesis import strategies as st
from support.events import applied

from groundwire_services.generator.streaming.stable_prefix import plain
from groundwire_services.router.output.text_deltas import events_between

TEXTS = st.lists(st.sampled_from(["It ", "is ", "5,000", "500", ". ", "🙂", "\n", "é"])).map(
    "".join
)


@given(st.lists(TEXTS))
def test_applying_the_events_gives_each_text_in_turn(texts):
    shown = ""
    for text in texts:
        shown = applied([event.model_dump() for event in events_between(shown, text)], shown)
        assert shown == text


def test_only_the_wrong_words_are_retracted():
    [event] = events_between("🙂 It takes 5,000 hours.", "🙂 It takes 500 hours.")
    assert (event.start, event.end, event.replacement) == (11, 16, "500")


def test_no_cut_makes_a_sentence_look_finished_that_is_not():
    text = (
        "Dr. Roux paid 3.5 euros, e.g. for tea. [1] Then he left.\n\n1. Open it.\n2. Shut it now."
    )
    finished = {text[: plain(text[:cut]).finished][-8:] for cut in range(len(text) + 1)}
    assert finished == {"", "tea. [1]", "he left.", "Open it."}
