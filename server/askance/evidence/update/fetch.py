"""Open a source as a stream, from the web or a folder, and report how far it has been read."""

import io
import lzma
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

MAX_BYTES = 2_000_000_000
_SILENCE, _LONGEST = 30, 2 * 3600  # seconds

Progress = Callable[[int, int | None], None]
"""Takes the bytes so far, and the total where it is known."""


class _Counted(io.RawIOBase):
    def __init__(self, stream: IO[bytes], total: int | None, progress: Progress) -> None:
        self._stream, self._total, self._progress = stream, total, progress
        self._done, self._deadline = 0, time.monotonic() + _LONGEST

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._stream.read(len(buffer))
        self._done += len(chunk)
        if not chunk and self._done < (self._total or 1):
            raise ValueError(
                f"it was cut after {self._done:,} of {self._total:,} bytes" if self._total else "it is empty"
            )
        if max(self._done, self._total or 0) > MAX_BYTES or time.monotonic() > self._deadline:
            raise ValueError("it is over the limit of 2 GB or two hours")
        buffer[: len(chunk)] = chunk
        self._progress(self._done, self._total)
        return len(chunk)


@contextmanager
def fetched(place: str | Path, progress: Progress) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        total: int | None
        if isinstance(place, Path):
            stream, total = stack.enter_context(place.open("rb")), place.stat().st_size
        else:
            request = urllib.request.Request(place, headers={"User-Agent": "Askance"})
            stream = response = stack.enter_context(urllib.request.urlopen(request, timeout=_SILENCE))
            total = response.length
        counted = io.BufferedReader(_Counted(stream, total, progress), 1 << 16)
        yield stack.enter_context(lzma.open(counted)) if str(place).endswith(".xz") else counted
