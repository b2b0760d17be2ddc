"""Keep a long-running server small. Only glibc needs telling, since other allocators give memory back by themselves."""

import ctypes
import platform
import time

_M_ARENA_MAX = -8
_SECONDS, _BYTES = 1.0, 500_000
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Each thread would get its own, which stays as large as the largest page that it has parsed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


class _Trimmer:
    """Gives freed pages back to the system. Taking them again costs time, so it does so only now and then."""

    def __init__(self) -> None:
        self._last, self._handled = 0.0, 0

    def __call__(self, handled: int = 0) -> None:
        """`handled` is the size of the request that has just ended."""
        self._handled += handled
        if _GLIBC and (self._handled > _BYTES or time.monotonic() > self._last + _SECONDS):
            self._last, self._handled = time.monotonic(), 0
            _GLIBC.malloc_trim(0)


trim = _Trimmer()
