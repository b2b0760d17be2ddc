"""Read the files given to `askance check`, as a stream of documents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TextIO

from askance.errors import AskanceError
from askance.inputs import json_lines
from askance.inputs.lines import Row, as_text, head_of, lines_of, open_text, unreadable
from askance.inputs.tables import find_header, table_rows
from askance.limits import MAX_SIZE

_MARKUP = re.compile(r"<(?:!doctype|!--|\?xml|html|head|meta|title|body|main|article|section|div|h1|p)[\s>-]?", re.I)
_LONGEST_HEADLINE = 30  # words


@dataclass(frozen=True)
class Document:
    """An article, a page, or the error that stands in for one that could not be read."""

    source: str
    row: int | None = None
    title: str = ""
    text: str = ""
    url: str = ""
    is_page: bool = False
    error: AskanceError | None = None


def _row_document(source: str, row: Row) -> Document:
    title, text, url = (row.fields.get(name) for name in ("title", "text", "url"))
    if row.error or text is None or (isinstance(text, str) and not text.strip()):
        return Document(source, row.number, error=row.error or unreadable('It has no "text".'))
    if not isinstance(text, str) or not isinstance(title, str | None):
        return Document(source, row.number, error=unreadable('"title" and "text" must be strings.'))
    return Document(source, row.number, title or "", text, url if isinstance(url, str) else "")


def text_document(source: str, content: str) -> Document:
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
    if json_lines.looks_like_json(first):
        return ".jsonl"
    if _MARKUP.match(first):
        return ".html"
    index, separator = find_header(head, ["text"]) or (0, "\0")
    # Prose can hold ", text, " too, but column names are a word or two each.
    names = head[index].split(separator)
    is_header = len(names) > 1 and all(len(name.split()) <= 2 for name in names)
    return ".csv" if is_header or first.strip('"').lower() == "text" else ".txt"


def _documents(source: str, file: TextIO) -> Iterator[Document]:
    """The file's ending decides its kind. Where there is no telling ending, its first lines do."""
    lines = lines_of(file)
    head, first = head_of(lines)
    suffix = Path(source).suffix.lower()
    if suffix not in (*json_lines.SUFFIXES, ".csv", ".tsv", ".html", ".htm"):
        suffix = _guess_suffix(first, head)

    if suffix in json_lines.SUFFIXES:
        yield from (_row_document(source, row) for row in json_lines.json_rows(first, chain(head, lines)))
    elif suffix in (".csv", ".tsv"):
        yield from (_row_document(source, row) for row in table_rows(head, lines, ["text"], ["title", "text"]))
    else:
        content = "".join(head) + file.read(MAX_SIZE + 1)
        yield text_document(source, as_text(content)) if suffix == ".txt" else _page_document(source, content)


def read_documents(name: str) -> Iterator[Document]:
    """Yield each article in a file, or in standard input for `-`. A fault is yielded too, in its place."""
    source = "standard input" if name == "-" else name
    try:
        with open_text(name) as file:
            yield from _documents(source, file)
    except AskanceError as error:
        yield Document(source, error=error)
