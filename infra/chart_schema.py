"""Writes the Helm chart's schema from the settings. A test fails when the two drift apart."""

import json
from pathlib import Path
from typing import Any

from groundwire_shared.bus.readiness import SERVICES
from groundwire_shared.settings import Settings

Schema = dict[str, Any]

TARGET = Path(__file__).with_name("helm") / "values.schema.json"
_SET_BY_THE_CHART = ("home", "health_file", "http_host", "http_port")
_FILES = ("nats_credentials", "nats_tls_ca", "nats_tls_cert", "nats_tls_key")
_RULES = ("type", "enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_TEXT: Schema = {"type": "string"}
_SWITCH: Schema = {"type": "boolean"}
_MAP: Schema = {"type": "object"}
_LIST: Schema = {"type": "array"}
_NAME = _TEXT | {"minLength": 1}
_TEXTS = _MAP | {"additionalProperties": _TEXT}
_QUANTITIES = _MAP | {
    "additionalProperties": {
        "type": ["string", "number"],
        "pattern": r"^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$",
        "minimum": 0,
    }
}


def render() -> str:
    plain, secret = _settings()
    # validate.yaml refuses these, since a schema cannot say where they belong.
    misplaced = {name: {"description": "Goes in secrets."} for name in secret if name not in plain}
    shared = {
        "image": _object(
            repository=_TEXT, tag=_TEXT, pullPolicy={"enum": ["Always", "IfNotPresent", "Never"]}
        ),
        "settings": _object(**misplaced, **{name: _or_null(it) for name, it in plain.items()}),
        "env": _LIST | {"items": _object("name", name=_NAME, value=_TEXT, valueFrom=_MAP)},
        "pod": _object(
            **dict.fromkeys(("annotations", "labels", "nodeSelector"), _TEXTS),
            **dict.fromkeys(("affinity", "securityContext"), _MAP),
            **dict.fromkeys(("priorityClassName", "serviceAccountName"), _NAME),
            imagePullSecrets=_LIST | {"items": _complete(name=_NAME)},
            tolerations=_LIST | {"items": _MAP},
            topologySpreadConstraints=_maps_with("maxSkew", "topologyKey", "whenUnsatisfiable"),
            volumes=_maps_with("name"),
            volumeMounts=_maps_with("name", "mountPath"),
        ),
    }
    overridable = {name: _reference(name) for name in shared}
    fixed = overridable | {
        "replicas": _whole(0),
        "resources": _object(requests=_QUANTITIES, limits=_or_null(_QUANTITIES)),
    }
    scaling = {"maxReplicas": _whole(1), "lagThreshold": _whole(1)}
    definitions = shared | {
        "secret": _or_null(_complete(name=_NAME, key=_NAME)),
        "gateway": _object("replicas", **fixed),
        "worker": _object("replicas", *scaling, **fixed, **scaling),
    }
    values = _complete(
        **overridable,
        secrets=_object(**dict.fromkeys(secret, _reference("secret"))),
        modelCache=_complete(existingClaim=_TEXT),
        http=_complete(
            type={"enum": ["ClusterIP", "NodePort", "LoadBalancer"]},
            port=_whole(1) | {"maximum": 65535},
            annotations=_TEXTS,
        ),
        keda=_complete(enabled=_SWITCH, monitoringEndpoint=_TEXT, account=_NAME, useHttps=_SWITCH),
        services=_complete(**{s: _reference(s if s == "gateway" else "worker") for s in SERVICES}),
    )
    values["properties"]["global"] = _MAP  # Helm adds it to a chart that is another's dependency.
    about = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written by `infra/just chart-schema`.",
    }
    return json.dumps(about | values | {"definitions": definitions}, indent=2) + "\n"


def _settings() -> tuple[dict[str, Schema], list[str]]:
    """The rules of each setting that may be given openly, and the names of the secret ones."""
    fields = Settings.model_json_schema()["properties"]
    secret = [n for n, field in fields.items() if n in _FILES or "writeOnly" in json.dumps(field)]
    plain = {
        name: _rules_of(field)
        for name, field in fields.items()
        if name.endswith("_url") or name not in (*secret, *_SET_BY_THE_CHART)
    }
    plain["history"] = {"enum": [*plain["history"]["enum"], True, False]}  # YAML's `on` and `off`.
    return plain, secret


def _rules_of(field: Schema) -> Schema:
    """The type and the range. A replica applies the other rules when it starts."""
    options = [each for each in field.get("anyOf", [field]) if each.get("type") != "null"]
    if len(options) > 1:
        return {"anyOf": [_rules_of(each) for each in options]}
    rules = {rule: options[0][rule] for rule in _RULES if rule in options[0]}
    return rules | ({"items": _rules_of(items)} if (items := options[0].get("items")) else {})


def _complete(**properties: Schema) -> Schema:
    return _object(*properties, **properties)


def _object(*required: str, **properties: Schema) -> Schema:
    closed = _MAP | {"additionalProperties": False, "properties": properties}
    return closed | ({"required": list(required)} if required else {})


def _maps_with(*required: str) -> Schema:
    return _LIST | {"items": _MAP | {"required": list(required)}}


def _or_null(rules: Schema) -> Schema:
    """Null takes back what an earlier file of values has set."""
    nulls: Schema = {"enum": None, "anyOf": {"type": "null"}}
    widened = {rule: [*rules[rule], null] for rule, null in nulls.items() if rule in rules}
    return rules | widened | ({"type": [rules["type"], "null"]} if "type" in rules else {})


def _reference(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


def _whole(least: int) -> Schema:
    return {"type": "integer", "minimum": least}


if __name__ == "__main__":
    TARGET.write_text(render(), encoding="utf-8")
