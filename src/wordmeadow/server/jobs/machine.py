"""How much of the machine this process may use. A container or a service is often given only a part."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_PROCESS_MEMORY = 200 * 2**20
"""About what the server needs, and what a worker needs that holds a language."""
_FEWEST_WORKERS = 3
"""Two for large jobs, and one that is left for small ones."""
_SPARE_WORKERS = 4
"""Beyond those that can be busy, so that several languages can stay loaded."""


class Capacity(NamedTuple):
    cores: int
    workers: int
    """The most worker processes that may exist at once."""


def capacity(cores: int | None = None, root: Path = Path("/")) -> Capacity:
    """For `cores`, or else for all that are usable; in either case, for no more than fit in memory."""
    cores = cores or usable_cores(root)
    fitting = max(
        _FEWEST_WORKERS, min(2 * cores + _SPARE_WORKERS, _usable_memory(root) // _PROCESS_MEMORY - 1)
    )
    return Capacity(min(cores, fitting // 2), fitting)


def usable_cores(root: Path = Path("/")) -> int:
    counts = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for group in _control_groups("cpu", root):
        match _numbers(group / "cpu.max") or _numbers(
            group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us"
        ):
            case [quota, period] if quota > 0 and period > 0:
                counts.append(math.ceil(quota / period))
    return min(counts)


def _usable_memory(root: Path) -> int:
    sizes = [2**62]
    with suppress(AttributeError, ValueError, OSError):
        sizes.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for group in _control_groups("memory", root):
        sizes += _numbers(group / "memory.max") or _numbers(group / "memory.limit_in_bytes")
    return min(size for size in sizes if size > 0)


def _control_groups(controller: str, root: Path) -> Iterator[Path]:
    """The folders of this process's groups and of those above them, in either version of Linux's cgroups."""
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text(encoding="utf-8").splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                own = Path(path.lstrip("/"))
                yield from (root / "sys/fs/cgroup" / controllers / each for each in (own, *own.parents))


def _numbers(*files: Path) -> list[int]:
    """Empty if a file is missing, or says "max" for no limit."""
    try:
        return [int(number) for file in files for number in file.read_text(encoding="utf-8").split()]
    except (OSError, ValueError):
        return []
