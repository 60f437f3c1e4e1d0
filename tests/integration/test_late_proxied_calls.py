"""A proxied call that the router takes too late is one that the bus did not accept."""

import httpx
import pytest
from support.bus import Bus
from support.provider import serving_provider
from support.stand_ins import TRUE
from support.waiting import HANG_S

from groundwire_services.gateway.proxy import chat_run


async def test_it_passes_unchecked_or_gets_a_503(bus: Bus, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(chat_run, "_LONGEST_WAIT_S", 0)
    monkeypatch.setattr(chat_run, "_CLOCK_SKEW_S", HANG_S)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with serving_provider() as provider:
        provider.script(TRUE)
        model = {"llm_url": f"{provider.url}/v1"}
        await bus.start_all(**model)
        for name in ("generator", "guard"):
            await bus.start(name, **model)
        url = f"{await bus.start_gateway(**model)}/v1/chat/completions"
        body = {"model": "m", "messages": [{"role": "user", "content": "And the pump?"}]}
        async with httpx.AsyncClient(timeout=HANG_S, trust_env=False) as http:
            passed, blocked = [
                await http.post(url, json=body | {"groundwire": {"on_unchecked": choice}})
                for choice in ("pass", "block")
            ]
    assert (passed.status_code, blocked.status_code) == (200, 503)
    assert passed.json()["groundwire"]["verdict"] == "unchecked"
