"""Users' own tools. They get the limits, the time-out and the cache that built-in ones have."""

from importlib.metadata import entry_points
from typing import Any

from pydantic import BaseModel, TypeAdapter

from groundwire_contracts import Evidence, Tool
from groundwire_contracts.errors import SettingsError
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import ToolFailedError, TransientError
from groundwire_services.tools.tool import LookupTopic, ToolAdapter
from groundwire_shared.lang import english

_GROUP = "groundwire.tools"
_EVIDENCE = TypeAdapter(list[Evidence])


def installed_names() -> list[str]:
    return sorted(entry_points(group=_GROUP).names)


def plugin(name: str) -> ToolAdapter[Any]:
    """Loads a user's tool from its entry point. Only enabled tools are imported."""
    try:
        tool = entry_points(group=_GROUP)[name].load()
    except Exception as error:
        raise SettingsError(f"The tool {name} cannot be loaded: {error!r}.") from None
    if not isinstance(tool, Tool) or tool.name != name:
        raise SettingsError(f"The entry point {name} must be a Tool of that name.")

    def inputs_for(topic: LookupTopic) -> list[BaseModel]:
        try:
            given = tool.input_for(topic.text) if tool.input_for else tool.input(query=topic.text)
        except Exception as error:
            raise ToolFailedError(
                english("causes.input_raised", error=type(error).__name__)
            ) from None
        return [] if given is None else [given]

    async def run(given: BaseModel, api: ApiSession) -> list[Evidence]:
        async def attempt() -> Any:
            try:
                return _EVIDENCE.dump_python(_EVIDENCE.validate_python(await tool.run(given)))
            except Exception as error:  # Its message may hold a key.
                raise TransientError(english("causes.raised", error=type(error).__name__)) from None

        return _EVIDENCE.validate_python(await api.call_once(given.model_dump_json(), attempt))

    return ToolAdapter(
        name=name,
        description=tool.description,
        input=tool.input,
        inputs_for=inputs_for,
        run=run,
        limits=ToolLimits(),
    )
