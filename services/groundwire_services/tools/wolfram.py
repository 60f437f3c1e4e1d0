"""Wolfram|Alpha, through the Full Results API."""

from typing import Annotated, Any
from urllib.parse import urlencode

from pydantic import Field

from groundwire_contracts import Evidence
from groundwire_contracts.errors import SettingsError
from groundwire_contracts.internal.messages import Message
from groundwire_services.tools.client.http import Response
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import PermanentError, ToolFailedError, TransientError
from groundwire_services.tools.queries import keywords
from groundwire_services.tools.tool import Arguments, LookupTopic, ToolAdapter
from groundwire_shared.calculations import calculations_in
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

_URL = "https://api.wolframalpha.com/v2/query"
_FORM = {"output": "json", "format": "plaintext", "units": "metric"}
_API_LANGUAGE = "en"  # The only language that Wolfram|Alpha reads.
_LONGEST = 200
_MOST_LINES = 30


class WolframArguments(Arguments):
    """A query to Wolfram|Alpha."""

    query: Annotated[str, Field(min_length=1, max_length=_LONGEST)]
    """In English, a few words that name one quantity, as in "height of Mount Everest"."""


def _read(response: Response) -> list[str]:
    """Wolfram's interpretation of the input, then each line of its answer. Empty if it has none."""
    if response.status == 501 and "time" not in response.text.lower():
        return []
    if response.status == 400 and "appid" in response.text.lower():
        raise PermanentError(response.cause(Message.of("causes.key_refused")))
    result = response.json()["queryresult"]
    if error := result.get("error"):
        if isinstance(error, dict) and str(error.get("code")) in ("1", "2"):
            raise PermanentError(english("causes.key_refused"))
        raise ToolFailedError(english("causes.reported_error"))
    pods = result.get("pods", []) if result["success"] else []
    answers = sorted(pods[1:], key=lambda pod: not pod.get("primary"))
    lines = [_labelled(pod, line) for pod in answers for line in _lines(pod)]
    if any(pod.get("error") and (pod.get("primary") or not lines) for pod in pods):
        raise ToolFailedError(english("causes.no_result"))
    if not lines and (result.get("parsetimedout") or result.get("timedout")):
        raise TransientError(english("causes.out_of_time"))
    understood = " ".join(_lines(pods[0])) if pods else ""
    return [understood, *lines[:_MOST_LINES]] if understood and lines else []


def _lines(pod: dict[str, Any]) -> list[str]:
    texts = [] if pod.get("error") else [part.get("plaintext") for part in pod.get("subpods", [])]
    lines = (line.strip(" |") for text in texts for line in (text or "").splitlines())
    return [line.replace(" | ", ", ") for line in lines if line]


def _labelled(pod: dict[str, Any], line: str) -> str:
    return line if pod.get("primary") else f"{pod.get('title', '')}: {line}"


def _inputs_for(topic: LookupTopic) -> list[WolframArguments]:
    """The query for a topic. The API answers questions, so a claim is sent without its numbers."""
    calculations, is_all = calculations_in(topic.text, topic.language)
    if is_all:
        return [WolframArguments(query=calculations[0].expression[:_LONGEST])]
    query = topic.text if topic.is_question else keywords(topic.text, topic.subject)
    return (
        [WolframArguments(query=query[:_LONGEST])]
        if query and topic.language == _API_LANGUAGE
        else []
    )


def wolfram(settings: Settings) -> ToolAdapter[WolframArguments]:
    if not settings.wolfram_key:
        raise SettingsError(
            "The tool wolfram needs GROUNDWIRE_WOLFRAM_KEY, an AppID for Full Results."
        )
    url = settings.wolfram_url.get_secret_value() if settings.wolfram_url else _URL
    key = {"appid": settings.wolfram_key.get_secret_value().strip()}

    async def run(arguments: WolframArguments, api: ApiSession) -> list[Evidence]:
        if not (found := await api.get(url, key | _FORM | {"input": arguments.query}, _read)):
            return []
        understood, *lines = found
        text = "\n\n".join(f"{understood}: {answer}" for answer in lines)
        page = f"https://www.wolframalpha.com/input?{urlencode({'i': arguments.query})}"
        return [Evidence.whole("Wolfram|Alpha", text, title=understood, url=page)]

    return ToolAdapter(
        name="wolfram",
        description="Gives measurements, constants, dates and other facts that are figures.",
        input=WolframArguments,
        inputs_for=_inputs_for,
        run=run,
        # Wolfram's terms of use may forbid caching, and a query can take 20 s.
        limits=ToolLimits(per_minute=60, at_once=2, weight=2, timeout_s=25),
    )
