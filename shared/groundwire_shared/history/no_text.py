"""Takes users' texts out of an ended run."""

from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel

from groundwire_contracts import Error, Review, SecondOpinion, StageUsage, Step
from groundwire_contracts.internal.history import EndedRun

Model = TypeVar("Model", bound=BaseModel)

# What stays is listed, and not what goes, so that a new field of a result cannot leak.
_KEPT = {"run_id", "id", "tags", "trace_id", "models", "profile", "spent_budgets", "concern"}
_KEPT_IN: dict[type[BaseModel], set[str]] = {
    Error: {"code"},
    Review: {"review_id", "reasons"},
    SecondOpinion: {"model"},
    StageUsage: {"stage", "model", "prompt"},
    Step: {"name"},
}


def without_text(run: EndedRun) -> EndedRun:
    """The run with its verdicts, scores, offsets, ids and tags, and every other text empty."""
    return run.model_copy(update={"texts": None, "result": _emptied_model(run.result)})


def _emptied_model(model: Model) -> Model:
    kept = _KEPT | _KEPT_IN.get(type(model), set())
    emptied = {
        name: _emptied(getattr(model, name))
        for name, field in type(model).model_fields.items()
        if name not in kept and not _is_choice(field.annotation)
    }
    return model.model_copy(update=emptied)


def _emptied(value: object) -> object:
    match value:
        case BaseModel():
            return _emptied_model(value)
        case list() | tuple():
            return type(value)(_emptied(each) for each in value if not isinstance(each, str))
        case str() | dict():
            return type(value)()
    return value


def _is_choice(annotation: Any) -> bool:
    """Whether a field takes only fixed words, as a verdict does."""
    if get_origin(annotation) is Literal or annotation is type(None):
        return True
    return bool(parts := get_args(annotation)) and all(map(_is_choice, parts))
