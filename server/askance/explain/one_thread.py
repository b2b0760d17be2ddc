"""Keep BLAS to one thread during an explanation, and leave the caller's setting as it was.

Our products are small. Shared among threads they gain nothing, and take 20 times as long when another core is busy.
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
        self._lock, self._users, self._restore = threading.Lock(), 0, ExitStack()

    @cached_property
    def _blas(self) -> Any:
        return ThreadpoolController().select(user_api="blas")

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                self._restore.enter_context(self._blas.limit(limits=1))
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._restore.close()


one_thread = _Limit()
