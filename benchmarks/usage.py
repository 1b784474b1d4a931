"""What a process and its children have used. Linux only."""

import os
import re
from contextlib import suppress
from pathlib import Path


def _family(process_id):
    """It and the processes that it started."""
    children = Path(f"/proc/{process_id}/task").glob("*/children")
    return [process_id, *(each for path in children for each in _read(path).split())]


def _read(path):
    with suppress(OSError):  # Threads come and go.
        return path.read_text()
    return ""


def peak_mb(process_id):
    statuses = "".join(_read(Path(f"/proc/{each}/status")) for each in _family(process_id))
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) // 1000


def processor_seconds(process_id):
    times = (_read(Path(f"/proc/{each}/stat")).rpartition(")")[2].split()[11:13] for each in _family(process_id))
    return sum(int(ticks) for pair in times for ticks in pair) / os.sysconf("SC_CLK_TCK")
