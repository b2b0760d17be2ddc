"""Open a file that someone gave us, and read it a line at a time, with a limit on each."""

import io
import json
import lzma
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any, TextIO

from askance.errors import AskanceError
from askance.limits import MAX_SIZE

HEADER_WITHIN = 20  # lines
# Undecodable bytes become surrogates, so that one bad row does not cost the others.
_AS_TEXT: dict[str, Any] = {"encoding": "utf-8-sig", "errors": "surrogateescape", "newline": ""}
_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Row:
    """A row's cells by their names in lower case, or the error that stands in for them."""

    number: int
    fields: dict[str, object] = field(default_factory=dict)
    error: AskanceError | None = None


def unreadable(message: str) -> AskanceError:
    return AskanceError("bad_input", message)


def as_text(text: str) -> str:
    """Return what was read, unless it is too large or did not decode."""
    if len(text) > MAX_SIZE:
        raise AskanceError("too_large", "It is over the limit of 10 MB for one article.")
    if "\0" in text:
        raise unreadable("It holds NUL bytes, so it is not text, or is UTF-16. Save it as UTF-8.")
    if not text.isascii() and _UNDECODED.search(text):
        raise unreadable("It is not UTF-8 text. Save it as UTF-8: in a spreadsheet, as “CSV UTF-8”.")
    return text


@contextmanager
def open_text(name: str) -> Iterator[TextIO]:
    """`-` is standard input."""
    try:
        if name.lower().endswith(".xz"):
            with lzma.open(name, "rt", **_AS_TEXT) as file:
                yield file
        else:
            target = sys.stdin.fileno() if name == "-" else name
            with open(target, **_AS_TEXT, closefd=name != "-") as file:
                yield file
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise unreadable(f"It cannot be read: {getattr(error, 'strerror', error)}.") from error


def lines_of(file: TextIO) -> Iterator[str]:
    """Past the limit, the rest of a line is skipped and never held, and `as_text` refuses what is yielded."""
    while line := file.readline(MAX_SIZE + 1):
        tail = line
        while len(tail) > MAX_SIZE and not tail.endswith("\n"):
            tail = file.readline(MAX_SIZE + 1)
        yield line


@contextmanager
def decoded(stream: IO[bytes]) -> Iterator[Iterator[str]]:
    """Yield a stream's lines, and leave it open."""
    file = io.TextIOWrapper(stream, **_AS_TEXT)
    try:
        yield lines_of(file)
    finally:
        file.detach()


def all_or_nothing(rows: Iterable[Row], *columns: str) -> Iterator[dict[str, object]]:
    """For a file in which one bad row, or one that lacks these columns, puts the rest in doubt."""
    for row in rows:
        missing = [name for name in columns if name not in row.fields]
        if row.error or missing:
            raise unreadable(f"row {row.number}: {row.error or f'It has no column {json.dumps(missing[0])}.'}")
        yield row.fields


def head_of(lines: Iterator[str]) -> tuple[list[str], str]:
    """Take enough lines to tell a file's kind. Return them, and the first that is not blank."""
    head = []
    for line in lines:
        head.append(line)
        if first := line.strip():
            # A program that pipes in JSON Lines gets each reply as it goes.
            return head if first.startswith("{") else [*head, *islice(lines, HEADER_WITHIN - 1)], first
    raise unreadable("It is empty.")
