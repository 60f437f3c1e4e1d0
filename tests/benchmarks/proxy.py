"""What the proxy adds to a stream's first token under `annotate`, in each of its APIs."""

import asyncio
import os
import time
from contextlib import aclosing
from statistics import median

from deployment import deployed
from support.provider import serving_provider
from support.sdks import SDKS
from support.stand_ins import TRUE

from groundwire.nats_server import free_port

ROUNDS, WARM_UP = 100, 5
ASKED = (f"{TRUE} " * 80, "How is the pump looked after?")
"""A system prompt of 3 kB."""


async def first_token_s(sdk):
    first, began = None, time.perf_counter()
    async with sdk.route.stream(**sdk.request(*ASKED)) as events:
        async for event in events:  # To its end, so that no check runs during the next call.
            if first is None and sdk.text_in(event):
                first = time.perf_counter() - began
    return first


async def compare(api, direct_url, proxy_url):
    async with (
        aclosing(SDKS[api](direct_url, "k")) as direct,
        aclosing(SDKS[api](proxy_url, "k")) as proxied,
    ):
        # In turns, so that both meet the same machine.
        pairs = [
            (await first_token_s(direct), await first_token_s(proxied))
            for _ in range(WARM_UP + ROUNDS)
        ]
    without, through = (1000 * median(times) for times in zip(*pairs[WARM_UP:], strict=True))
    print(
        f"{api}: the proxy adds {through - without:.1f} ms to the first token (must: 25), "
        f"{through / without:.2f}× the {without:.1f} ms of a model that answers at once"
    )


async def main():
    os.environ["NO_PROXY"] = "127.0.0.1"
    with serving_provider() as provider:
        provider.script(f"{TRUE} {TRUE}")
        async with deployed() as deployment:
            await deployment.start("router", "extractor", "verifier", "guard")
            servers = {"llm_url": f"{provider.url}/v1", "anthropic_url": provider.url}
            await deployment.start("gateway", http_port=(port := free_port(0)), **servers)
            for api in SDKS:
                await compare(api, provider.url, f"http://127.0.0.1:{port}")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    asyncio.run(main())
