"""Watches the free space of the disk that holds the data of `groundwire serve`."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, TextIO

from groundwire.local_bus import open_private
from groundwire_contracts.errors import UnavailableError
from groundwire_shared.full_disk import lock_file
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

DiskLevel = Literal["enough", "low", "exhausted"]

_LEAST_BYTES, _LEAST_INODES = 16_000_000, 100
_MARGIN = 1.25
"""How far above a limit the space has to rise again, so that the level does not flap."""


def disk_level(disk: os.statvfs_result, settings: Settings, before: DiskLevel) -> DiskLevel:
    """At `low`, no new work is taken. At `exhausted`, nats-server must not run."""
    free, wanted = disk.f_bavail * disk.f_frsize, _wanted_bytes(disk, settings)
    if not wanted:  # Switched off, or a file system that gives no size.
        return "enough"
    least = min(wanted / 4, _LEAST_BYTES) * (_MARGIN if before == "exhausted" else 1)
    if free < least or (disk.f_files and disk.f_favail < _LEAST_INODES):
        return "exhausted"
    return "low" if free < wanted * (1 if before == "enough" else _MARGIN) else "enough"


def _wanted_bytes(disk: os.statvfs_result, settings: Settings) -> int:
    if "serve_min_free_bytes" in settings.model_fields_set:
        return settings.serve_min_free_bytes
    return min(settings.serve_min_free_bytes, disk.f_blocks * disk.f_frsize // 10)


class DiskMonitor:
    """Measures the disk, and holds the lock that tells other processes that it is nearly full."""

    def __init__(self, lock: TextIO, settings: Settings) -> None:
        self._lock, self._settings = lock, settings
        self._level: DiskLevel = "enough"

    def measure(self) -> DiskLevel:
        disk = os.fstatvfs(self._lock.fileno())
        level = disk_level(disk, self._settings, self._level)
        with suppress(BlockingIOError):  # A process is testing the lock. The next call gets it.
            mode = fcntl.LOCK_UN if level == "enough" else fcntl.LOCK_EX | fcntl.LOCK_NB
            fcntl.flock(self._lock, mode)
        if level != self._level:
            self._level = level
            if level == "enough":
                logger.info("The disk of %s has room again.", self._settings.home)
            else:
                logger.warning("%s No new work is taken.", _shortage(disk, self._settings))
        return level


@contextmanager
def monitoring_disk(settings: Settings) -> Iterator[DiskMonitor]:
    """Raises if the disk is too full for nats-server to start."""
    if disk_level(disk := os.statvfs(settings.home), settings, "enough") == "exhausted":
        raise UnavailableError(f"{_shortage(disk, settings)} Free some, or set GROUNDWIRE_HOME.")
    with open_private(lock_file(settings.home)) as lock:
        yield DiskMonitor(lock, settings)


def _shortage(disk: os.statvfs_result, settings: Settings) -> str:
    inodes = f" and {disk.f_favail:,} inodes" if disk.f_files else ""
    return (
        f"The disk of {settings.home} is short of space: "
        f"{disk.f_bavail * disk.f_frsize:,} bytes{inodes} are free, "
        f"and GROUNDWIRE_SERVE_MIN_FREE_BYTES asks for {_wanted_bytes(disk, settings):,} bytes."
    )
