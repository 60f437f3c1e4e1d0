"""Builds the OpenAPI document. Routes read their own bodies, to apply the limits first."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from groundwire_services.gateway import problems

_REFERENCE = "#/components/schemas/{model}"
_described: dict[type[BaseModel], None] = {problems.Problem: None}

EVENTS: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/event-stream": {}}},
    204: {"description": "No event follows `Last-Event-ID`."},
}
FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def body_of(body: type[BaseModel]) -> dict[str, Any]:
    """The `openapi_extra` of a route with this JSON body. Also registers the body's schema."""
    _described[body] = None
    return {"requestBody": {"required": True, "content": {"application/json": _schema(body)}}}


def openapi_document(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(
        title=app.title, version=app.version, routes=app.routes, separate_input_output_schemas=False
    )
    _, own = models_json_schema([(k, "validation") for k in _described], ref_template=_REFERENCE)
    schemas = document["components"]["schemas"] | own["$defs"]
    document["components"] = {
        "schemas": {name: s for name, s in schemas.items() if "ValidationError" not in name},
        "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
    }
    failure = {
        "description": "A problem.",
        "content": {problems.MEDIA_TYPE: _schema(problems.Problem)},
    }
    for path, operations in document["paths"].items():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            operation["responses"] |= {"4XX": failure, "5XX": failure}
            operation["security"] = [{"key": []}] if path.startswith("/v1") else []
    return document


def _schema(kind: type[BaseModel]) -> dict[str, Any]:
    return {"schema": {"$ref": _REFERENCE.format(model=kind.__name__)}}
