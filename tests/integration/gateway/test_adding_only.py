"""Uploads with `If-None-Match: *`, with the real retriever."""

import asyncio

import pytest
from support.stand_ins import Gate
from support.waiting import eventually

from groundwire_services.gateway import uploads
from groundwire_shared.collections.collection import Collection

DOCUMENTS = "/v1/collections/c/documents"


def add(http, name, title):
    text = f"# {title}\n\nThe pump is red."
    return http.put(f"{DOCUMENTS}/{name}", content=text, headers={"If-None-Match": "*"})


async def titles(http):
    return {each["name"]: each["title"] for each in (await http.get(DOCUMENTS)).json()}


async def test_only_a_new_name_is_accepted(bus, gateway):
    await bus.start("retriever")
    http = await gateway()
    sent = [("a.md", "First"), ("a.md", "Second"), ("b.md", "Third")]
    assert [(await add(http, *each)).status_code for each in sent] == [200, 412, 200]
    assert await titles(http) == {"a.md": "First", "b.md": "Third"}


@pytest.mark.parametrize(("owner", "step"), [(uploads, "_parsed"), (Collection, "store")])
async def test_one_wins_when_two_gateways_meet(bus, gateway, monkeypatch, owner, step):
    gate, take_step = Gate(), getattr(owner, step)

    async def held(*arguments, **options):
        await gate()
        return await take_step(*arguments, **options)

    async def both_are_held():
        return gate.arrivals == 2

    monkeypatch.setattr(owner, step, held)
    await bus.start("retriever")
    gateways = {"One": await gateway(), "Other": await gateway()}
    sent = asyncio.gather(*(add(http, "a.md", title) for title, http in gateways.items()))
    await eventually(both_are_held)
    gate.opened.set()
    outcomes = {reply.status_code: title for reply, title in zip(await sent, gateways, strict=True)}
    assert outcomes.keys() == {200, 412}
    assert await titles(gateways["One"]) == {"a.md": outcomes[200]}
