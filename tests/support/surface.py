"""Groundwire's public surface, one line for each thing that a user's program may rely on.

To pin a release, save this module's output as `tests/unit/releases/VERSION.txt`.
"""

import ast
import inspect
from pathlib import Path
from typing import Literal, Unpack, get_args, get_origin

import typer
from pydantic import BaseModel

import groundwire
import groundwire_contracts
from groundwire.cli import app
from groundwire_contracts import subjects
from groundwire_contracts.history import Feedback
from groundwire_services.gateway.routes import (
    chat,
    documents,
    health,
    history,
    passthrough,
    reviews,
    runs,
)
from groundwire_shared.settings import Settings

# The docs call these internal, though a public model has them.
INTERNAL = {"field Error.coded"}


def surface():
    """A line that starts with `required` is a demand on the user, so no new one may appear."""
    commands = _commands(typer.main.get_command(app), "groundwire")
    names = {*_exports(), *_integrations(), *commands, *_model(Settings, set())}
    return {*names, *_routes(), *_subjects()} - INTERNAL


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


def _integrations():
    """Their exports, read from the source, because the frameworks may not be installed."""
    package = Path(groundwire.__file__).parent
    for file in (package / "testing.py", *package.glob("integrations/*.py")):
        module = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        for statement in ast.parse(file.read_bytes()).body:
            match statement:
                case ast.Assign(targets=[ast.Name(id="__all__")], value=names):
                    yield from (f"export {module}.{name}" for name in ast.literal_eval(names))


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
            if get_origin(parameter.annotation) is Unpack:
                [options] = get_args(parameter.annotation)
                yield from (f"argument {title} {key}" for key in options.__annotations__)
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
        for family in (runs, chat, passthrough, documents, reviews, history, health)
        for r in family.router.routes
    ):
        for method in route.methods:
            yield f"route {method} {route.path}"
            yield from (f"query {method} {route.path} {name}" for name in _query(route.dependant))
        for part in _parts(route.response_model):
            if inspect.isclass(part) and not get_origin(part) and issubclass(part, BaseModel):
                yield from _model(part, set())
    for body in (chat.ChatCompletionRequest, chat.ResponsesRequest, chat.MessagesRequest, Feedback):
        yield from _model(body, set())


def _query(dependant):
    yield from (parameter.alias for parameter in dependant.query_params)
    for dependency in dependant.dependencies:
        yield from _query(dependency)


def _subjects():
    public = (
        subjects.CHECK_REQUESTS,
        subjects.ASK_REQUESTS,
        subjects.result("*"),
        subjects.events("*"),
    )
    yield from (f"subject {subject}" for subject in public)
    yield from (f"bucket {name}" for name in (subjects.LARGE_REQUESTS, subjects.LARGE_RESULTS))
    yield from (f"header {name}" for name in (subjects.CONFLICT_HEADER, subjects.PRIORITY_HEADER))
    yield from _model(subjects.ByReference, set())


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
