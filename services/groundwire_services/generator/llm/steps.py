"""The steps of answering, done by a language model. Each returns None if the model fails."""

from collections.abc import Sequence
from typing import Literal

from groundwire_contracts import ReasoningDeltaEvent
from groundwire_contracts.internal.agent import Exchange
from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_services.generator.llm.citations import clean_answer, faults_in
from groundwire_services.generator.streaming.progress import Progress
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts import asking as prompts
from groundwire_shared.prompts.sections import Splitter

_LONGEST_QUERY = 300
RETRY_NOTE = "An earlier answer said things that the passages do not. Keep closer to their words."


async def reword(tried: Sequence[str], nearest: Sequence[Passage], chat: Chat) -> str | None:
    def faults_of(reply: prompts.Rewording) -> list[str]:
        query = " ".join(reply.query.lower().split())
        if not 0 < len(query) <= _LONGEST_QUERY:
            return ["The query must be a few words."]
        return ["That query has been tried."] if query in map(str.lower, tried) else []

    places = list(dict.fromkeys(passage.place for passage in nearest))
    given = prompts.ToReword(question=tried[0], already_tried=list(tried[1:]), found_instead=places)
    answer = await chat.ask(prompts.REWORD, given, faults_of)
    return " ".join(answer.reply.query.split()) if answer and not faults_of(answer.reply) else None


async def resolve(question: str, history: Sequence[Exchange], chat: Chat) -> str | None:
    earlier = [prompts.Said(question=old.question, answer=old.answer) for old in history]
    latest = chat.in_batches(prompts.RESOLVE, earlier[::-1])[0][::-1]
    answer = await chat.ask(prompts.RESOLVE, prompts.ToResolve(earlier=latest, question=question))
    resolved = answer.reply.question.strip() if answer else ""
    return resolved if 0 < len(resolved) <= len(question) + _LONGEST_QUERY else None


async def write(
    question: str,
    passages: Sequence[Passage],
    chat: Chat,
    findings: str,
    notes: Sequence[str],
    progress: Progress | None = None,
) -> tuple[str, list[Citation]] | Literal["no answer"] | None:
    def faults_of(draft: prompts.Draft | prompts.LiveDraft) -> list[str]:
        return faults_in(draft.answer, passages) if draft.is_answerable else []

    shown = chat.in_batches(prompts.WRITE, prompts.excerpts_of(passages))[0]
    passages = passages[: len(shown)]
    given = prompts.ToRead(
        passages=shown, question=question, findings=findings, note=" ".join(notes)
    )
    answer = await (
        chat.ask(prompts.WRITE_LIVE, given, faults_of, listener=_StreamListener(progress))
        if progress
        else chat.ask(prompts.WRITE, given, faults_of)
    )
    if answer is None:
        return None
    if not answer.reply.is_answerable:
        return "no answer"
    text, citations = clean_answer(answer.reply.answer, passages)
    return (text, citations) if citations else None


async def answers_it(question: str, answer: str, chat: Chat) -> bool | None:
    output = await chat.ask(prompts.JUDGE, prompts.ToJudge(question=question, answer=answer))
    return output.reply.answers_it if output else None


class _StreamListener:
    """Passes a model's streamed answer and reasoning on to a `Progress`."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._splitter = progress, Splitter()

    def begin(self) -> None:
        self._splitter = Splitter()
        self._progress.restart()

    def on_text(self, text: str) -> None:
        for section, piece in self._splitter.feed(text):
            if section == "answer":
                self._progress.write(piece)
            elif section == "thinking":
                self.on_thought(piece)

    def on_thought(self, text: str) -> None:
        if text:
            self._progress.emit(ReasoningDeltaEvent(text=text))
