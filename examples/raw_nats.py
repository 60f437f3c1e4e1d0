"""Checks an answer with nothing but a NATS client. Any language can do the same.

groundwire serve &
GROUNDWIRE_NATS_URL=$(cat ~/.groundwire/nats.url) python examples/raw_nats.py
"""

import asyncio
import json
import os
import uuid

import nats


async def main() -> None:
    run_id = uuid.uuid4().hex
    request = {
        "run_id": run_id,
        "answer": "The pump is inspected every 5,000 hours.",
        "sources": [{"id": "manual", "text": "The pump is inspected every 500 hours."}],
        "fix": True,
    }
    async with await nats.connect(os.environ["GROUNDWIRE_NATS_URL"]) as connection:
        jetstream = connection.jetstream()
        # Once JetStream has acknowledged the request, it will get exactly one result.
        await jetstream.publish("groundwire.v1.request.check", json.dumps(request).encode())
        # Results are kept, so subscribing afterwards misses nothing.
        results = await jetstream.subscribe(f"groundwire.v1.result.{run_id}", ordered_consumer=True)
        result = json.loads((await results.next_msg(timeout=300)).data)

    if "error" in result:
        raise SystemExit(result["error"]["message"])
    print(result["verdict"])
    print(result["correction"]["text"])


if __name__ == "__main__":
    asyncio.run(main())
