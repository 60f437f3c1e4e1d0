"""A proxied call, read from the caller's request."""

import json
import uuid
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict, StrictBool

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.conversation import is_media
from groundwire_contracts.limits import validated
from groundwire_contracts.requests import LONGEST_TAG, ChatRequest, Priority, Source
from groundwire_contracts.results import Annotation
from groundwire_services.gateway.dependencies import RequestContext
from groundwire_services.gateway.proxy.options import ProxyOptions, with_defaults
from groundwire_shared.loose_json import Json, as_objects, as_text, without
from groundwire_shared.proxy.apis.base import Api
from groundwire_shared.proxy.evidence import has_unseen_evidence
from groundwire_shared.proxy.headers import for_provider


class ProxiedRequest(BaseModel):
    """A provider's request. All but `groundwire` and `sources` goes to the model's server."""

    model_config = ConfigDict(extra="allow")

    stream: StrictBool | None = None
    sources: list[str | Source] = []
    groundwire: ProxyOptions = ProxyOptions()


@dataclass(frozen=True)
class ProxiedCall:
    """One call through the proxy."""

    context: RequestContext
    api: Api
    run_id: str
    """The id that the caller knows."""
    body: Json
    """What goes to the model's server."""
    request: ChatRequest
    """What goes to the router, but for what is only known when it is submitted."""
    priority: Priority
    response_headers: dict[str, str] = field(default_factory=dict)
    """They are sent with the response's first part."""

    @property
    def bus_id(self) -> str:
        return self.context.caller.bus_id(self.run_id)

    def report(self, annotation: Annotation) -> Json:
        """The reply's field `groundwire`. Also puts its gist in a whole reply's headers."""
        if not self.request.stream:
            self.response_headers["Groundwire-Verdict"] = annotation.verdict
            self.response_headers["Groundwire-Action"] = annotation.action
        raw = self.context.caller.with_caller_id(annotation.model_dump_json().encode(), self.run_id)
        return dict(json.loads(raw))


async def read_call(context: RequestContext, api: Api, kind: type[ProxiedRequest]) -> ProxiedCall:
    fields = await context.fields()
    sent, run_id = validated(kind, fields), uuid.uuid4().hex
    options = with_defaults(sent.groundwire, context.settings)
    if options.policy != "annotate" and fields.get("n") not in (None, 1):
        raise InvalidRequestError(
            f"The policy {options.policy} takes only one choice: leave `n` out."
        )
    if fields.get("background") and not sent.stream:
        raise InvalidRequestError("A reply that is fetched later cannot be checked: set `stream`.")
    body = without(fields, "groundwire", "sources")
    messages = [*api.instructions(body), *api.messages(body)]
    request = dict(options) | {
        "run_id": context.caller.bus_id(run_id),
        "tags": _model_tag(body) | options.tags,
        "api": api.name,
        "headers": for_provider(context.request.headers),
        "messages": list(map(without_media, messages)),
        "sources": sent.sources,
        "tool_definitions": as_objects(body.get("tools") or body.get("functions")),
        "has_unseen_evidence": api.uses_stored_context(body) or has_unseen_evidence(messages),
        "stream": bool(sent.stream),
        "body": "",
        "not_after": 0,
    }
    call = ProxiedCall(
        context, api, run_id, body, validated(ChatRequest, request), context.priority
    )
    context.request.scope.update(run_id=run_id, api=api)
    return call


def _model_tag(body: Json) -> dict[str, str]:
    """The model's name as a tag. An odd name is the provider's to refuse, so it is made to fit."""
    name = "".join(filter(str.isprintable, as_text(body.get("model"))[:LONGEST_TAG]))
    return {"model": name} if name else {}


def without_media(message: Json) -> Json:
    """The message with its images, audio and files emptied. They are large, and are not read."""

    def emptied(part: object) -> object:
        if isinstance(part, dict) and is_media(part):
            return {"type": part["type"], "data": ""}
        return part

    lists = (name for name in ("content", "output") if isinstance(message.get(name), list))
    return message | {name: list(map(emptied, message[name])) for name in lists}
