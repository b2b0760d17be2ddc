"""Keep a long-running server small on Linux, where glibc's allocator holds on to memory that Python has freed.

Resident memory after 1,000 checks, half of them whole pages, and then a second later:

    with neither measure       256 MB, 256 MB
    with trimming alone        231 MB, 221 MB
    with one heap alone        156 MB, 156 MB
    with both                  143 MB, 125 MB

With any other C library, these functions do nothing.
"""

import ctypes
import platform
import threading
import time

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8
"""The number by which `mallopt` knows the limit on heaps, from glibc's malloc.h."""
_TRIM_DELAY_SECONDS = 0.1


def share_one_heap() -> None:
    """Make threads that start later allocate from one heap. Each one's own would stay as large as its largest page."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def keep_heap_trimmed(work_done: threading.Event) -> None:
    """Give freed memory back to the system a moment after each time that `work_done` is set.

    Run it in a thread of its own, so that no reply waits for it. With glibc it never returns.
    """
    if not _GLIBC:
        return
    while work_done.wait():
        time.sleep(_TRIM_DELAY_SECONDS)
        work_done.clear()
        _GLIBC.malloc_trim(0)
