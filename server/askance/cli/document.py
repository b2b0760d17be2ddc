"""One article from a file, or the reason that it could not be read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from askance.checker import MAX_SIZE
from askance.errors import AskanceError

_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Document:
    """An article, a page, or the error that stands in for one that could not be read."""

    source: str
    row: int | None = None
    title: str = ""
    text: str = ""
    is_page: bool = False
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


def from_fields(source: str, row: int, fields: Iterable[tuple[str, object]]) -> Document:
    named = {name.strip().lower(): value for name, value in fields}
    title, text = named.get("title"), named.get("text")
    if text is None or (isinstance(text, str) and not text.strip()):
        raise unreadable('It has no "text".')
    if not isinstance(text, str) or not isinstance(title, str | None):
        raise unreadable('"title" and "text" must be strings.')
    return Document(source, row, title or "", text)
