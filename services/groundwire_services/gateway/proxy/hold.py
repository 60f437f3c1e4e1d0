"""A reply that the run fetches, and that goes out only as far as it has passed."""

import json
import time
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from itertools import count

from groundwire_services.gateway.proxy import chat_run
from groundwire_services.gateway.proxy.call import ProxiedCall
from groundwire_services.gateway.proxy.ending import as_decided, chunks_after
from groundwire_services.gateway.proxy.history import remember
from groundwire_services.gateway.proxy.responses import UpstreamError
from groundwire_services.gateway.streams import KEEP_ALIVE
from groundwire_shared.loose_json import Json, parsed


async def held_parts(call: ProxiedCall) -> AsyncGenerator[bytes]:
    api, numbers = call.api, count()
    shown, has_opened, lead = "", False, list[Json]()

    def events(chunks: Iterable[Json]) -> bytes:
        numbered = (
            c | {"sequence_number": next(numbers)} if "sequence_number" in c else c for c in chunks
        )
        return b"".join(map(api.event, numbered))

    async with aclosing(chat_run.events_of(call)) as following:
        async for event in following:
            match event and event.header.type, json.loads(event.body) if event else None:
                case None, _ if has_opened:
                    yield KEEP_ALIVE
                case "chunk", {"raw": raw} if has_opened:
                    lead.append(parsed(raw))
                case "chunk", {"raw": raw, "headers": headers}:
                    has_opened = True
                    call.response_headers.update(headers)
                    yield events([parsed(raw)])
                case "answer_delta", {"text": text} if lead:
                    # The deltas that follow the result are for all parts of the text together.
                    if await chat_run.has_ended(call):
                        break
                    yield events([*([] if shown else lead[:-1]), api.with_delta(lead[-1], text)])
                    shown += text
                case "content_retracted", _:
                    lead = []
    result = await chat_run.result_of(call)
    call.response_headers.update(result.headers)
    if result.status != 200:
        raise UpstreamError(result.status, result.raw[0])
    if result.raw:
        await remember(call, reply := parsed(result.raw[0]))
    else:
        reply = api.empty_reply(call.run_id, call.body.get("model", ""), int(time.time()))
    reply, report = as_decided(api, call.body, reply, result, shown), call.report(result.annotation)
    if call.request.stream:
        yield events(
            api.with_report(chunks_after(api, reply, shown, has_opened=has_opened), report)
        )
    else:
        yield json.dumps(reply | {"groundwire": report}).encode()
