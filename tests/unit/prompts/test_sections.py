from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundwire_shared.prompts.asking import WRITE_LIVE, LiveDraft
from groundwire_shared.prompts.replies import read_reply
from groundwire_shared.prompts.sections import Splitter, sections_of

TAGS = [f"<{slash}{name}>" for slash in ("", "/") for name in ("thinking", "action", "answer")]
REPLIES = st.lists(st.sampled_from([*TAGS, "<", "</", "</ans", "wer>", " ", "\n", "a🙂"])).map(
    "".join
)


def split(chunks) -> tuple[list, bool]:
    """Each character with its section."""
    splitter, deltas = Splitter(), []
    for chunk in chunks:
        deltas += splitter.feed(chunk)
        assert len(splitter.held_back) < len("</thinking>")
    deltas += splitter.end()
    return [(section, c) for section, text in deltas for c in text], splitter.is_malformed


@given(REPLIES, st.lists(st.integers(0, 200)))
def test_it_does_not_matter_where_a_reply_is_cut(reply, cuts):
    chunks = [reply[a:b] for a, b in pairwise([0, *sorted(cuts), None])]
    assert split(chunks) == split([reply]) == split(reply)


def test_every_chunking_of_one_reply():
    first, reply = "<answer", "><</answer>x"
    for cuts in product([False, True], repeat=len(reply)):
        chunks = (first + "".join("|" * cut + c for cut, c in zip(cuts, reply, strict=True))).split(
            "|"
        )
        assert split(chunks) == ([("answer", "<"), ("answer", "x")], True)


@pytest.mark.parametrize(
    ("reply", "thinking", "answer"),
    [
        ("<thinking> Hm </thinking>\n<answer>1 < 2 <b></answer>\n", "Hm", "1 < 2 <b>"),
        ("<answer>Never closed </an", "", "Never closed </an"),
        ("No tags.", "", "No tags."),
        ("<thinking>Hm. <answer>So.</answer>", "", "Hm. So."),
        ("Well: <answer>So.</answer>", "", "Well: So."),
        ("<ans", "", "<ans"),
    ],
)
def test_a_malformed_reply_falls_back_to_its_whole_text(reply, thinking, answer):
    assert sections_of(reply) == {"thinking": thinking, "action": "", "answer": answer}


def test_a_prompt_can_ask_for_tags():
    assert (WRITE_LIVE.schema, "<action>" in WRITE_LIVE.system) == ({}, True)
    assert not read_reply("<action>refuse</action><answer>No.</answer>", LiveDraft).is_answerable
