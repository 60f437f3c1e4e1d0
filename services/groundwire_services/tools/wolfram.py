"""Wolfram|Alpha, through the Full Results API."""

from typing import Annotated, Any
from urllib.parse import urlencode

from pydantic import Field

from groundwire_contracts import Evidence
from groundwire_contracts.errors import SettingsError
from groundwire_services.tools.client.http import Response
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import PermanentError, ToolFailedError, TransientError
from groundwire_services.tools.queries import key_words
from groundwire_services.tools.tool import Arguments, ToolAdapter, Topic
from groundwire_shared.calculations import calculations_in
from groundwire_shared.settings import Settings

_URL = "https://api.wolframalpha.com/v2/query"
_FORM = {"output": "json", "format": "plaintext", "units": "metric"}
_LONGEST = 200
_MOST_LINES = 30


class Query(Arguments):
    query: Annotated[str, Field(min_length=1, max_length=_LONGEST)]
    """In English, a few words that name one quantity, as in "height of Mount Everest"."""


def _read(response: Response) -> list[str]:
    """How the input was understood, then each line of the answer. Empty if it was not."""
    if response.status == 501 and "time" not in response.text.lower():
        return []
    if response.status == 400 and "appid" in response.text.lower():
        raise PermanentError("it refused the key (status 400)")
    result = response.json()["queryresult"]
    if error := result.get("error"):
        if isinstance(error, dict) and str(error.get("code")) in ("1", "2"):
            raise PermanentError("it refused the key")
        raise ToolFailedError("it reported an error")
    pods = result.get("pods", []) if result["success"] else []
    answers = sorted(pods[1:], key=lambda pod: not pod.get("primary"))
    lines = [_labelled(pod, line) for pod in answers for line in _lines(pod)]
    if any(pod.get("error") and (pod.get("primary") or not lines) for pod in pods):
        raise ToolFailedError("it could not work out its result")
    if not lines and (result.get("parsetimedout") or result.get("timedout")):
        raise TransientError("it ran out of time")
    understood = " ".join(_lines(pods[0])) if pods else ""
    return [understood, *lines[:_MOST_LINES]] if understood and lines else []


def _lines(pod: dict[str, Any]) -> list[str]:
    texts = [] if pod.get("error") else [part.get("plaintext") for part in pod.get("subpods", [])]
    lines = (line.strip(" |") for text in texts for line in (text or "").splitlines())
    return [line.replace(" | ", ", ") for line in lines if line]


def _labelled(pod: dict[str, Any], line: str) -> str:
    return line if pod.get("primary") else f"{pod.get('title', '')}: {line}"


def _inputs_for(topic: Topic) -> list[Query]:
    """It reads only English, and answers questions: a claim is asked without its figures."""
    calculations, is_all = calculations_in(topic.text, topic.language)
    if is_all:
        return [Query(query=calculations[0].expression[:_LONGEST])]
    query = topic.text if topic.is_question else key_words(topic.text, topic.subject)
    return [Query(query=query[:_LONGEST])] if query and topic.language == "en" else []


def wolfram(settings: Settings) -> ToolAdapter[Query]:
    if not settings.wolfram_key:
        raise SettingsError(
            "The tool wolfram needs GROUNDWIRE_WOLFRAM_KEY, an AppID for Full Results."
        )
    url = settings.wolfram_url.get_secret_value() if settings.wolfram_url else _URL
    key = {"appid": settings.wolfram_key.get_secret_value().strip()}

    async def run(asked: Query, line: ApiSession) -> list[Evidence]:
        if not (found := await line.get(url, key | _FORM | {"input": asked.query}, _read)):
            return []
        understood, *lines = found
        text = "\n\n".join(f"{understood}: {answer}" for answer in lines)
        page = f"https://www.wolframalpha.com/input?{urlencode({'i': asked.query})}"
        return [Evidence.whole("Wolfram|Alpha", text, title=understood, url=page)]

    return ToolAdapter(
        name="wolfram",
        description="Gives measurements, constants, dates and other facts that are figures.",
        input=Query,
        inputs_for=_inputs_for,
        run=run,
        # Its terms may forbid caching, and it may itself take 20 s.
        terms=ToolLimits(per_minute=60, at_once=2, weight=2, timeout_s=25),
    )
