"""Whether `groundwire serve` has found the disk of its home nearly full.

It says so by locking a file, which takes no space and ends with the process.
"""

import fcntl
from pathlib import Path

from groundwire_contracts.errors import UnavailableError
from groundwire_shared.lang import english


def lock_file(home: Path) -> Path:
    return home / "disk-full.lock"


def is_disk_full(home: Path) -> bool:
    try:
        with lock_file(home).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:  # Any other error means that no `serve` has run here.
        return isinstance(error, BlockingIOError)
    return False


def disk_is_full() -> UnavailableError:
    return UnavailableError(english("errors.disk_full"))


def require_disk_space(home: Path) -> None:
    if is_disk_full(home):
        raise disk_is_full()
