"""An error that a user meets is English as an exception, and is worded again at the edge."""

import json
import pickle
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import httpx
import pytest

from groundwire.runner import Runner
from groundwire_contracts import CheckRequest, Error, ErrorResult, subjects
from groundwire_contracts.errors import (
    BusyError,
    GroundwireError,
    LimitExceededError,
    UnknownCollectionError,
    exception_for,
)
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.limits import _SIZES, Limits, validate_request
from groundwire_services.gateway import upload_child
from groundwire_services.gateway.app import gateway_app
from groundwire_services.gateway.problems import accepted_language
from groundwire_services.gateway.proxy.responses import UpstreamError
from groundwire_services.router.bus.requests import RequestConsumer
from groundwire_services.router.machine.steps import why_failed
from groundwire_services.tools.client.http import Response
from groundwire_services.tools.client.limiter_state import LimiterState
from groundwire_services.tools.errors import ToolFailedError
from groundwire_services.tools.registry import failure_message
from groundwire_shared.lang import english, error_in_words, in_words, template
from groundwire_shared.proxy.upstream import RelayError, Upstream
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry
from groundwire_shared.workers import TryAgainError, Worker

FRENCH = {"Accept-Language": "fr-CA,fr;q=0.9,en;q=0.8"}
CHAT = {"model": "m", "messages": [{"role": "user", "content": "Bonjour"}]}


def busy():
    return BusyError(english("errors.busy"))


def gateway(**settings):
    """A client of a gateway in this process, whose queue is always full."""
    settings = Settings(**settings)
    replica = SimpleNamespace(
        settings=settings, connection=Mock(), telemetry=Telemetry("gateway", settings)
    )
    app = gateway_app(replica)
    full = AsyncMock(side_effect=busy())
    app.state.runs = SimpleNamespace(until_ended_or_paused=full, until_begun=full)
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")


def test_an_exception_is_english_and_keeps_its_message_across_the_bus_and_a_pickle():
    sent = Error.model_validate_json(busy().as_error().model_dump_json())
    for error in (exception_for(sent), pickle.loads(pickle.dumps(busy()))):
        assert type(error) is BusyError
        assert str(error).startswith("The queue is full")
        assert in_words(message_of(error), "fr").startswith("La file d’attente est pleine")


@pytest.mark.parametrize("given", [(), ("No.",), ("No.", 2), ('{"code": {x}',)])
def test_an_exception_still_takes_any_arguments(given):
    error, text = GroundwireError(*given), str(Exception(*given))
    assert error_in_words(error.as_error(), "fr").model_dump() == {"code": "error", "message": text}
    assert in_words(message_of(error), "fr") == text


def test_an_error_from_a_newer_release_keeps_its_text():
    error = Error(code="new", message="No.", coded=Message.of("errors.new").root)
    assert error_in_words(error, "fr") == error


def test_a_name_that_is_not_unicode_can_be_in_an_error():
    assert english("files.empty", name="caf\udce9.pdf") == "caf\udce9.pdf is empty"


def test_the_contracts_word_a_limit_as_the_english_folder_does():
    assert {name: template(f"sizes.{name}", "en") for name in _SIZES} == _SIZES
    with pytest.raises(LimitExceededError) as raised:
        validate_request(CheckRequest, {"answer": "x" * 2000}, Limits(max_answer_chars=1000))
    assert in_words(message_of(raised.value)) == str(raised.value)


def test_a_tools_cause_is_french_even_from_the_stored_circuit_breaker():
    with pytest.raises(ToolFailedError, match=r"^it refused the key \(status 401\)$") as raised:
        Response(401, {}, b"").json()
    assert in_words(failure_message("search", raised.value), "fr") == (
        "L’outil search a échoué\xa0: il a refusé la clé (statut 401)."
    )
    stored = LimiterState().released("a", 0, raised.value).model_dump_json()
    assert LimiterState.model_validate_json(stored).cause == message_of(raised.value)
    assert in_words(LimiterState.model_validate({"cause": "it was old"}).cause) == "it was old"


def test_a_models_cause_is_french():
    from pydantic_ai.exceptions import ModelHTTPError

    from groundwire_shared.llm.transport import _translated

    failure = _translated(ModelHTTPError(400, "m"), SimpleNamespace(key=None))
    assert str(failure) == "it rejected the request (status 400)"
    assert in_words(message_of(failure), "fr") == "il a rejeté la requête (statut 400)"


async def test_a_workers_failure_travels_as_a_message():
    async def reply(error):
        worker = Worker(Command, AsyncMock(side_effect=error))
        command = SimpleNamespace(address={"run_id": "r", "step": "s"})
        return await worker.reply_to(command, Mock(), Mock())

    assert (await reply(busy())).error.message == Message.of("errors.busy")
    again = await reply(TryAgainError(english("errors.replaced_meanwhile")))
    assert in_words(why_failed("retriever", again.cause), "fr") == (
        "Le service retriever a échoué (Un document a été remplacé pendant la recherche)."
    )


@pytest.mark.parametrize(
    ("fields", "opening"),
    [
        ({"answer": "The pump weighs twelve kilograms."}, "The answer has 33"),
        ({"answer": "The pump weighs twelve kilograms.", "language": "fr"}, "La réponse compte 33"),
        ({"answer": "La pompe pèse douze kilogrammes à vide."}, "La réponse compte 39"),
        ({"answer": "Half a pair: \ud83d", "language": ["fr"]}, "Invalid request"),
    ],
)
async def test_the_router_refuses_in_the_language_of_the_request(fields, opening):
    driver = AsyncMock()
    consumer = RequestConsumer(Mock(settings=Settings(max_answer_chars=20)), driver)
    body = json.dumps({"run_id": "r"} | fields).encode()
    delivery = SimpleNamespace(num_delivered=1)
    await consumer.take(Mock(data=body, subject=subjects.CHECK_REQUESTS, metadata=delivery))
    assert driver.refuse.call_args.args[1].error.message.startswith(opening)


async def test_the_client_raises_english_and_gives_a_row_its_own_language():
    text = english("errors.unknown_collection", name="'a'", others="")
    error = error_in_words(UnknownCollectionError(text).as_error(), "fr")
    runner = Runner(Settings(), Mock(run=AsyncMock(return_value=ErrorResult(error=error))))
    with pytest.raises(UnknownCollectionError, match="There is no collection 'a'"):
        await runner.ask({"question": "Où ?"})
    row = await runner.ask_row({"question": "Où ?", "language": "fr"})
    assert row.error == Error(code="unknown_collection", message=error.message)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr-CA", "fr"),
        ("it, FR; q=0.5, en;q=0.4", "fr"),
        ("fr;q=0.2,en", "en"),
        ("fr;q=0", None),
        ("fr;q=high, *, fry", None),
        ("", None),
    ],
)
def test_accept_language(header, language):
    assert accepted_language(header) == language


@pytest.mark.parametrize(
    ("fields", "headers", "opening"),
    [
        ({}, {}, "The queue is full"),
        ({}, FRENCH, "La file d’attente"),
        ({"language": "fr"}, {}, "La file d’attente"),
        ({"language": "en"}, FRENCH, "The queue is full"),
    ],
)
async def test_the_gateway_words_a_problem_by_the_body_or_the_header(fields, headers, opening):
    async with gateway() as client:
        response = await client.post("/v1/check", json={"answer": "A."} | fields, headers=headers)
    problem = response.json()
    assert (response.status_code, problem["detail"][: len(opening)]) == (429, opening)
    assert problem["error"] == {"code": "busy", "message": problem["detail"]}


async def test_the_gateways_own_refusals_are_french():
    async with gateway(http_per_minute=1, http_max_bytes=10) as client:
        first, second = [await client.post("/v1/check", json=CHAT, headers=FRENCH) for _ in "12"]
    assert first.json()["detail"].startswith("Le contenu envoyé fait")
    assert second.json()["detail"].startswith("Trop de demandes")


async def test_the_proxy_says_in_french_why_it_blocks_or_does_not_check(monkeypatch):
    upstream = AsyncMock()
    upstream.__aenter__.return_value = AsyncMock(status=200, headers={})
    upstream.__aenter__.return_value.whole.return_value = '{"choices": []}'
    monkeypatch.setattr(Upstream, "send", lambda *_: upstream)
    async with gateway(llm_url="http://127.0.0.1:9/v1") as client:
        passed, blocked = [
            await client.post("/v1/chat/completions", json=CHAT | options, headers=FRENCH)
            for options in ({}, {"groundwire": {"on_unchecked": "block"}})
        ]
    cause = in_words(Message.of("errors.busy"), "fr")
    assert passed.json()["groundwire"]["warnings"] == [cause]
    assert blocked.json()["detail"] == f"La réponse n’a pas pu être vérifiée. {cause}"


def test_a_failure_of_the_models_server_is_french_and_its_own_error_is_kept():
    ours = UpstreamError(502, RelayError(english("proxy.broke_off")).as_body())
    assert ours.as_error("fr") == {
        "code": "upstream_error",
        "type": "upstream_error",
        "message": "Le serveur du modèle a interrompu sa réponse.",
    }
    assert UpstreamError(400, '{"error": "No."}').as_error("fr")["message"] == "No."


@pytest.mark.parametrize(
    ("name", "data", "opening"),
    [
        ("a.pdf", b"text", "a.pdf est endommagé, ou n’est pas un fichier PDF"),
        ("a.txt", b"\x89PNG", "a.txt n’est pas pris en charge\xa0: il ressemble à une image"),
        ("a.jsonl", b'{"id": 1, "text": "A."}\n{"id": 2}', "a.jsonl, ligne 2\xa0: 'text' est"),
    ],
)
def test_an_unreadable_upload_is_french_after_the_child_process(name, data, opening):
    printed = upload_child.as_chunks(data, name, 1000).model_dump_json()
    [problem] = upload_child.Parsed.model_validate_json(printed).problems
    assert error_in_words(problem, "fr").message.startswith(opening)
