"""The replies of a scripted agent."""

import json
import re


def plan(*tasks: tuple[str, str], action: str = "delegate") -> dict:
    listed = [{"role": role, "task": task} for role, task in tasks]
    return {"thinking": "Planning.", "action": action, "tasks": listed}


ANSWER, SIMPLE = plan(action="answer"), plan(action="simple")


def call(skill: str, arguments: dict | str = "") -> dict:
    written = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return finish("") | {"action": "agent_call", "skill": skill, "arguments": written}


def finish(findings: str) -> dict:
    return {"thinking": "", "action": "finish", "skill": "", "arguments": "", "findings": findings}


def diagnosing(move: dict, *tree: tuple, question: str = "") -> dict:
    names = ("id", "parent", "cause", "status", "evidence_for", "evidence_against")
    own = {"hypotheses": [dict(zip(names, branch, strict=True)) for branch in tree]}
    return move | own | {"question": question} | ({"action": "ask_person"} if question else {})


def by_task(**moves: list):
    """Each sub-agent, known by the first word of its task, makes its moves and repeats the last."""

    def reply(received):
        said = json.dumps(received.body["messages"])
        own = moves[re.search(r"<task>(\w+)", said)[1].lower()]
        return own[min(said.count("<step>"), len(own) - 1)]

    return reply


def written(*sentences: str):
    """Cites for each sentence the passage that holds it, or else the first."""

    def reply(received):
        passages = received.last_turn.split("<passage id=")[1:]
        ids = [next((n for n, p in enumerate(passages, 1) if s in p), 1) for s in sentences]
        text = " ".join(f"{s} [{n}]" for s, n in zip(sentences, ids, strict=True))
        return {"is_answerable": True, "answer": text}

    return reply
