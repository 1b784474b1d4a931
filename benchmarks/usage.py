"""What a process has used. Linux only."""

import os
import re
from pathlib import Path


def peak_mb(process_id):
    """Of it and the processes that it started; 0 once it has ended."""
    children = Path(f"/proc/{process_id}/task/{process_id}/children").read_text().split()
    statuses = "".join(Path(f"/proc/{each}/status").read_text() for each in (process_id, *children))
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) // 1000


def processor_seconds(process_id):
    user, system = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
