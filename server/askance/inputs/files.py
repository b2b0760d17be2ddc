"""Open a file or a stream, and read it as bytes or as lines, once and in order."""

import io
import lzma
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import IO

from askance.inputs.decoding import decode_text
from askance.inputs.row import unreadable
from askance.limits import MAX_SIZE

STANDARD_INPUT = "-"
_CHUNK_BYTES = 16 * 1024

Source = str | Path | IO[bytes]
"""A file's path, `-` for standard input, or an open binary stream."""


class InputFile:
    """A stream that can be looked into before it is read, even when it is a pipe.

    `suffix` is the ending that tells its format, in lower case: ".csv" for `Rows.CSV.xz`, and "" if it has no name.
    """

    def __init__(self, stream: IO[bytes], suffix: str = "") -> None:
        self.suffix = suffix
        self._chunks: Iterator[bytes] = iter(partial(stream.read, _CHUNK_BYTES), b"")

    def lines(self) -> Iterator[str]:
        """Yield each line as it arrives, without its ending. One that is over `MAX_SIZE` is cut just past it."""
        return _split_lines(decode_text(self._chunks))

    def peek_lines(self) -> Iterator[str]:
        """Yield what `lines` would, and leave it all to be read again. It is kept in memory until then."""
        self._chunks, copy = tee(self._chunks)
        return _split_lines(decode_text(copy))

    def first_line(self) -> str:
        """Peek at the first line that is not blank, and return it stripped. Raises `AskanceError` if there is none."""
        for line in self.peek_lines():
            if line.strip():
                return line.strip()
        raise unreadable("It is empty.")

    def read(self, limit: int) -> bytes:
        """Return all the bytes, or stop as soon as there are more than `limit`."""
        content = bytearray()
        for chunk in self._chunks:
            content += chunk
            if len(content) > limit:
                break
        return bytes(content)


def _split_lines(pieces: Iterable[str]) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for piece in chain(pieces, [None]):
        translated = newlines.decode(piece or "", final=piece is None)
        continuation, *new_lines = translated.split("\n")
        if len(unfinished) <= MAX_SIZE:
            unfinished += continuation
        if new_lines:
            yield unfinished
            unfinished = new_lines.pop()
            yield from new_lines
    if unfinished:
        yield unfinished


@contextmanager
def open_input(source: Source) -> Iterator[InputFile]:
    """Open `source`, unpacking a path that ends in `.xz`.

    A path that cannot be opened or read raises `AskanceError`. A stream is left open, and raises its own errors.
    """
    if not isinstance(source, str | Path):
        yield InputFile(source)
        return
    name = Path(source).name.lower()
    try:
        with _open_bytes(source, packed=name.endswith(".xz")) as stream:
            yield InputFile(stream, Path(name.removesuffix(".xz")).suffix)
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise unreadable(f"It cannot be read: {getattr(error, 'strerror', None) or error}.") from error


def _open_bytes(path: str | Path, *, packed: bool) -> IO[bytes]:
    if packed:
        return lzma.open(path)
    # With no buffer, a read from a pipe returns what has arrived, and does not wait for a whole chunk.
    if path == STANDARD_INPUT:
        return open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
    return open(path, "rb", buffering=0)
