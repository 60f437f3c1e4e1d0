"""What the calibration knows of a claim beyond the model's outputs.

The model reads only a window, so these features tell of the rest of the evidence. Forty others, on
values, records and calls, were tried and added nothing.
"""

from groundwire_services.verifier.records.coverage import spelled_out
from groundwire_services.verifier.sources.pair import ClaimPair

Features = dict[str, float]


def claim_features(pair: ClaimPair) -> Features:
    with pair.index.reading():
        settled = [*spelled_out(pair), *_confirmed_values(pair)]
        unknown = [
            not (pair.focus.knows(term) or any(a <= word.start() < b for a, b in settled))
            for word, term in zip(pair.words, pair.terms, strict=True)
            if term
        ]
    has_calls = bool(pair.index.calls)
    return {
        "unknown_share": sum(unknown) / max(1, len(unknown)),
        # Support may stand in what was not read, unless the window was bound to a call's records.
        "share_read": 0 if has_calls else len(pair.window.passages) / len(pair.index.passages),
        "has_calls": has_calls,
    }


def _confirmed_values(pair: ClaimPair) -> list[tuple[int, int]]:
    return [
        (check.claimed.start, check.claimed.end)
        for check in pair.values
        if (check.status == "confirmed" and check.claimed.kind != "quotation")
        or (check.status == "derived" and pair.is_structured)
    ]
