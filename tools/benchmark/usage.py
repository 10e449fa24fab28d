"""Shared by the game's window and the bare one, so it imports nothing heavy."""

import resource
import sys
from pathlib import Path

IDLE_SECONDS = 4


def peak_mib() -> float:
    if sys.platform == "linux":  # Here `ru_maxrss` would count the parent's memory too.
        status = Path("/proc/self/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2
