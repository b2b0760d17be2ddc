"""Keep BLAS to one thread during an explanation, and leave the caller's setting as it was.

LIME's matrix products are small. Shared among threads they gain nothing, and take 20 times as long when another core
is busy.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import Any

from threadpoolctl import ThreadpoolController


class _Limit:
    """The setting belongs to the process, so the first thread in sets it and the last one out restores it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._threads_inside = 0
        self._restore = ExitStack()

    @cached_property
    def _blas(self) -> Any:
        return ThreadpoolController().select(user_api="blas")

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._threads_inside:
                self._restore.enter_context(self._blas.limit(limits=1))
            self._threads_inside += 1
        try:
            yield
        finally:
            with self._lock:
                self._threads_inside -= 1
                if not self._threads_inside:
                    self._restore.close()


one_thread = _Limit()
"""Use as `with one_thread():`, from any number of threads at once."""
