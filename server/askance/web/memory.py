"""Keep a long-running server small. Only glibc needs telling, since other allocators give memory back by themselves."""

import ctypes
import platform
import threading
import time

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Each thread would get its own, which stays as large as the largest page that it has parsed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def trim_after(worked: threading.Event) -> None:
    """Give freed pages back to the system, a moment after any work, so that no reply waits for it."""
    while _GLIBC and worked.wait():
        time.sleep(0.2)
        worked.clear()
        _GLIBC.malloc_trim(0)
