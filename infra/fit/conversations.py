"""The model-labelled conversations of `data/conversations`, as labelled rows."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from fit.examples import Row

_FOLDER = Path(__file__).parent / "data" / "conversations"


def conversation_rows(public_sources: Mapping[str, Row], name: str = "*") -> Iterator[Row]:
    """One row for each reply. The conversation goes on from the first at each turn.

    A conversation with a `source_id` takes its sources and question from that public row.
    """
    for path in sorted(_FOLDER.glob(f"{name}.yaml")):
        for conversation in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader):
            if "source_id" in conversation:
                if conversation["source_id"] not in public_sources:
                    continue
                conversation |= {
                    key: public_sources[conversation["source_id"]][key]
                    for key in ("sources", "question")
                }
            messages: list[dict[str, Any]] = []
            for at, turn in enumerate(conversation["turns"]):
                for number, reply in enumerate(turn.get("replies", ())):
                    yield _row(conversation, f"{at}-{number}", messages, reply.strip())
                messages = [*messages, *_messages(turn, f"call-{at}")]


def unmarked(text: str) -> tuple[str, list[list[int]]]:
    """The text without ⟦ and ⟧, and the spans that they enclosed."""
    marks = enumerate(re.finditer("⟦[^⟧]*⟧", text))
    spans = [[mark.start() - 2 * at, mark.end() - 2 * at - 2] for at, mark in marks]
    return re.sub("[⟦⟧]", "", text), spans


def _row(conversation: Row, place: str, messages: list[dict[str, Any]], reply: str) -> Row:
    answer, spans = unmarked(reply)
    question = conversation.get("question")
    # Users send a lone question either way, so the model learns both.
    if [message["role"] for message in messages] == ["user"] and len(answer) % 2:
        question, messages = messages[0]["content"], []
    return {
        "id": f"{conversation['id']}-{place}",
        "dataset": "conversations",
        # Conversations that share a policy stay on one side of every split.
        "group": conversation["turns"][0].get("system", conversation["id"]),
        "lang": conversation["lang"],
        "question": question,
        "sources": conversation.get("sources", []),
        "messages": messages,
        "answer": answer,
        "hallucinated": bool(spans),
        "spans": spans,
    }


def _messages(turn: Row, call_id: str) -> Iterator[dict[str, Any]]:
    if "call" in turn:
        arguments, result = (_as_text(turn.get(key, {})) for key in ("arguments", "result"))
        call = {"id": call_id, "function": {"name": turn["call"], "arguments": arguments}}
        yield {"role": "assistant", "tool_calls": [call]}
        yield {"role": "tool", "tool_call_id": call_id, "content": result}
    elif "replies" in turn:
        yield {"role": "assistant", "content": turn["replies"][0]}
    else:
        yield from ({"role": role, "content": text} for role, text in turn.items())


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
