"""Proposed tool calls, sent to the check's own route."""

from support.events import all_events


async def test_a_message_with_only_calls_is_checked(bus, gateway):
    await bus.start_all()
    http = await gateway()
    refund = {"name": "refund", "arguments": '{"order_id": "NW-99999", "amount": 20}'}
    request = {
        "run_id": "r1",
        "messages": [{"role": "user", "content": "Please refund $20 on NW-39001."}],
        "answer": None,
        "tool_calls": [{"id": "c1", "type": "function", "function": refund}],
    }
    report = (await http.post("/v1/check", json=request)).json()
    verdicts = {each["path"]: each["verdict"] for each in report["tool_calls"][0]["arguments"]}
    assert verdicts == {"order_id": "unsupported", "amount": "supported"}
    events = await all_events(await http.get("/v1/runs/r1/events"))
    assert events[-1]["result"] == report
