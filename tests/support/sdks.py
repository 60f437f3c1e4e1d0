"""The official SDKs behind one interface. A stream always goes through the SDK's own helper."""

import json
from dataclasses import dataclass, field

import anthropic
import openai


@dataclass
class Reply:
    whole: object
    text: str
    calls: list[tuple[str, dict]]
    is_blocked: bool
    parsed: object
    report: dict = field(default_factory=dict)
    wire: str = ""
    """All that the caller was sent, but for the report."""


class Sdk:
    """Asks one question under a system prompt. `schema` is a pydantic model to parse."""

    def __init__(self, url: str, key: str, **options) -> None:
        self.openai = openai.AsyncOpenAI(base_url=f"{url}/v1", api_key=key, **options)
        self.anthropic = anthropic.AsyncAnthropic(base_url=url, api_key=key, **options)

    async def aclose(self) -> None:
        await self.openai.close()
        await self.anthropic.close()

    def request(self, system: str, user: str, schema=None, more=None, **options) -> dict:
        said = {"role": "user", "content": user}
        fields = self._fields(system, said) | ({self.format_field: schema} if schema else {})
        return {"model": "m", "extra_body": {"groundwire": options} | (more or {})} | fields

    async def ask(self, *texts: str, stream=False, on_text=None, **options) -> Reply:
        request = self.request(*texts, **options)
        if not stream:
            create = self.route.parse if self.format_field in request else self.route.create
            sent = [whole := await create(**request)]
            streamed = None
        else:
            sent, streamed = [], ""
            async with self.route.stream(**request) as events:
                async for event in events:
                    sent.append(event)
                    if text := self.text_in(event):
                        streamed += text
                        (on_text or len)(streamed)
                whole = await self._final(events)
        reply, reports = self._read(whole), []

        def without_report(fields: dict) -> dict:
            reports.append(fields.pop("groundwire", None))
            return fields

        dumps = (each.model_dump_json(warnings=False) for each in sent)
        reply.wire = json.dumps([json.loads(dump, object_hook=without_report) for dump in dumps])
        reply.report = next(filter(None, reports))
        assert streamed in (None, reply.text)
        return reply


class ChatCompletions(Sdk):
    format_field = "response_format"

    @property
    def route(self):
        return self.openai.chat.completions

    def _fields(self, system, said):
        return {"messages": [{"role": "system", "content": system}, said]}

    def text_in(self, event):
        return event.type == "content.delta" and event.delta

    async def _final(self, events):
        try:
            return await events.get_final_completion()
        except openai.ContentFilterFinishReasonError as filtered:
            return filtered.completion

    def _read(self, whole):
        message = whole.choices[0].message
        calls = [
            (c.function.name, json.loads(c.function.arguments)) for c in message.tool_calls or []
        ]
        is_blocked = whole.choices[0].finish_reason == "content_filter"
        return Reply(
            whole, message.content or "", calls, is_blocked, getattr(message, "parsed", None)
        )


class Responses(Sdk):
    format_field = "text_format"

    @property
    def route(self):
        return self.openai.responses

    def _fields(self, system, said):
        return {"instructions": system, "input": [said]}

    def text_in(self, event):
        return event.type == "response.output_text.delta" and event.delta

    async def _final(self, events):
        return await events.get_final_response()

    def _read(self, whole):
        calls = [
            (i.name, json.loads(i.arguments)) for i in whole.output if i.type == "function_call"
        ]
        why = whole.incomplete_details and whole.incomplete_details.reason
        is_blocked = (whole.status, why) == ("incomplete", "content_filter")
        return Reply(
            whole, whole.output_text, calls, is_blocked, getattr(whole, "output_parsed", None)
        )


class Messages(Sdk):
    format_field = "output_format"

    @property
    def route(self):
        return self.anthropic.messages

    def _fields(self, system, said):
        return {"system": system, "messages": [said], "max_tokens": 100}

    def text_in(self, event):
        return event.type == "text" and event.text

    async def _final(self, events):
        return await events.get_final_message()

    def _read(self, whole):
        text = "".join(block.text for block in whole.content if block.type == "text")
        calls = [(block.name, block.input) for block in whole.content if block.type == "tool_use"]
        is_blocked = whole.stop_reason == "refusal"
        return Reply(whole, text, calls, is_blocked, getattr(whole, "parsed_output", None))


SDKS = {"chat_completions": ChatCompletions, "responses": Responses, "messages": Messages}
