"""Read the files given to `askance check`, as a stream of documents."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from askance.checker import MAX_SIZE
from askance.cli.document import Document, as_text, from_fields, unreadable
from askance.cli.tables import HEADER_WITHIN, find_header, table_documents
from askance.errors import AskanceError

_MARKUP = re.compile(r"<(?:!doctype|!--|\?xml|html|head|meta|title|body|main|article|section|div|h1|p)[\s>-]?", re.I)
_LONGEST_HEADLINE = 30  # words


def _json_documents(source: str, lines: Iterable[str]) -> Iterator[Document]:
    for row, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            fields = json.loads(as_text(line))
            if not isinstance(fields, dict):
                raise unreadable('It must be one JSON object a line, such as {"title": "...", "text": "..."}.')
            yield from_fields(source, row, fields.items())
        except AskanceError as error:
            yield Document(source, row, error=error)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg} (column {error.pos + 1})" if isinstance(error, json.JSONDecodeError) else error
            yield Document(source, row, error=unreadable(f"It is not one JSON object on one line: {cause}."))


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

    return Document(source, text=as_text(decode_file(content.encode(errors="surrogateescape"))), is_page=True)


def _guess_suffix(first: str, head: list[str]) -> str:
    if first == "[" or first.startswith(("{", '[{"')):
        return ".jsonl"
    if _MARKUP.match(first):
        return ".html"
    index, separator = find_header(head) or (0, "\0")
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
            raise unreadable("It is empty.")
        first = head[-1].strip()
    if not first.startswith("{"):  # a program that pipes in JSON Lines gets each reply as it goes
        head += islice(lines, HEADER_WITHIN - 1)
    suffix = Path(source).suffix.lower()
    if suffix not in (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".html", ".htm"):
        suffix = _guess_suffix(first, head)

    if suffix in (".jsonl", ".ndjson", ".json"):
        if first == "[" or first.startswith("[{"):
            raise unreadable("It is a JSON array. Askance reads JSON Lines, which has one object on each line.")
        yield from _json_documents(source, chain(head, lines))
    elif suffix in (".csv", ".tsv"):
        yield from table_documents(source, head, lines)
    else:
        content = "".join(head) + file.read(MAX_SIZE + 1)
        yield _text_document(source, as_text(content)) if suffix == ".txt" else _page_document(source, content)


def _next_line(file: TextIO) -> str:
    """Past the limit, the rest of a line is skipped and never held, and `as_text` refuses what is returned."""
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
        yield Document(source, error=unreadable(f"It cannot be read: {error.strerror}."))
    except AskanceError as error:
        yield Document(source, error=error)
