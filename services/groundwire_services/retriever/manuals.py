"""Which files make up one manual. A folder may hold its chapters, or several products' manuals."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from groundwire_contracts.internal.collections import DocumentVersion
from groundwire_shared.safety.warnings import names_safety
from groundwire_shared.text.words import terms_of

_OF_ANY_MANUAL = frozenset(
    terms_of("""
        safety safely hazard danger warning caution precaution general important instructions
        information rules notes notice read first before start begin getting started quick use user
        manual guide chapter part introduction overview installation setup assembly operation
        maintenance service repair troubleshooting index readme work
        sécurité avertissement consignes règles générales lire absolument avant commencer manuel
        utilisation chapitre présentation montage assemblage entretien dépannage mise garde
    """)
)


def of_the_same_manual(
    own: DocumentVersion, others: Sequence[DocumentVersion]
) -> list[DocumentVersion]:
    """Safety files first."""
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


def _is_safety(edition: DocumentVersion) -> bool:
    return names_safety(f"{_path(edition).stem} > {edition.title}")


def _subject(label: str) -> set[str]:
    """The terms that may name a product. A small number is a chapter's."""
    terms = set(terms_of(label)) - _OF_ANY_MANUAL
    return {term for term in terms if not (term.isdigit() and len(term) < 3)}


def _path(edition: DocumentVersion) -> PurePosixPath:
    return PurePosixPath(edition.file or edition.file_name)
