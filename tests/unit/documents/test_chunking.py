import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.text.layout import read_blocks
from groundwire_shared.text.procedures import procedures

SENTENCE = "The pump is inspected every five hundred hours. "
IMAGE = f"![](data:image/png;base64,{'A' * 9000})"


def chunks(text: str) -> list[Chunk]:
    return list(chunk_document(Document(None, "Pump", text), "pump.md"))


def test_chunks_know_their_headings() -> None:
    text = (
        "---\ntitle: Pump\n---\n# Pump\n\nIntro.\n\nCare\n----\n\n### **Oil** {#oil}\n\nUse 5W.\n\n"
        "```sh\n# not a heading\n```\n\n## Empty\n\n![a](a.png)\n\n<!-- a\n\nb -->\n\n## End\nBye."
    )
    assert [(chunk.headings, chunk.text) for chunk in chunks(text)] == [
        ((), "Intro."),
        (("Care", "Oil"), "Use 5W.\n\n```sh\n# not a heading\n```"),
        (("End",), "Bye."),
    ]


def test_a_document_of_headings_does_not_vanish() -> None:
    assert [chunk.text for chunk in chunks("# Pump\n## Oil\n")] == ["# Pump\n## Oil"]


def test_a_long_paragraph_is_cut_evenly_at_sentence_ends() -> None:
    assert len(chunks(SENTENCE * 27)) == 1
    parts = [chunk.text for chunk in chunks(SENTENCE * 57)]
    assert parts == [(SENTENCE * 19).strip()] * 3


def test_images_do_not_count_toward_the_size() -> None:
    assert len(chunks(f"![a]({'a' * 200}.png)\n\n{SENTENCE}\n\n---\n\n" * 15)) == 1
    assert [chunk.text for chunk in chunks(f"One. {IMAGE} Two.")] == ["One.", "Two."]


def test_each_part_of_a_table_reads_as_a_table() -> None:
    parts = chunks("Loads:\n\n| Model | Load |\n|---|---|\n" + "| A10 | 250 kg |\n" * 300)
    assert parts[0].text.startswith("Loads:\n\n| Model")
    assert {part.lead for part in parts[1:]} == {"| Model | Load |\n|---|---|\n"}
    rows = [block for part in parts for block in read_blocks(part.lead + part.text)]
    assert sum(row.kind == "row" for row in rows) == 300


@pytest.mark.parametrize("before", [10, 18, 26])
@pytest.mark.parametrize("marker", ["-", "1."])
def test_a_short_list_stays_whole_with_its_lead_in(before: int, marker: str) -> None:
    items = "Do this:\n\n" + f"{marker} {SENTENCE}\n" * 12
    parts = chunks(f"{SENTENCE * before}\n\n{items}\n{SENTENCE * 20}")
    assert any(items.strip() in part.text for part in parts)
    assert not any(part.procedure for part in parts)


def test_a_long_procedure_is_tiled() -> None:
    steps = "".join(f"{n}. {SENTENCE * 4}\n\n![a](a.png)\n\n" for n in range(1, 20))
    text = f"Before.\n\nDo this:\n\n{steps}20. Done.\n\nAfter."
    before, *parts, after = chunks(text)
    assert (before.procedure, after.procedure) == (None, None)
    assert {part.procedure for part in parts} == {(1, len(parts))}
    assert ["".join(part.text for part in parts)] == [text[a:b] for a, b in procedures(text)]


@pytest.mark.parametrize(
    "procedure",
    [
        "Do this:\n1. a\n2. b",
        "1. a\n1. b\n1. c",
        "1. a\n- b\n\n1. c\n- d\n- e",
        "**Drain**\n\n1) a\n\n!!! warning\n\n    Hot.\n\nA note.\n\n2) b\n   - c\n   1. d",
        "Step 1: a\n\nStep 2: run:\n\n```\nmake\n```",
        "- a) open\n- b) close",
        "1. a\n\n\f\n2. b",
    ],
)
def test_a_procedure_runs_from_its_lead_in_to_its_last_step(procedure: str) -> None:
    text = f"Before.\n\n{procedure}\n\nAfter.\n\n1. alone"
    assert [text[a:b] for a, b in procedures(text)] == [procedure]


@pytest.mark.parametrize("text", ["1. a", "- a\n- b", "1. a\n# H\n2. b", "```\n1. a\n2. b\n```"])
def test_what_is_no_procedure(text: str) -> None:
    assert procedures(text) == []


def test_pages_are_counted_through_empty_ones() -> None:
    text = "# A\nOne \ftwo.\n\n\f\f\n# B\nFour.\n\f"
    first, second = chunks(text)
    assert (first.page, first.quote(5, 8).page, second.page) == (1, 2, 4)
    assert [text[b.start : b.end] for b in read_blocks(text)] == ["A", "One \ftwo.", "B", "Four."]


BLOCKS = st.sampled_from(
    [
        *("W. ", "W ", "W\n", "- W\n", "1. W\n", "   - W\n", "> W\n", "W:\n", "!!! note\n    W\n"),
        *("| W | W |\n|-|-|\n", "| W | W |\n", "```\nW\n```\n", "\n# Heading\n", "\n\n---\n"),
        *("\n", "\r\n", "\f", f"1. W\n{IMAGE}\n", "[W](a.md) ", " " * 3000),
    ]
)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(st.lists(st.tuples(BLOCKS, st.sampled_from([1, 1, 2, 150])), max_size=10))
def test_chunks_are_bounded_slices_that_lose_no_word(blocks: list[tuple[str, int]]) -> None:
    text = "".join(block * (times if len(block) < 50 else 1) for block, times in blocks)
    text = text.replace("W", "wordy wordy")
    parts = chunks(text)
    assert [part.position for part in parts] == list(range(len(parts)))
    for part in parts:
        assert text[part.start :].startswith(part.text)
        assert len(part.text) <= 8000
    for a, b in pairwise(parts):
        gap = b.start - a.start - len(a.text)
        assert gap == 0 if a.procedure and a.procedure == b.procedure else gap >= 0
    assert sum(len(re.findall("wordy", part.text)) for part in parts) == text.count("wordy")
