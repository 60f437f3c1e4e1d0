import asyncio
import sys
from pathlib import Path

from support.processes import run

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,ignored_auth"
)


async def test_schemathesis_finds_no_fault(bus, provider, monkeypatch):
    monkeypatch.setenv("GROUNDWIRE_LLM_URL", f"{provider.url}/v1")
    monkeypatch.setenv("GROUNDWIRE_ANTHROPIC_URL", provider.url)
    provider.script("Hello.")
    workers = (bus.start(name) for name in ("retriever", "generator", "guard", "tools", "history"))
    await asyncio.gather(bus.start_all(), *workers)
    url = await bus.start_gateway(review_keys="k", document_keys="k")
    done = await asyncio.to_thread(
        run,
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json"),
        *("--header", "Authorization: Bearer k", "--checks", CHECKS, "--phases", "fuzzing"),
        *("--generation-deterministic", "--max-examples", "8", "--request-timeout", "300"),
        *("--suppress-health-check", "all"),
    )
    assert done.returncode == 0, done.stdout
