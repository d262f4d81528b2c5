"""How much memory a run holds, as its process 1 sees it in /proc."""

import contextlib
from collections.abc import Callable
from pathlib import Path


def exceeds(limit: int) -> bool:
    # Working out shares walks every page. Resident sizes are never smaller, and are free to read.
    return _in_use(_resident) > limit and _in_use(_share) > limit


def _resident(process: Path) -> int:
    return _figure(process / "status", "VmRSS")


def _share(process: Path) -> int:
    try:
        return _figure(process / "smaps_rollup", "Pss")
    except PermissionError:
        # A process that hides its map is charged in full for what it shares.
        return _resident(process)


def _figure(file: Path, name: str) -> int:
    # A process can give itself a name that is not text.
    return 1024 * int(file.read_text(errors="replace").split(f"\n{name}:")[1].split()[0])


def _in_use(measure: Callable[[Path], int]) -> int:
    """Of all the run's processes together, with their anonymous files: resource limits hold for one process only."""
    total = 0
    files = {}
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):
            total += measure(process)
            for descriptor in (process / "fd").iterdir():
                if str(descriptor.readlink()).startswith("/memfd:"):
                    status = descriptor.stat()
                    files[status.st_ino] = 512 * status.st_blocks
    segments = Path("/proc/sysvipc/shm")
    shared = [int(row.split()[3]) for row in segments.read_text().splitlines()[1:]] if segments.exists() else []
    return total + sum(files.values()) + sum(shared)
