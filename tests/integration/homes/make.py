"""Saves a small GROUNDWIRE_HOME, which every later release must open. Usage: RELEASE

Never replace one that is here.
"""

import asyncio
import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import httpx
from openpyxl import Workbook
from support.bus import bus_at
from support.processes import Running, groundwire
from support.provider import serving_provider
from support.waiting import until

from groundwire import Client, nats_server
from groundwire_shared.bus import topology

FOR_EVER = 10**9
KEPT = ("nats/jetstream", "qdrant", "threads", "profiles", "history.db")
MANUAL = "# Pump\n\nThe pump is inspected every month. The filter is cleaned every week."
FALSE = {"answer": "Spare parts are shipped free of charge.", "sources": [MANUAL]}


def fill(http: httpx.Client) -> None:
    http.put("/v1/collections/default/documents/pump.md", content=MANUAL).raise_for_status()
    question = {
        "run_id": "finished",
        "thread_id": "bus",
        "question": "How often is the pump inspected?",
    }
    assert http.post("/v1/ask", json=question).json()["outcome"] == "answered"
    assert http.post("/v1/check", json=FALSE | {"run_id": "decided"}).status_code == 202
    [review] = http.get("/v1/reviews").json()
    http.post(
        f"/v1/reviews/{review['review_id']}/decision", json={"action": "reject", "note": "No."}
    )
    assert "event: result" in http.get("/v1/runs/decided/events").text
    assert http.post("/v1/check", json=FALSE | {"run_id": "paused"}).status_code == 202


def fill_history(http: httpx.Client) -> None:
    true = {"answer": "The pump is inspected every month.", "sources": [MANUAL]}
    for run_id, tags in (("labelled", {"app": "shop"}), ("deleted", {})):
        http.post("/v1/check", json=true | {"run_id": run_id, "tags": tags}).raise_for_status()
        http.get(f"/v1/runs/{run_id}/record").raise_for_status()
    for label in ({"note": "Out of date."}, {"claim": 0, "reference": "Every week."}):
        feedback = {"hallucinated": True} | label
        http.post("/v1/runs/labelled/feedback", json=feedback).raise_for_status()


def upload_partly_unread(http: httpx.Client) -> None:
    workbook, file = Workbook(), io.BytesIO()
    workbook.active.append(["The hose is two metres long."])
    hidden = workbook.create_sheet("Costs")
    hidden.append(["The hose costs $4."])
    hidden.sheet_state = "hidden"
    workbook.save(file)
    url = "/v1/collections/parts/documents/parts.xlsx"
    http.put(url, content=file.getvalue()).raise_for_status()


def proxy_a_response(http: httpx.Client) -> None:
    call = {"type": "function_call", "call_id": "c", "name": "manual", "arguments": "{}"}
    result = {"type": "function_call_output", "call_id": "c", "output": MANUAL}
    reply = http.post("/v1/responses", json={"model": "m", "input": [call, result]})
    assert reply.json()["id"] == "resp_1", reply.text


def tune(labels: Path) -> None:
    """In this workshop, finished bikes wait in the green bay, which only a profile can know."""
    names = ("Ann", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kim", "Lev")
    rows = (
        {
            "answer": f"The bike of {name} {said}.",
            "sources": [f"The bike of {name} is in the green bay."],
            "hallucinated": is_false,
        }
        for name in names
        for said, is_false in (("is ready for collection", False), ("needs a new chain", True))
    )
    labels.write_text("\n".join(map(json.dumps, rows)))
    groundwire("tune", labels, "--name", "bikes", "--no-cache").check_returncode()


async def end_a_run_without_the_history(url: str) -> None:
    async with bus_at(url) as bus:
        await bus.start_all()
        await bus.publish(FALSE | {"run_id": "queued", "tags": {"app": "till"}})
        await bus.result("queued")
    async with bus_at(url) as bus:
        assert await bus.count(topology.ENDED)


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)


with tempfile.TemporaryDirectory() as folder, serving_provider() as provider:
    os.environ |= {
        "GROUNDWIRE_HOME": str(home := Path(folder)),
        "GROUNDWIRE_REVIEW_EXPIRY_S": str(FOR_EVER),
        "GROUNDWIRE_KEEP_RESULTS_S": str(FOR_EVER),
        "GROUNDWIRE_KEEP_HISTORY_S": str(FOR_EVER),
    }
    tune(home / "labels.jsonl")
    provider.script("The pump is inspected every month.")
    with Running(
        *("serve", "--port", "0", "--nats-port", "0"),
        GROUNDWIRE_REVIEW_ON="low_trust",
        GROUNDWIRE_LLM_URL=f"{provider.url}/v1",
    ) as serve:
        serve.wait_for("Ready on")
        url = re.findall(r"Ready on (http\S+)", serve.log)[0]
        with httpx.Client(base_url=url, timeout=None, trust_env=False) as client:
            for step in (proxy_a_response, upload_partly_unread, fill, fill_history):
                step(client)
    with Client() as embedded:
        embedded.ask("How often is the filter cleaned?", thread_id="embedded")
        embedded.delete_run("deleted")  # Its result stays on the bus until the history starts.
    server = nats_server.configure(home, 0)
    server.log.unlink()  # It says that the earlier server was ready.
    with subprocess.Popen(server.command) as process:
        try:
            until(lambda: server.log.exists() and "Server is ready" in server.log.read_text())
            asyncio.run(end_a_run_without_the_history(server.url))
        finally:
            process.terminate()
    assert not (home / "history.db-wal").exists(), "history.db alone would lack the last writes"
    with tarfile.open(Path(__file__).with_name(f"{sys.argv[1]}.tar.xz"), "x:xz") as archive:
        for part in KEPT:
            archive.add(home / part, part, filter=anonymous)
