"""The load: checks, questions and proxied calls, sent as careful callers would send them."""

import asyncio
import json
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count

import httpx
from benchmarks.chaos.faults import Call, outcome_of
from support.stand_ins import FALSE, TRUE

from groundwire_contracts import subjects
from groundwire_shared.back_off import back_off_s
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.results import Results


@dataclass(frozen=True)
class Kind:
    flow: str
    way: str
    """A subject of the bus, or a path of the gateway."""
    body: dict
    outcome: tuple
    """That of an undisturbed run."""


def _check(way, answer, outcome, source=TRUE, **more):
    return Kind("checks", way, {"answer": answer, "sources": [source], **more}, outcome)


def _question(way):
    body = {"question": "How often is the pump inspected?"}
    return Kind("questions", way, body, ("answered", f"{TRUE} [1]"))


def _proxied(policy, outcome, *, stream=False):
    messages = [{"role": "system", "content": TRUE}, {"role": "user", "content": "And the pump?"}]
    options = {"policy": policy, "on_unchecked": "block"}
    body = {"model": "m", "messages": messages, "stream": stream, "groundwire": options}
    return Kind("proxied calls", "/v1/chat/completions", body, outcome)


_ON_THE_BUS, _GROUNDED = subjects.CHECK_REQUESTS, ("grounded", None)
_NO_SOURCE_FOR_IT = ("hallucinated", None)
KINDS = [
    _check(_ON_THE_BUS, TRUE, _GROUNDED),
    _check("/v1/check", FALSE, _NO_SOURCE_FOR_IT),
    _question(subjects.ASK_REQUESTS),
    _check(_ON_THE_BUS, f"{TRUE} {FALSE}", ("hallucinated", TRUE), fix=True),
    _proxied("annotate", ("hallucinated", "passed"), stream=True),
    _check(_ON_THE_BUS, TRUE, _GROUNDED, source=TRUE + " " * 20_000),  # It travels as a parcel.
    _check("/v1/check", TRUE, _GROUNDED),
    _question("/v1/ask"),
    _check(_ON_THE_BUS, FALSE, _NO_SOURCE_FOR_IT, tools=["calculator"]),
    _proxied("correct", ("hallucinated", "corrected")),
]
_MOST_LOST = 20
"""After so many, the load stops, so that a broken system does not hold up the benchmark."""
_POLL_S = 5


class Callers:
    """Each request is tagged with a name, by which its result and its record are found."""

    def __init__(self, deployment, patience_s):
        self._bus, self._patience_s = deployment.bus, patience_s
        self._gateways = [f"http://127.0.0.1:{port}" for port in deployment.gateways.values()]
        self._http = httpx.AsyncClient(timeout=None, trust_env=False)
        self._waiting, self._heard, self._may_send = {}, set(), asyncio.Event()
        self._may_send.set()
        self._progress, self._lost, self._has_stopped = asyncio.Condition(), 0, False
        self.calls, self.sent, self.repeats, self.heard_again = [], 0, Counter(), 0

    async def __aenter__(self):
        await self._bus.connection.subscribe(subjects.result("*"), cb=self._on_result)
        return self

    async def __aexit__(self, *_):
        await self._http.aclose()

    async def warm_up(self):
        """Enough of each kind that both replicas of a service are likely to load what it needs."""
        await asyncio.gather(*(self._call(f"w{n}", n) for n in range(4 * len(KINDS))))

    async def send(self, requests, at_once):
        async def caller():
            while await self._may_send.wait() and self.sent < requests and self._lost < _MOST_LOST:
                number, self.sent = self.sent, self.sent + 1
                await self._announce()
                await self._call(f"r{number}", number)

        await asyncio.gather(*(caller() for _ in range(at_once)))
        self._has_stopped = True
        await self._announce()

    @contextmanager
    def paused(self):
        """No new request is sent meanwhile."""
        self._may_send.clear()
        try:
            yield
        finally:
            self._may_send.set()

    async def until_sent(self, number):
        """Also returns if the load has stopped short of it."""
        async with self._progress:
            await self._progress.wait_for(lambda: self.sent >= number or self._has_stopped)

    async def _announce(self):
        async with self._progress:
            self._progress.notify_all()

    async def _call(self, name, number):
        kind = KINDS[number % len(KINDS)]
        self.calls.append(call := Call(name, number % len(KINDS), kind.outcome))
        try:
            async with asyncio.timeout(self._patience_s):
                if kind.way.startswith("/"):
                    answer = await self._over_http(name, kind, number // len(KINDS))
                else:
                    answer = await self._over_the_bus(name, kind)
        except TimeoutError:
            self._lost += 1
        else:
            call.run_id, call.outcome = answer.get("run_id"), outcome_of(answer)

    async def _over_the_bus(self, name, kind):
        """Once accepted, the request is never sent again, so that a loss cannot be hidden."""
        body = json.dumps(kind.body | {"run_id": name, "tags": {"call": name}}).encode()
        results, has_come = Results(self._bus.js), asyncio.Event()
        self._waiting[subjects.result(name)] = has_come
        await retry_on_outage(partial(self._bus.js.publish, kind.way, body))
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_S):
                    await has_come.wait()
            has_come.clear()
            if stored := await retry_on_outage(partial(results.find, name)):
                del self._waiting[subjects.result(name)]
                return json.loads(stored.body)

    async def _on_result(self, message):
        self.heard_again += message.subject in self._heard
        self._heard.add(message.subject)
        if has_come := self._waiting.get(message.subject):
            has_come.set()

    async def _over_http(self, name, kind, turn):
        """A broken connection or a 503 is tried again, on the other gateway."""
        for attempt in count():
            if options := kind.body.get("groundwire"):  # It has no id, so each try is a new run.
                own = {"groundwire": options | {"tags": {"call": f"{name}.{attempt}"}}}
            else:
                own = {"run_id": name, "tags": {"call": name}}
            url = self._gateways[(turn + attempt) % len(self._gateways)] + kind.way
            try:
                response = await self._http.post(url, json=kind.body | own)
            except httpx.TransportError:
                self.repeats["no connection"] += 1
            else:
                answer = _answer_in(response)
                error = answer.get("error") or {}
                if response.status_code != 503 and error.get("code") != "unavailable":
                    return answer
                self.repeats[error.get("message", "503")[:60]] += 1
            await asyncio.sleep(back_off_s(attempt, 2))
        raise AssertionError


def _answer_in(response):
    """The result, or a proxied reply's annotation, or else the error."""
    texts = [response.text]
    if response.headers.get("content-type", "").startswith("text/event-stream"):
        texts = [line[5:] for line in response.text.splitlines() if line.startswith("data: {")]
    try:
        last = json.loads(texts[-1])
    except (ValueError, IndexError):
        return {"error": {"message": f"{response.status_code} {response.text[-200:]}"}}
    return last.get("groundwire", last)
