"""Groundwire's public surface, one line for each thing that a user's program may rely on.

To pin a release, save this module's output as `tests/unit/releases/VERSION.txt`.
"""

import inspect
from typing import Literal, get_args, get_origin

import typer
from pydantic import BaseModel

import groundwire
import groundwire_contracts
from groundwire.cli import app
from groundwire_contracts import subjects
from groundwire_services.gateway.routes import chat, documents, health, passthrough, reviews, runs
from groundwire_shared.settings import Settings


def surface():
    """A line that starts with `required` is a demand on the user, so no new one may appear."""
    commands = _commands(typer.main.get_command(app), "groundwire")
    return {*_exports(), *commands, *_model(Settings, set()), *_routes(), *_subjects()}


def _exports():
    for package in (groundwire, groundwire_contracts):
        for name in package.__all__:
            yield f"export {package.__name__}.{name}"
            thing = getattr(package, name)
            if issubclass(thing, BaseModel):
                yield from _model(thing, set())
            elif issubclass(thing, Exception):
                yield from (f"error {name} is a {base.__name__}" for base in thing.__mro__[1:-2])
            yield from _methods(thing)


def _methods(owner):
    for name, method in inspect.getmembers(owner, inspect.isroutine):
        is_ours = (getattr(method, "__module__", None) or "").startswith("groundwire")
        if not is_ours or (name.startswith("_") and not name.endswith("__")):
            continue
        title = f"{owner.__name__}.{name}"
        yield f"method {title}"
        for position, parameter in enumerate(inspect.signature(method).parameters.values()):
            is_positional = parameter.kind <= parameter.POSITIONAL_OR_KEYWORD
            yield f"argument {title} {parameter.name}"
            if is_positional:
                yield f"position {title} {parameter.name} {position}"
            is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            if parameter.default is parameter.empty and not is_variadic:
                yield f"required {title} {parameter.name}"


def _model(model, seen):
    if model in seen:
        return
    seen.add(model)
    yield f"model {model.__name__}"
    for name, field in model.model_fields.items():
        yield f"field {model.__name__}.{name}"
        if field.is_required():
            yield f"required {model.__name__} {name}"
        for part in _parts(field.annotation):
            if get_origin(part) is Literal:
                yield from (f"value {model.__name__}.{name} {value}" for value in get_args(part))
            elif inspect.isclass(part) and not get_origin(part) and issubclass(part, BaseModel):
                yield from _model(part, seen)


def _parts(annotation):
    yield annotation
    for inner in get_args(annotation):
        yield from _parts(inner)


def _commands(command, path):
    title = path.replace(" ", "/")
    yield f"command {title}"
    for parameter in command.params:
        yield from (f"flag {title} {name}" for name in (*parameter.opts, *parameter.secondary_opts))
        if parameter.required:
            yield f"required {title} {parameter.name}"
    for name, child in getattr(command, "commands", {}).items():
        yield from _commands(child, f"{path} {name}")


def _routes():
    for route in (
        r
        for family in (runs, chat, passthrough, documents, reviews, health)
        for r in family.router.routes
    ):
        for method in route.methods:
            yield f"route {method} {route.path}"
            yield from (
                f"query {method} {route.path} {p.alias}" for p in route.dependant.query_params
            )
        for part in _parts(route.response_model):
            if inspect.isclass(part) and not get_origin(part) and issubclass(part, BaseModel):
                yield from _model(part, set())
    for body in (chat.ChatCompletionRequest, chat.ResponsesRequest, chat.MessagesRequest):
        yield from _model(body, set())


def _subjects():
    public = (
        subjects.CHECK_REQUESTS,
        subjects.ASK_REQUESTS,
        subjects.result("*"),
        subjects.events("*"),
    )
    yield from (f"subject {subject}" for subject in public)
    yield from (f"bucket {name}" for name in (subjects.LARGE_REQUESTS, subjects.LARGE_RESULTS))
    yield f"header {subjects.CONFLICT_HEADER}"
    yield from _model(subjects.ByReference, set())


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
