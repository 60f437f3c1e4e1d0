"""A user's messages as evidence: of what they said or supplied, and of nothing else.

"Returns last 90 days, right?" says nothing about returns. "My order is 4411" does bear out "Your
order is 4411", and an article that they ask to have summarised bears out its summary.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from groundwire_contracts import Source
from groundwire_contracts.internal.claims import ExtractedClaim, Finding
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.explain import fault_spans, findings
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.verify import verify_claim
from groundwire_shared.text.sentences import without_questions

_REPORTS = re.compile(
    r"(?i)^(?:as )?(?:you|vous)(?:['’]ve| have| avez| m['’]avez)? "
    r"(?:said|mentioned|wrote|told me|asked|dit|indiqué|mentionné|écrit|demandé)"
    r",? (?:that |about |whether |if |que |qu['’]|si )?"
)
_THEIR_DETAILS = re.compile(
    r"""(?ix)^(?:\w+,\ )?(?:
      your\ (?:\w+\ ){0,2}(?:name|number|address|e-?mail|phone|id|postcode|age|birthday|model)\ is
    | your\ order\ is\ \#?\d+\.?$
    | you(?:['’]re|\ are|\ have)?\ (?:live|own|use|using|want|need|prefer|bought|ordered|looking)\b
    | votre\ (?:nom|prénom|numéro|adresse|e-?mail|téléphone|âge|modèle)\b(?:\ \S+){0,2}\ est
    | vous\ (?:habitez|possédez|utilisez|voulez|souhaitez|cherchez|avez\ (?:acheté|commandé))
    )"""
)
"""What has been done for them, or what they are owed, is not theirs to say."""
_IN_THEIR_WORDS = {
    "you are": "I am",
    "you were": "I was",
    "you": "I",
    "your": "my",
    "vous avez": "j'ai",
    "vous êtes": "je suis",
    "vous": "je",
    "votre": "mon",
    "vos": "mes",
}
_WORKS_ON_A_TEXT = re.compile(
    r"""(?ix)\b(?:summar|tl;?dr|translat|rewrit|rephras|proofread|extract|according\ to|based\ on
    | (?:this|following)\ (?:text|article|document|e-?mail|report|passage|review|transcript)
    | résum|tradui|reformul|d['’]après|selon|(?:ce|cet)\ (?:texte|article|document|rapport))"""
)


class UserMessages:
    def __init__(self, messages: Sequence[Source]) -> None:
        self._messages = messages

    def verify_claim(self, claim: ExtractedClaim, config: VerifyConfig) -> Finding:
        statement, unsettled = claim.statement, claim.so_far
        meaning, is_report = _REPORTS.subn("", statement.meaning)
        is_about_them = is_report or _THEIR_DETAILS.match(meaning)
        keep = str if is_report else without_questions if is_about_them else _supplied
        index = SourceIndex([Source(id=m.id, text=keep(m.text)) for m in self._messages])
        if not index.passages:
            return unsettled or findings.unchecked("There is no source to check against.")
        if is_about_them:
            statement = statement.model_copy(
                update={"meaning": _as_they_put_it(meaning), "anchors": []}
            )
        # With no leads, no judge can be led to take them for more than they are.
        finding = verify_claim(statement, index, replace(config, unsure=None))
        if finding.verdict == "supported" or not (unsettled or is_about_them):
            return finding
        if unsettled and finding.verdict != "contradicted":
            return unsettled
        return finding.model_copy(
            update={"faults": [fault_spans.whole(statement)], "source_says": None}
        )


def _supplied(text: str) -> str:
    """A message supplies a text only if it asks for work on one."""
    return without_questions(text) if _WORKS_ON_A_TEXT.search(text) else ""


def _as_they_put_it(meaning: str) -> str:
    pattern = rf"(?i)\b(?:{'|'.join(_IN_THEIR_WORDS)})\b"
    said = re.sub(pattern, lambda found: _IN_THEIR_WORDS.get(found[0].lower(), found[0]), meaning)
    return said[:1].upper() + said[1:]
