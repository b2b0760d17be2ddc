"""Apply a function to a stream of items in order: at once while they trickle in, and on every core when they queue."""

import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_SECONDS_ALONE = 0.25  # a job that ends sooner is not worth starting workers for
_ITEMS_PER_TASK = 50
_TASKS_PER_CORE = 20  # at a time, or results would pile up in memory while the output is read slowly
_MOST_WORKERS = 61  # Windows cannot wait on more


@dataclass(frozen=True)
class _End:
    error: BaseException | None = None


class _Backlog(Generic[Item]):
    """Reads items ahead in a thread, so that those which have arrived can be taken without waiting for more."""

    def __init__(self, items: Iterable[Item], size: int) -> None:
        self._queue: queue.Queue[Item | _End] = queue.Queue(size)
        self._end: _End | None = None
        threading.Thread(target=self._fill, args=(items,), daemon=True).start()

    def _fill(self, items: Iterable[Item]) -> None:
        try:
            for item in items:
                self._queue.put(item)
            self._queue.put(_End())
        except BaseException as error:
            self._queue.put(_End(error))

    def take(self, most: int) -> list[Item]:
        """Wait for one item, and return it with those behind it. At the end return [], or raise what ended them."""
        taken: list[Item] = []
        while not self._end and len(taken) < most and not (taken and self._queue.empty()):
            item = self._queue.get()
            if isinstance(item, _End):
                self._end = item
            else:
                taken.append(item)
        if not taken and self._end and self._end.error:
            raise self._end.error
        return taken


def map_in_order(function: Callable[[Item], Result], items: Iterable[Item]) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item. No result waits for a later item to arrive.

    `function`, the items and the results must be picklable. Close the iterator to stop the workers early. They also
    stop when this process ends, however it ends.
    """
    most_at_once = _ITEMS_PER_TASK * _TASKS_PER_CORE * (os.cpu_count() or 1)
    backlog = _Backlog(items, most_at_once)
    alone_until = time.monotonic() + _SECONDS_ALONE
    while time.monotonic() < alone_until and (batch := backlog.take(_ITEMS_PER_TASK)):
        yield from map(function, batch)

    with ExitStack() as cleanup:
        pool = None
        while batch := backlog.take(most_at_once):
            if len(batch) <= _ITEMS_PER_TASK:
                yield from map(function, batch)
            else:
                pool = pool or cleanup.enter_context(_worker_pool())
                yield from pool.map(function, batch, chunksize=_ITEMS_PER_TASK)


@contextmanager
def _worker_pool() -> Iterator[Executor]:
    from concurrent.futures import ProcessPoolExecutor

    from joblib import cpu_count  # unlike os.cpu_count, it keeps to a container's quota

    # Forking is not safe while the backlog's thread runs.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(cpu_count(), _MOST_WORKERS), context, initializer=_start_worker)
    # By default SIGTERM ends a process with no clean-up, and Python then warns of the pool's leaked semaphores.
    usual_handler = signal.signal(signal.SIGTERM, _exit_on_signal)
    try:
        yield pool
    finally:
        signal.signal(signal.SIGTERM, usual_handler)
        pool.shutdown(cancel_futures=True)


def _exit_on_signal(number: int, _frame: object) -> None:
    sys.exit(128 + number)  # the status that a shell gives a process that the signal ended


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the parent acts on it
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
