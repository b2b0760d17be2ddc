"""Open a source as a stream, from the web or a folder, and refuse one that did not arrive whole."""

import codecs
import io
import lzma
import ssl
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import certifi

MAX_BYTES = 2_000_000_000
_MAX_SECONDS = 2 * 3600
_MAX_SILENT_SECONDS = 30
_BUFFER_BYTES = 1 << 16
_SELF_DELIMITING = (".json", ".xz")
"""The formats whose parsers notice a missing end. The others are lines of text."""

Progress = Callable[[int, int | None], None]
"""Takes the bytes read so far, and the total where it is known."""


class WebPageError(ValueError):
    """A web page arrived in place of the data."""


class _MeteredStream(io.RawIOBase):
    """Passes a stream on and reports its progress. Raises ValueError if it is empty, cut short or endless."""

    def __init__(self, stream: IO[bytes], total: int | None, progress: Progress, *, needs_line_end: bool) -> None:
        self._stream = stream
        self._total = total
        self._progress = progress
        self._needs_line_end = needs_line_end
        self._bytes_read = 0
        self._is_at_line_end = False
        self._deadline = time.monotonic() + _MAX_SECONDS

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._stream.read(len(buffer))
        if not chunk:
            self._check_end()
            return 0
        if self._bytes_read == 0 and chunk.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
            raise WebPageError
        self._bytes_read += len(chunk)
        self._is_at_line_end = chunk.endswith((b"\n", b"\r"))
        if max(self._bytes_read, self._total or 0) > MAX_BYTES or time.monotonic() > self._deadline:
            raise ValueError("it is over the limit of 2 GB or two hours")
        buffer[: len(chunk)] = chunk
        self._progress(self._bytes_read, self._total)
        return len(chunk)

    def _check_end(self) -> None:
        if self._total and self._bytes_read < self._total:
            raise ValueError(f"it was cut after {self._bytes_read:,} of {self._total:,} bytes")
        if self._bytes_read == 0:
            raise ValueError("it is empty")
        if self._needs_line_end and not self._is_at_line_end:
            raise ValueError("it came with no length and stops in the middle of a line, so it seems to be cut short")


def tls_context() -> ssl.SSLContext:
    """Return a context that trusts certifi's certificates as well as the system's, or those in SSL_CERT_FILE.

    Some builds of Python find no certificates on the system, and some networks need one that only the system has.
    """
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Fetcher:
    """Opens the files that make up one source."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.may_be_cut = False
        """Whether lines of text came with no stated length, so that a cut at a line's end would go unnoticed."""

    @contextmanager
    def open(self, location: str | Path) -> Iterator[IO[bytes]]:
        """Yield the content at a web address or a path, unpacked if its name ends in .xz.

        Opening and reading raise OSError, or ValueError with a clause that says what is wrong with the content.
        """
        with ExitStack() as stack:
            total: int | None
            if isinstance(location, Path):
                stream = stack.enter_context(location.open("rb"))
                total = location.stat().st_size
            else:
                request = urllib.request.Request(location, headers={"User-Agent": "Askance"})
                response = urllib.request.urlopen(request, timeout=_MAX_SILENT_SECONDS, context=tls_context())
                stream = stack.enter_context(response)
                total = response.length
            name = str(location).lower()
            may_be_cut = total is None and not name.endswith(_SELF_DELIMITING)
            self.may_be_cut |= may_be_cut
            metered = _MeteredStream(stream, total, self._progress, needs_line_end=may_be_cut)
            buffered = io.BufferedReader(metered, _BUFFER_BYTES)
            buffered.peek()  # so that an empty file or a web page is reported as such, and not by a parser
            yield stack.enter_context(lzma.open(buffered)) if name.endswith(".xz") else buffered
