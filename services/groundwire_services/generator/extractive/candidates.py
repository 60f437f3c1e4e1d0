"""The sentences that might answer a question, each with its features."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.reader import READER_LANGUAGE, Span
from groundwire_services.generator.extractive.wording import wording_of
from groundwire_shared.text.language import language_of
from groundwire_shared.text.quotable import Quotable, is_terse, quotables

Read = Callable[[str, str], list[Span]]
Features = dict[str, float]

_NO_SPAN = -15.0


@dataclass(frozen=True)
class Candidate:
    """One sentence or line of a passage, which might answer the question."""

    passage: Passage
    parts: list[Quotable]
    """All the sentences and lines of the passage. `at` is the position of this one."""
    at: int
    features: Features
    span: str
    """The words that the reader took for the answer, or "" if the passage was not read."""

    @property
    def part(self) -> Quotable:
        return self.parts[self.at]

    @property
    def refers_back(self) -> bool:
        pronouns = wording_of(self.passage.text).back_references
        return bool(re.match(rf"{pronouns.pattern}\b", self.part.text))


def is_for_reader(question: Question, parts: Sequence[Quotable]) -> bool:
    """Whether the reader suits both texts. It learnt on prose, and fails on lists and tables."""
    text = " ".join(part.text for part in parts)
    return question.is_for_reader and not is_terse(parts) and language_of(text) == READER_LANGUAGE


def candidates_in(passage: Passage, question: Question, best: float, read: Read) -> list[Candidate]:
    """A candidate for each graded sentence. `best` is the relevance of the best passage."""
    parts, grades = quotables(passage), {start: grade for start, _, grade in passage.sentences}
    graded = [at for at, part in enumerate(parts) if part.start in grades]
    text = " ".join(parts[at].text for at in graded)
    is_read = is_for_reader(question, parts)
    spans = _best_spans(question, passage, [parts[at] for at in graded], read) if is_read else {}
    found = [question.found_in(parts[at].text) for at in graded]
    frequency = Counter(term for terms in found for term in terms)
    heading, candidates = " ".join(passage.headings[-1:]), []
    for number, at in enumerate(graded):
        part, grade = parts[at], grades[parts[at].start]
        features = {
            "grade": grade,
            "behind_best_sentence": grade - max(grades.values()),
            "behind_best_passage": passage.relevance - best,
            "rank": math.log1p(passage.rank),
            "coverage": question.coverage(f"{passage.place} {part.text}"),
            "passage_coverage": question.coverage(f"{passage.place} {text}"),
            "singled_out": sum(1 / frequency[term] for term in found[number])
            / max(1, len(frequency)),
            "heading_coverage": question.own_coverage(passage.title, heading),
            "is_listed": part.is_listed,
            "length": math.log(len(part.text)),
        }
        margin, span = spans.get(number, (_NO_SPAN, ""))
        if is_read:
            widest = max((margin for margin, _ in spans.values()), default=_NO_SPAN)
            features |= {"margin": margin, "behind_best_span": max(margin - widest, -10)}
        candidates.append(Candidate(passage, parts, at, features, span))
    return candidates


def pair_features(
    first: Candidate, other: Candidate, first_score: float, other_score: float
) -> Features:
    """The features for deciding whether `other` has the answer and `first` does not."""
    return {
        "first_score": first_score,
        "score": other_score,
        "is_next": other.at == first.at + 1,
        "is_next_line": other.at == first.at + 1 and is_terse(first.parts),
        "goes_on": other.at == first.at + 1 and other.refers_back,
    }


def _best_spans(
    question: Question, passage: Passage, parts: Sequence[Quotable], read: Read
) -> dict[int, tuple[float, str]]:
    """The margin and the words of the reader's best answer in each part, by position."""
    heading = f"{passage.topic}. "
    text = heading + " ".join(part.text for part in parts)
    starts = list(accumulate((len(part.text) + 1 for part in parts), initial=len(heading)))
    best: dict[int, tuple[float, str]] = {}
    for span in read(question.text, text):
        number = sum(start <= span.start for start in starts) - 1
        if number >= 0:
            best.setdefault(number, (max(span.margin, _NO_SPAN), text[span.start : span.end]))
    return best
