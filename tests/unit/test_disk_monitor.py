import os
from pathlib import Path

import pytest

from groundwire import UnavailableError
from groundwire.disk_monitor import disk_level, monitoring_disk
from groundwire_shared.full_disk import is_disk_full
from groundwire_shared.settings import Settings


def disk(free_mb: int, size_mb: int = 100_000, inodes: tuple[int, int] = (0, 0)):
    total, free = inodes
    return os.statvfs_result((0, 10**6, size_mb, free_mb, free_mb, total, free, free, 0, 255))


@pytest.mark.parametrize(
    ("found", "before", "level"),
    [
        (disk(210), "enough", "enough"),
        (disk(190), "enough", "low"),
        (disk(210), "low", "low"),
        (disk(260), "low", "enough"),
        (disk(17), "low", "low"),
        (disk(15), "enough", "exhausted"),
        (disk(17), "exhausted", "exhausted"),
        (disk(11, size_mb=100), "enough", "enough"),
        (disk(9, size_mb=100), "enough", "low"),
        (disk(9000, inodes=(10_000, 5)), "enough", "exhausted"),
        (disk(0, size_mb=0), "enough", "enough"),
    ],
)
def test_levels(found, before, level) -> None:
    assert disk_level(found, Settings(), before) == level


def test_a_chosen_limit_holds_on_any_disk_and_zero_turns_it_off() -> None:
    assert disk_level(disk(50, 100), Settings(serve_min_free_bytes=60_000_000), "enough") == "low"
    assert disk_level(disk(0), Settings(serve_min_free_bytes=0), "enough") == "enough"


def test_others_are_told_only_while_it_runs(tmp_path: Path) -> None:
    with monitoring_disk(Settings(home=tmp_path, serve_min_free_bytes=2**60)) as monitor:
        assert not is_disk_full(tmp_path)
        assert monitor.measure() == "low"
        assert is_disk_full(tmp_path)
    assert not is_disk_full(tmp_path)


def test_it_does_not_start_on_a_full_disk(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(os, "statvfs", lambda _: disk(0))
    with (
        pytest.raises(UnavailableError, match=f"The disk of {tmp_path} is short of space: 0 bytes"),
        monitoring_disk(Settings(home=tmp_path)),
    ):
        pass
