"""Links and images in what a model wrote, which could lead a reader anywhere."""

import re

_ADDRESS = r"(?:[^()\s]|\([^()\s]*\))*+"
_LINK = re.compile(
    rf"""(?ix)
      (?P<image>!)?\[(?P<label>[^\[\]]*)\]\(\s*<?(?P<target>{_ADDRESS})[^()]*\)
    | \]\(\s*<?(?P<loose>{_ADDRESS})  # However its label and its title are nested.
    | ^[-+*>\d.)\ ]*\[[^\[\]]+\]:[ ]*(?P<defined>\S+).*$
    | <[a-z][^<>]*?\b(?:src|href|srcset|data|action)\s*=\s*["']?(?P<attribute>[^\s"'>]*)[^<>]*>
    | <?(?P<bare>(?:\b[a-z][a-z\d+.-]{{1,15}}://|\bwww\.|\bmailto:)[^\s<>"]*[^\s<>".,;:!?)\]])>?
    """,
    re.MULTILINE,
)


def invented_links(text: str, evidence: str) -> list[str]:
    """The addresses that a text links to and the evidence does not."""
    known = set(map(_address, _LINK.finditer(evidence)))
    found = [_address(link) for link in _LINK.finditer(text)]
    in_labels = [
        a for link in _LINK.finditer(text) for a in invented_links(link["label"] or "", evidence)
    ]
    return [address for address in found if address not in known] + in_labels


def without_invented_links(text: str, evidence: str) -> str:
    """The text with each invented link replaced by its label."""

    def kept(link: re.Match[str]) -> str:
        if not invented_links(link[0], evidence):
            return link[0]
        return "]" if link["loose"] is not None else "" if link["image"] else link["label"] or ""

    while invented_links(text, evidence):  # removing one link may uncover another
        text = _LINK.sub(kept, text)
    return text


def _address(link: re.Match[str]) -> str:
    kinds = link.group("target", "loose", "defined", "attribute", "bare")
    return next(filter(None, kinds), "").strip("<>")
