"""The documents that a collection already holds, and the names under which files are stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from groundwire.ingest.files import File, as_text, is_gone
from groundwire_contracts.internal.collections import DocumentVersion


class ExistingDocuments:
    """A collection's documents at the start of an ingest, indexed by their files."""

    def __init__(self, current: list[DocumentVersion], unfinished: list[DocumentVersion]) -> None:
        self.current = {doc_version.name: doc_version for doc_version in current}
        self._versions: dict[str, list[DocumentVersion]] = defaultdict(list)
        for doc_version in (*current, *unfinished):
            self._versions[doc_version.file_name].append(doc_version)
        self._files = {name: doc_versions[0].file for name, doc_versions in self._versions.items()}
        self._names = {file: name for name, file in self._files.items()}

    def name_of(self, file: File) -> str | None:
        """The file's stored name, which does not depend on the folder that ingest runs from."""
        return self._names.get(as_text(file.path))

    def claim_name(self, file: File, is_like: Callable[[DocumentVersion], bool]) -> str:
        """Names a new file. It takes the name of a similar file that is gone, as after a move."""
        holder, path = self._files.get(file.name), as_text(file.path)
        has_moved = holder and is_gone(holder) and any(map(is_like, self._versions[file.name]))
        name = file.name if holder is None or has_moved else path
        self._files[name] = path
        return name

    def is_partly_read(self, name: str | None) -> bool:
        """Whether a part of the file was left unread, which each ingest tries again and names."""
        return any(doc_version.unread for doc_version in self._versions.get(name or "", ()))

    def documents_of(self, name: str) -> set[str]:
        return {doc_version.name for doc_version in self._versions[name]}

    def gone_from(self, roots: Iterable[Path]) -> set[str]:
        """The documents whose files have left `roots` or the working folder.

        Documents from elsewhere are left alone, because another machine may have ingested them.
        """
        folders = (root if root.is_dir() else root.parent for root in roots)
        inside, here = tuple(as_text(f).rstrip("/") + "/" for f in folders), Path.cwd()
        return {
            document
            for name, file in self._files.items()
            if (file.startswith(inside) or name != file == as_text(here / name)) and is_gone(file)
            for document in self.documents_of(name)
        }
