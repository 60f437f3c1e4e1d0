import json

import pytest
from hypothesis import given, settings
from support.answers import answers

from groundwire_contracts import Source
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.reading import read_passages
from groundwire_services.verifier.verify import pair_of


def passages(text):
    found = read_passages(Source(id="1", text=text))
    return [(passage.topic, passage.text, passage.as_evidence().quote) for passage in found]


def test_a_record_becomes_statements_that_quote_their_fields():
    record = """{"name": "Caf\\u00e9", "hours": {"Monday": "9:0-17:30"},
                 "petsAllowed": false, "wifi": null}"""
    assert passages(record) == [
        ("Café", "name: Café.", '"name": "Caf\\u00e9"'),
        ("Café", "hours monday: 9:00 am-5:30 pm.", '"Monday": "9:0-17:30"'),
        ("Café", "pets allowed: no.", '"petsAllowed": false'),
        ("Café", "wifi: unknown.", '"wifi": null'),
    ]


def test_each_object_of_a_list_keeps_its_own_name():
    printed = "[{'price': 10, 'name': 'Basic'}, {'price': 25, 'name': 'Pro'}]"
    assert [found[:2] for found in passages(printed) if "price" in found[1]] == [
        ("Basic", "price: 10."),
        ("Pro", "price: 25."),
    ]


@pytest.mark.parametrize("text", ["[1] The van is red.", '{"cut": "short', "{not json}"])
def test_what_only_looks_like_a_record_is_prose(text):
    assert [quote for _, _, quote in passages(text)] == [text]


def test_a_table_cell_is_read_with_its_row_and_header():
    cell = passages("| Model | Load |\n|---|---|\n| A10 | 250 kg |")[-1]
    assert cell == ("model A10", "load: 250 kg.", "| A10 | 250 kg |")


def test_a_window_joins_facts_from_far_apart_in_long_sources():
    filler = " ".join(f"Note {number} is about shelves and paperwork." for number in range(3000))
    texts = [f"Lena manages the Bristol plant. {filler}", f"{filler} Bristol makes gearboxes."]
    index = SourceIndex([Source(id=str(at), text=text) for at, text in enumerate(texts)])
    [claim] = extract_claims("Lena manages a plant that makes gearboxes.")
    window = pair_of(claim.statement, index).window
    assert [passage.text for passage in window.passages[:2]] == [
        "Lena manages the Bristol plant.",
        "Bristol makes gearboxes.",
    ]
    assert len(window.passages) < 12


@settings(derandomize=True, database=None, deadline=None)
@given(answers)
def test_every_quote_is_a_slice_of_its_source(text):
    for source in (text, json.dumps({"a": [text * 9, {"b": text}]})):
        for passage in read_passages(Source(id="1", text=source)):
            evidence = passage.as_evidence()
            assert evidence.quote.strip()
            assert source[evidence.start : evidence.end] == evidence.quote


def test_a_number_gets_its_unit_from_its_key_or_its_neighbour():
    text = '// saved\n{"weight_kg": 2.5, "total": 84.5, "limit": Infinity, "currency": " EUR"}'
    facts = [passage.text for passage in read_passages(Source(id="1", text=text))]
    assert facts[:3] == ["weight: 2.5 kg.", "total: 84.5 EUR.", "limit: Infinity."]
