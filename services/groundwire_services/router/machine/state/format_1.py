"""Migrates format 1, in which all flows shared one object and step names had a meaning."""

from typing import Any, get_args

from groundwire_contracts.internal.commands import AgentCommand, CheckCommand, GuardCommand
from groundwire_services.router.machine.state.check import Evidence, EvidenceKind
from groundwire_services.router.machine.state.run import Counts

Fields = dict[str, Any]

_OWNERS = {
    command.model_fields["kind"].default: owner
    for owner, commands in (
        ("check", CheckCommand),
        ("guard", GuardCommand),
        ("agent", AgentCommand),
    )
    for command in get_args(commands)
}
_RUN = {
    "asked": "requested_budget",
    "given_up": "failure",
    "guarding": "guard",
    "reviewing": "review",
}
_OUTBOX = {
    "owed": "pending",
    "tidings_told": "entries_published",
    "events_told": "events_published",
    "shown": "streamed",
}
_STREAM = {"heard_from": "writer", "heard": "received"}
_AGENT = {"delegates": "subagents", "debriefs": "results", "findings": "accepted"}


def from_format_1(stored: Fields) -> Fields:
    """The fields of the same run in format 2."""
    old = {name: value for name, value in stored.items() if value is not None or name == "deadline"}
    ask, agent, chat, stream = (old.pop(n, {}) for n in ("asking", "agency", "chatting", "stream"))
    flow = "agent" if agent else "ask" if ask else "chat" if chat else "check"
    critic = agent["delegates"][0]["number"] if agent.get("is_criticising") else None
    fix, is_edited = old.pop("fix", False), old.get("reviewing", {}).get("has_edited", False)
    options = {
        "citations": None if is_edited else ask.get("citations"),
        "fix": fix and not is_edited,
        "may_split": not stream,
        "may_recall": flow == "check",
    }
    drafts = [
        draft | {"is_correction": number > 0 and not is_edited}
        for number, draft in enumerate(old.pop("drafts", []))
    ]
    check = options | {"drafts": drafts}
    if critic:
        check |= {"purpose": "findings", "task": critic, "fix": False}
    elif drafts and drafts[-1].get("until") is not None:
        check |= {"purpose": "preview", "fix": False}
    if whole := stream.get("whole"):
        stream = stream | {"whole": options | {"drafts": [{"text": whole}]}}
    parts = {
        "format": 2,
        "flow": flow,
        "check": check,
        "evidence": {"kinds": old.pop("evidence", ["sources"])} | _take(old, Evidence.model_fields),
        "counts": _take(old, Counts.model_fields),
        "pending": [_step(command, critic) for command in old.pop("unanswered", [])],
        "outbox": _renamed(old.pop("news", {}), _OUTBOX),
    }
    parts |= {"fix": fix} if flow == "check" else {"stream": _renamed(stream, _STREAM)}
    agent = {name: value for name, value in agent.items() if name != "is_criticising"}
    return {**_renamed(old, _RUN), **ask, **chat, **_renamed(agent, _AGENT), **parts}


def _step(command: Fields, critic: int | None) -> Fields:
    """A sub-agent's step was named `task3.…`, and one for a batch `….tools.2`."""
    parts = command["step"].split(".")
    owner = _OWNERS.get(command["kind"], "chat" if command["kind"] == "forward_chat" else "ask")
    step_id: Fields = {"owner": owner, "task": critic}
    if parts[0].startswith("task"):
        step_id = {"owner": "subagent", "task": int(parts[0].removeprefix("task"))}
    elif parts[-1].isdigit():
        evidence = parts[-2] if parts[-2] in get_args(EvidenceKind) else "sources"
        step_id |= {"evidence": evidence, "batch": int(parts[-1])}
    return {"id": step_id, "command": command}


def _take(fields: Fields, names: Fields) -> Fields:
    return {name: fields.pop(name) for name in names if name in fields}


def _renamed(fields: Fields, names: dict[str, str]) -> Fields:
    return {names.get(name, name): value for name, value in fields.items()}
