"""Runs the extractor, the verifier's rules and the corrector, with a stand-in for the model."""

import json

from groundwire_contracts import CheckRequest
from groundwire_contracts.requests import turns_of
from groundwire_services.corrector.edits import apply_edits, plan_edits
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.verify import pair_of, verify_claim


class StandIn:
    """A model that gives whatever scores a test needs, and keeps what it was shown."""

    name = "stand-in"

    def __init__(self, risk=lambda premise: 0.9, contradicts=False):
        self.premises, self._risk, self._contradicts = [], risk, contradicts

    def scorer_for(self, languages):
        return self

    def threshold(self, sensitivity):
        return {"strict": 0.1, "balanced": 0.3, "cautious": 0.7}.get(sensitivity, sensitivity)

    def score(self, pair):
        self.premises.append(pair.premise)
        return Scores(self._risk(pair.premise), [0.9] * len(pair.words), self._contradicts, [])


def called(tool, arguments, result):
    """A call and its result, as OpenAI's messages."""
    call = {"id": tool, "function": {"name": tool, "arguments": json.dumps(arguments)}}
    content = result if isinstance(result, str) else json.dumps(result)
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": tool, "content": content},
    ]


def said(role, text):
    return [{"role": role, "content": text}]


def evidence(*sources, messages=()):
    request = CheckRequest(answer="-", sources=list(sources), messages=list(messages))
    return SourceIndex(request.named_sources(), turns_of(request))


def judged(answer, index, models=None, sensitivity=0.5, question=None):
    config = VerifyConfig(models or StandIn(), sensitivity)
    claims = extract_claims(answer, question, follows_calls=bool(index.calls))
    return [claim.judged(verify_claim(claim.statement, index, config)) for claim in claims]


def by_rules(answer, index):
    """For each claim, the kind of its fault, `supported`, or `model` if no rule settled it."""
    findings = (claim.finding for claim in judged(answer, index))
    return ["model" if f.model else f.kind or f.verdict for f in findings]


def repaired(answer, index, models=None, question=None):
    claims = judged(answer, index, models, question=question)
    return apply_edits(answer, plan_edits(answer, claims, round=1, only_remove=False))


def last_pair(answer, index):
    claim = extract_claims(answer, follows_calls=bool(index.calls))[-1]
    return pair_of(claim.statement, index)
