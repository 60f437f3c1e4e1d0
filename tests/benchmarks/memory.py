"""Each service's memory after real work, beside the chart's. Usage: infra/just bench-memory"""

import asyncio
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import yaml
from deployment import deployed
from support.processes import CHECKOUT
from support.provider import serving_provider
from support.qdrant_server import KEY, qdrant_server

from groundwire.nats_server import free_port
from groundwire_shared.bus.readiness import SERVICES

MANUALS = sorted((CHECKOUT / "examples" / "manuals").glob("*.md"))
PAGES = [CHECKOUT / "docs" / name for name in ("architecture.md", "checking.md")]
QUESTIONS = (
    "How often is the P40 inspected?",
    "What is the maximum pressure of the P90?",
    "À quelle pression faut-il remplir la chaudière ?",
    "Who won the World Cup?",
)
WRONG = "The pump is inspected every 5,000 hours."
AT_ONCE = 8


async def work(http):
    """Uploads, questions, corrected checks in two languages, proxied calls, and the history."""
    turns = asyncio.Semaphore(AT_ONCE)

    async def call(method, route, **body):
        async with turns:
            response = await http.request(method, route, **body)
        assert response.is_success, response.text
        return response.json()

    for file in (*MANUALS, *PAGES):
        await call("PUT", f"/v1/collections/all/documents/{file.name}", content=file.read_bytes())
    calls = [("/v1/ask", {"question": each, "collection": "all"}) for each in QUESTIONS * 2]
    for file in MANUALS:
        text = file.read_text(encoding="utf-8")
        sentences = re.findall(r"(?m)^[A-Z][^.|#]+\.", text)[:6]
        answer = " ".join([*sentences[:-1], re.sub(r"\d+", "77", sentences[-1])])
        messages = [{"role": "system", "content": text}, {"role": "user", "content": QUESTIONS[0]}]
        calls += [
            ("/v1/check", {"answer": answer, "sources": [text], "fix": True}),
            ("/v1/check", {"answer": answer, "collection": "all", "tools": ["calculator"]}),
            ("/v1/chat/completions", {"model": "any", "messages": messages}),
        ]
    results = await asyncio.gather(*(call("POST", route, json=body) for route, body in calls))
    return *results, await call("GET", "/v1/history/stats"), await call("GET", "/v1/runs")


def mebibytes(pid, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


async def main(qdrant, model):
    values = yaml.safe_load((CHECKOUT / "infra" / "helm" / "values.yaml").read_text())
    settings = {"http_port": (port := free_port(0)), "qdrant_url": qdrant, "qdrant_key": KEY}
    settings |= {"preload": ",".join(values["settings"]["preload"]), "llm_url": f"{model}/v1"}
    async with deployed() as deployment:
        replicas = await deployment.start(*SERVICES, real=True, **settings)
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=None) as http:
            await work(http)
        print(f"{'MiB':10} {'After':>6} {'Peak':>6} {'Request':>8}")
        too_low = []
        for name, replica in zip(SERVICES, replicas, strict=True):
            after, peak = (mebibytes(replica.process.pid, field) for field in ("VmRSS", "VmHWM"))
            request = values["services"][name]["resources"]["requests"]["memory"]
            print(f"{name:10} {after:6.0f} {peak:6.0f} {request:>8}")
            too_low += [name] * (peak > int(request.removesuffix("Mi")))
    return f"The chart requests too little for: {', '.join(too_low)}" if too_low else None


if __name__ == "__main__":
    with qdrant_server() as qdrant, serving_provider() as provider, TemporaryDirectory() as empty:
        os.environ["HF_ASSETS_CACHE"] = empty  # A new pod builds its graphs, which takes the most.
        provider.script(WRONG)
        sys.exit(asyncio.run(main(qdrant, provider.url)))
