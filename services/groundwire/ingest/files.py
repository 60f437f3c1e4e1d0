"""Finds the files to ingest under the given paths."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from groundwire_contracts.errors import InvalidRequestError

_HIDDEN = (".", "~$")
"""Hidden files, and the lock files that Word leaves beside open documents."""


@dataclass(frozen=True)
class File:
    """A file to ingest, by its absolute path."""

    path: Path
    size: int

    @property
    def as_given(self) -> Path:
        """The path from the working folder if the file is inside it, unless that would be `-`."""
        here = Path.cwd()
        is_inside = self.path.is_relative_to(here) and self.path != here / "-"
        return self.path.relative_to(here) if is_inside else self.path

    @property
    def name(self) -> str:
        return as_text(self.as_given)


def as_text(path: Path) -> str:
    """The path as valid Unicode, with any other bytes escaped."""
    return os.fsencode(path).decode(errors="backslashreplace")


def rooted(given: str | os.PathLike[str]) -> Path:
    """The absolute path, with links to folders resolved. A link to a file keeps its own name."""
    path = Path(given)
    return path.resolve() if os.path.isdir(path) else path.parent.resolve() / path.name  # noqa: PTH112


def is_gone(file: str) -> bool:
    """Whether the file no longer exists. One in a folder that cannot be read is not gone."""
    try:
        Path(file).stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError) and "\\x" not in file
    return False


def find_files(
    roots: Sequence[Path], exclude: Sequence[str], home: Path
) -> Iterator[File | InvalidRequestError]:
    """Each file under `roots` once, in order. `home` is left out, because it holds the index."""
    seen = {home.resolve()}

    def visit(path: Path, root: Path) -> Iterator[File | InvalidRequestError]:
        name = File(path, 0).name
        try:
            size, identity = path.stat().st_size, rooted(path)
            if identity in seen:
                return
            seen.add(identity)
            if path.is_dir():
                for child in sorted(path.iterdir()):
                    if not (child.name.startswith(_HIDDEN) or _matches(child, root, exclude)):
                        yield from visit(child, root)
            elif path.is_file():
                yield File(path, size)
            else:
                yield InvalidRequestError(f"{name} is unsupported: it is not a regular file")
        except FileNotFoundError:
            yield InvalidRequestError(f"{name} does not exist")
        except OSError as error:
            yield InvalidRequestError(f"{name} cannot be read: {error.strerror}")

    for root in roots:
        yield from visit(root, root)


def _matches(path: Path, root: Path, patterns: Sequence[str]) -> bool:
    """Whether a pattern matches the name, or the path from `root` or from the working folder."""
    for pattern in (pattern.removeprefix("./").rstrip("/") for pattern in patterns):
        ways = [str(path.relative_to(root)), File(path, 0).name] if "/" in pattern else [path.name]
        if any(fnmatch(way, pattern) for way in ways):
            return True
    return False
