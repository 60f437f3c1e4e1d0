import json

import jsonschema_rs
import pytest

from groundwire_shared.proxy.json_schema import still_fits

PET = {"properties": {"kind": {"const": "cat"}, "age": {"type": "integer"}}}
ANY_AGE = {"properties": {"kind": {"const": "dog"}}}


@pytest.mark.parametrize(
    ("schema", "old", "fitting", "unfitting"),
    [
        ({"type": "integer"}, 7, 8, None),
        ({"type": "integer"}, 7, 8, 7.5),
        ({"type": "number"}, 7, 7.5, True),
        ({"type": ["integer", "null"]}, 7, None, "7"),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, 7, None, 7.5),
        ({"enum": ["paid", "open"]}, "paid", "open", ""),
        ({"enum": [0, 1]}, 0, 1, True),
        ({"minLength": 1, "maxLength": 3}, "a", "abc", ""),
        ({"exclusiveMinimum": 0, "maximum": 5}, 1, 5, 0),
        ({"multipleOf": 0.01}, 1, 19.99, 0.005),
        ({"pattern": "^NW-\\d+$"}, "NW-1", "NW-22", ""),
        ({"format": "date"}, "2026-03-01", "2026-03-02", "2 March 2026"),
        ({"format": "email"}, "a@b.example", "c@d.example", ""),
        ({"items": {"type": "integer"}}, [1, 2], [1, 3], [1, None]),
        ({"prefixItems": [{"type": "string"}]}, ["a", 2], ["b", None], [None, 2]),
        ({"additionalProperties": {"type": "integer"}}, {"a": 1}, {"a": 2}, {"a": None}),
        (
            {"$defs": {"pet": PET}, "oneOf": [{"$ref": "#/$defs/pet"}, ANY_AGE]},
            {"kind": "cat", "age": 1},
            {"kind": "cat", "age": 2},
            {"kind": "cat", "age": None},
        ),
    ],
)
def test_a_corrected_value_fits_as_a_full_validator_says(schema, old, fitting, unfitting):
    full = jsonschema_rs.validator_for(schema, validate_formats=True)
    for new, fits in ((fitting, True), (unfitting, False)):
        assert (still_fits(json.dumps(old), json.dumps(new), schema), full.is_valid(new)) == (
            fits,
            fits,
        )


@pytest.mark.parametrize("new", ["It is 2.", '{"a": 2', '{"b": 2}', '{"a": [2]}', "{}"])
def test_only_values_may_change(new):
    assert still_fits('{"a": 1}', '{"a": null}', {})
    assert not still_fits('{"a": 1}', new, {})


@pytest.mark.parametrize(
    "rule", [{"not": {"const": "x"}}, {"format": "iban"}, {"pattern": "(?=.)"}]
)
def test_a_rule_that_is_not_known_is_met_only_by_an_unchanged_value(rule):
    schema = {"properties": {"a": rule}}
    assert still_fits('{"a": "p", "b": 1}', '{"a": "p", "b": 2}', schema)
    assert not still_fits('{"a": "p", "b": 1}', '{"a": "q", "b": 1}', schema)


@pytest.mark.parametrize(
    "schema",
    [
        {"allOf": [{"$ref": "#"}, {"$ref": "#"}]},
        {"$ref": "#/missing"},
        {"$ref": "other.json"},
        {"type": 7},
        {"pattern": "^(a+)+$"},
    ],
)
def test_an_endless_or_malformed_schema_is_not_met(schema):
    assert not still_fits('"a"', json.dumps("a" * 100 + "!"), schema)
