"""What a collection holds already, and so which name a file's documents go by."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from groundwire.ingest.files import File, as_text, is_gone
from groundwire_contracts.internal.collections import DocumentVersion


class ExistingDocuments:
    def __init__(self, current: list[DocumentVersion], unfinished: list[DocumentVersion]) -> None:
        self.current = {edition.name: edition for edition in current}
        self._editions: dict[str, list[DocumentVersion]] = defaultdict(list)
        for edition in (*current, *unfinished):
            self._editions[edition.file_name].append(edition)
        self._files = {name: editions[0].file for name, editions in self._editions.items()}
        self._names = {file: name for name, file in self._files.items()}

    def name_of(self, file: File) -> str | None:
        """A file keeps its name, from whichever folder it is ingested again."""
        return self._names.get(as_text(file.path))

    def claim_name(self, file: File, is_like: Callable[[DocumentVersion], bool]) -> str:
        """A new file takes over the name of one that is gone and was like it, as after a move."""
        holder, path = self._files.get(file.name), as_text(file.path)
        has_moved = holder and is_gone(holder) and any(map(is_like, self._editions[file.name]))
        name = file.name if holder is None or has_moved else path
        self._files[name] = path
        return name

    def documents_of(self, name: str) -> set[str]:
        return {edition.name for edition in self._editions[name]}

    def gone_from(self, roots: Iterable[Path]) -> set[str]:
        """From these, or from the working folder. Another machine may have ingested the rest."""
        folders = (root if root.is_dir() else root.parent for root in roots)
        inside, here = tuple(as_text(f).rstrip("/") + "/" for f in folders), Path.cwd()
        return {
            document
            for name, file in self._files.items()
            if (file.startswith(inside) or name != file == as_text(here / name)) and is_gone(file)
            for document in self.documents_of(name)
        }
