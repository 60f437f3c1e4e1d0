"""What a collection holds already, and so which name a file's documents go by."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from groundwire.ingest.files import File, as_text, is_gone
from groundwire_contracts.internal.upkeep import Edition


class Shelf:
    def __init__(self, current: list[Edition], unfinished: list[Edition]) -> None:
        self.current = {edition.name: edition for edition in current}
        self._rows: dict[str, set[str]] = defaultdict(set)
        self._files: dict[str, str] = {}
        for edition in (*current, *unfinished):
            self._rows[edition.file_name].add(edition.name)
            self._files[edition.file_name] = edition.file
        self._names = {file: name for name, file in self._files.items()}

    def claim_name(self, file: File) -> str:
        """A file keeps its name, from whichever folder it is ingested again.

        A new one takes over the name of a file that is gone, as after a move to another checkout.
        Where that file is still there, the two are different documents.
        """
        path = as_text(file.path)
        if self._files.get(name := self._names.get(path, "")) != path:
            holder = self._files.get(file.name)
            name = file.name if holder is None or is_gone(holder) else path
        self._files[name] = path
        return name

    def documents_of(self, name: str) -> set[str]:
        return self._rows[name]

    def gone_from(self, folders: Iterable[Path]) -> set[str]:
        """Only from these: another machine may have ingested the rest."""
        inside = tuple(as_text(folder).rstrip("/") + "/" for folder in folders)
        files = self._files.items()
        gone = (name for name, file in files if file.startswith(inside) and is_gone(file))
        return {document for name in gone for document in self._rows[name]}
