"""Read the files given to `askance check`, as a stream of documents."""

import csv
import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from typing import TextIO

from askance.checker import MAX_SIZE
from askance.errors import AskanceError

_HEADER_WITHIN = 20  # lines
_SEPARATORS = ",;\t|"
_UNDECODED = re.compile("[\udc80-\udcff]")
_MARKUP = re.compile(r"<(?:!doctype|!--|\?xml|html|head|meta|title|body|main|article|section|div|h1|p)[\s>-]?", re.I)
_LONGEST_HEADLINE = 30  # words


@dataclass(frozen=True)
class Document:
    """An article, a page, or the error that stands in for one that could not be read."""

    source: str
    row: int | None = None
    title: str = ""
    text: str = ""
    is_page: bool = False
    error: AskanceError | None = None


def _unreadable(message: str) -> AskanceError:
    return AskanceError("bad_input", message)


def _whole(text: str) -> str:
    if len(text) > MAX_SIZE:
        raise AskanceError("too_large", "It is over the limit of 10 MB for one article.")
    if "\0" in text:
        raise _unreadable("It holds NUL bytes, so it is not text, or is UTF-16. Save it as UTF-8.")
    if not text.isascii() and _UNDECODED.search(text):
        raise _unreadable("It is not UTF-8 text. Save it as UTF-8: in a spreadsheet, as “CSV UTF-8”.")
    return text


def _from_fields(source: str, row: int, fields: Iterable[tuple[str, object]]) -> Document:
    named = {name.strip().lower(): value for name, value in fields}
    title, text = named.get("title"), named.get("text")
    if text is None or (isinstance(text, str) and not text.strip()):
        raise _unreadable('It has no "text".')
    if not isinstance(text, str) or not isinstance(title, str | None):
        raise _unreadable('"title" and "text" must be strings.')
    return Document(source, row, title or "", text)


def _json_documents(source: str, lines: Iterable[str]) -> Iterator[Document]:
    for row, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            fields = json.loads(_whole(line))
            if not isinstance(fields, dict):
                raise _unreadable('It must be one JSON object a line, such as {"title": "...", "text": "..."}.')
            yield _from_fields(source, row, fields.items())
        except AskanceError as error:
            yield Document(source, row, error=error)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg} (column {error.pos + 1})" if isinstance(error, json.JSONDecodeError) else error
            yield Document(source, row, error=_unreadable(f"It is not one JSON object on one line: {cause}."))


def _find_header(head: list[str]) -> tuple[int, str] | None:
    """Return the first line that has a column called `text`, and the separator that makes it so."""
    found = [
        (index, separator)
        for index, line in enumerate(head)
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True)
        if any(cell.strip(' "\r\n').lower() == "text" for cell in line.split(separator))
    ]
    # A line that says only "Text" may be a title above the real header.
    return min(found, key=lambda header: header[1] not in head[header[0]], default=None)


def _table_documents(source: str, head: list[str], rest: Iterable[str]) -> Iterator[Document]:
    """Rows are numbered as a spreadsheet numbers them."""
    found = _find_header(head)
    if not found:
        _whole("".join(head))
        raise _unreadable(f'No column is called "text" in its first {_HEADER_WITHIN} lines. Name the columns.')
    csv.field_size_limit(MAX_SIZE)
    rows = csv.reader(chain(head[found[0] :], rest), delimiter=found[1], skipinitialspace=True, strict=True)
    header: list[str] = []
    for row in count(found[0] + 1):
        try:
            cells = next(rows)
            if not header:
                header = _columns(cells)
            elif any(cell.strip() for cell in cells[len(header) :]):
                raise _unreadable(f"It has {len(cells)} cells and the header {len(header)}. Put text in quote marks.")
            elif any(cell.strip() for cell in cells) and cells[: len(header)] != header:
                yield _from_fields(source, row, zip(header, map(_whole, cells), strict=False))
        except StopIteration:
            return
        except (AskanceError, csv.Error) as error:
            cause = (
                error if isinstance(error, AskanceError) else _unreadable(f"Its quote marks do not pair up: {error}.")
            )
            yield Document(source, row, error=cause)
            if not header:
                return


def _columns(cells: list[str]) -> list[str]:
    names = [cell.strip().lower() for cell in cells]
    for name in ("title", "text"):
        if names.count(name) > 1:
            raise _unreadable(f'Two columns are called "{name}". Rename one.')
    return cells[: max(index for index, name in enumerate(names) if name) + 1]


def _text_document(source: str, content: str) -> Document:
    """A short first line is the headline, unless it ends like a sentence or was wrapped into the next."""
    content = content.replace("\r\n", "\n").replace("\r", "\n").strip()
    first, _, rest = content.partition("\n")
    first = first.strip()
    stands_alone = re.match(r"[^\S\n]*\n|.{120}", rest) or (rest[:1].isupper() and len(first) < 50)
    if stands_alone and len(first.split()) <= _LONGEST_HEADLINE and not re.search(r"[a-z][.:]$", first):
        return Document(source, title=first.lstrip("# "), text=rest.strip())
    return Document(source, text=content)


def _page_document(source: str, content: str) -> Document:
    """A browser saves a page in whatever encoding its site used."""
    from trafilatura.utils import decode_file

    return Document(source, text=_whole(decode_file(content.encode(errors="surrogateescape"))), is_page=True)


def _guess_suffix(first: str, head: list[str]) -> str:
    if first == "[" or first.startswith(("{", '[{"')):
        return ".jsonl"
    if _MARKUP.match(first):
        return ".html"
    index, separator = _find_header(head) or (0, "\0")
    # Prose can hold ", text, " too, but column names are a word or two each.
    names = head[index].split(separator)
    is_header = len(names) > 1 and all(len(name.split()) <= 2 for name in names)
    return ".csv" if is_header or first.strip('"').lower() == "text" else ".txt"


def _documents(source: str, file: TextIO) -> Iterator[Document]:
    """The file's ending decides its kind. Where there is no telling ending, its first lines do."""
    lines = iter(partial(_next_line, file), "")
    head, first = [], ""
    while not first:
        head.append(next(lines, ""))
        if not head[-1]:
            raise _unreadable("It is empty.")
        first = head[-1].strip()
    if not first.startswith("{"):  # a program that pipes in JSON Lines gets each reply as it goes
        head += islice(lines, _HEADER_WITHIN - 1)
    suffix = Path(source).suffix.lower()
    if suffix not in (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".html", ".htm"):
        suffix = _guess_suffix(first, head)

    if suffix in (".jsonl", ".ndjson", ".json"):
        if first == "[" or first.startswith("[{"):
            raise _unreadable("It is a JSON array. Askance reads JSON Lines, which has one object on each line.")
        yield from _json_documents(source, chain(head, lines))
    elif suffix in (".csv", ".tsv"):
        yield from _table_documents(source, head, lines)
    else:
        content = "".join(head) + file.read(MAX_SIZE + 1)
        yield _text_document(source, _whole(content)) if suffix == ".txt" else _page_document(source, content)


def _next_line(file: TextIO) -> str:
    """Past the limit, the rest of a line is skipped and never held, and `_whole` refuses what is returned."""
    line = tail = file.readline(MAX_SIZE + 1)
    while len(tail) > MAX_SIZE and not tail.endswith("\n"):
        tail = file.readline(MAX_SIZE + 1)
    return line


def read_documents(name: str) -> Iterator[Document]:
    """Yield each article in a file, or in standard input for `-`. A fault is yielded too, in its place."""
    source = "standard input" if name == "-" else name
    try:
        # Undecodable bytes become surrogates, so that one bad row does not cost the others.
        target = sys.stdin.fileno() if name == "-" else name
        with open(target, encoding="utf-8-sig", errors="surrogateescape", newline="", closefd=name != "-") as file:
            yield from _documents(source, file)
    except OSError as error:
        yield Document(source, error=_unreadable(f"It cannot be read: {error.strerror}."))
    except AskanceError as error:
        yield Document(source, error=error)
