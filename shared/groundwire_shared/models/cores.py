"""How many cores this process can keep busy."""

import math
import os
from contextlib import suppress
from pathlib import Path

# Each gives a quota and its period: in version 2 of control groups, and in version 1.
_LIMIT_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def usable_cores(control_group: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores that it may run on, or its container's CPU limit if that is lower."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = cores or 1
    for files in _LIMIT_FILES:
        with suppress(OSError, ValueError):  # With no limit, the quota is "max" or -1.
            text = " ".join((control_group / name).read_text(encoding="ascii") for name in files)
            quota, period = map(int, text.split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores
