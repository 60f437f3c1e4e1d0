"""Which files make up one manual. A folder may hold its chapters, or several products' manuals."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_shared.lang import Phrases, by_language, load_active
from groundwire_shared.safety.warnings import names_safety
from groundwire_shared.text.words import terms_of


@dataclass(frozen=True)
class ManualWords:
    """The entries of `manuals.toml`."""

    generic_words: Phrases  # May be in the title of any manual, and so name no product.
    safety_query: Phrases  # The words with which safety chapters are searched for.
    step_words: Phrases  # Head one step of a procedure.


MANUAL_WORDS = load_active(ManualWords, "manuals")
_GENERIC_TERMS = by_language(
    lambda: frozenset(terms_of(" ".join(MANUAL_WORDS.generic_words.items)))
)


def of_the_same_manual(
    own: DocumentVersion, others: Sequence[DocumentVersion]
) -> list[DocumentVersion]:
    """The documents that belong to the same manual as `own`, safety files first."""
    folder = _path(own).parent
    known = _subject(own.title) | _subject(_path(own).stem) | _subject(folder.name)
    near = [other for other in others if _path(other).parent in (folder, folder.parent)]
    products = {term for other in near if not _is_safety(other) for term in _subject(other.title)}

    def belongs(other: DocumentVersion) -> bool:
        if other.name != other.file_name:  # The rows of one file may be about anything.
            return other.title == own.title
        by_title, by_name = _subject(other.title) - known, _subject(_path(other).stem) - known
        if not _is_safety(other):
            is_chapter = _path(other).parent == folder and not (by_title or by_name)
            return is_chapter or (other.title == own.title and bool(_subject(own.title)))
        # `safety.md` may have any title, short of naming another product.
        names_another = any(term in products or not term.isalpha() for term in by_title)
        return not (by_name or names_another)

    return sorted(filter(belongs, near), key=lambda other: (not _is_safety(other), other.name))


def _is_safety(document: DocumentVersion) -> bool:
    return names_safety(f"{_path(document).stem} > {document.title}")


def _subject(label: str) -> set[str]:
    """The terms that may name a product. A small number is a chapter's."""
    terms = set(terms_of(label)).difference(_GENERIC_TERMS)
    return {term for term in terms if not (term.isdigit() and len(term) < 3)}


def _path(document: DocumentVersion) -> PurePosixPath:
    return PurePosixPath(document.file or document.file_name)
