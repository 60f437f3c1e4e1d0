"""Saves a small GROUNDWIRE_HOME, which every later release must open. Usage: RELEASE

Never replace one that is here.
"""

import re
import sys
import tarfile
import tempfile
from pathlib import Path

import httpx
from support.processes import Running

from groundwire import Client

FOR_EVER = 10**9
KEPT = ("nats/jetstream", "qdrant", "threads")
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


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)


with tempfile.TemporaryDirectory() as folder:
    with Running(
        *("serve", "--port", "0", "--nats-port", "0"),
        GROUNDWIRE_HOME=(home := Path(folder)),
        GROUNDWIRE_REVIEW_ON="low_trust",
        GROUNDWIRE_REVIEW_EXPIRY_S=FOR_EVER,
        GROUNDWIRE_KEEP_RESULTS_S=FOR_EVER,
    ) as serve:
        serve.wait_for("Ready on")
        url = re.findall(r"Ready on (http\S+)", serve.log)[0]
        with httpx.Client(base_url=url, timeout=None, trust_env=False) as client:
            fill(client)
    with Client(home=home) as embedded:
        embedded.ask("How often is the filter cleaned?", thread_id="embedded")
    with tarfile.open(Path(__file__).with_name(f"{sys.argv[1]}.tar.xz"), "x:xz") as archive:
        for part in KEPT:
            archive.add(home / part, part, filter=anonymous)
