"""Many uploads at once."""

import asyncio
from itertools import islice

import pytest
from support.stand_ins import TRUE, Gate

from groundwire_services.gateway import dependencies, uploads
from groundwire_services.gateway.problems import ProblemError
from groundwire_services.gateway.upload_queue import UploadQueue
from groundwire_shared.settings import Settings


async def test_a_few_are_parsed_more_wait_and_the_rest_get_429(gateway, monkeypatch):
    gate, parse, running, most = Gate(), uploads.run_confined, 0, 0

    async def counted(*arguments):
        nonlocal running, most
        most = max(most, running := running + 1)
        await gate()
        output = await parse(*arguments)
        running -= 1
        return output

    monkeypatch.setattr(uploads, "run_confined", counted)
    http = await gateway(document_keys="ann,bob", http_queued_uploads=1)

    def send(key, method="POST", path="/page/sources/a.md"):
        sending = http.request(method, path, content=TRUE, headers={"X-Api-Key": key})
        return asyncio.create_task(sending)

    sent = [send("ann") for _ in range(16)]
    for refused in islice(asyncio.as_completed(sent), 13):
        assert (await refused).status_code == 429
    refusal = await send("ann", "PUT", "/v1/collections/c/documents/b.md")
    assert (refusal.status_code, refusal.headers["retry-after"]) == (429, "5")
    assert "b.md was not accepted, because too many files" in refusal.json()["detail"]
    sent.append(send("bob"))
    gate.opened.set()
    statuses = [response.status_code for response in await asyncio.gather(*sent)]
    assert (statuses.count(200), statuses[-1], most) == (4, 200, 2)


async def test_a_sender_that_stalls_loses_its_place(gateway, monkeypatch):
    http = await gateway(http_upload_parsers=1, http_queued_uploads=0)
    with monkeypatch.context() as patch:
        patch.setattr(dependencies, "_BODY_SILENCE_S", 0.05)
        reader, writer = await asyncio.open_connection("127.0.0.1", http.base_url.port)
        writer.write(b"POST /page/sources/a.md HTTP/1.1\r\nHost: localhost\r\n")
        writer.write(b"Content-Length: 9\r\n\r\nhalf")
        assert b" 408 " in await reader.readline()
        writer.close()
    assert (await http.post("/page/sources/a.md", content=TRUE)).status_code == 200


def test_a_full_queue_takes_only_another_keys_first_upload():
    queue = UploadQueue(Settings(http_upload_parsers=1, http_queued_uploads=0))
    with queue.place("ann", "a.md"), queue.place("bob", "b.md"):
        for caller in ("ann", "bob"):
            with pytest.raises(ProblemError), queue.place(caller, "c.md"):
                pass
