"""Has the C library give back the room of large pictures when they are freed."""

import ctypes
import sys

_SETTINGS = {-1: 1 << 20, -3: 1 << 17, -8: 1}
"""By `mallopt`'s numbers: free bytes kept in hand, the least that are mapped apart, and heaps."""


def give_back_freed_pictures() -> None:
    """Left alone, glibc soon puts them in its heap, which then fills with holes."""
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "mallopt"):
        for setting in _SETTINGS.items():
            library.mallopt(*setting)
