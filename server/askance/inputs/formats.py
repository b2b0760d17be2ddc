"""Tell which format a file given to `askance check` is in."""

import re
from enum import Enum, auto
from itertools import islice

from askance.errors import AskanceError
from askance.inputs import json_lines, row_files
from askance.inputs.delimited import Cells, RowSplitter
from askance.inputs.files import InputFile
from askance.inputs.header import Header, find_header
from askance.inputs.row import unreadable
from askance.language import labels

_MARKUP = re.compile(r"<(?:!--|(?:!doctype|\?xml|html|head|meta|title|body|main|article|section|div|h1|p)\b)", re.I)
_MAIL_HEADER = re.compile(r"([A-Za-z][A-Za-z0-9-]*):")
_UNREAD_DOCUMENTS = {"%PDF-": "a PDF", "{\\rtf": "in Rich Text Format"}  # by how they open
_MOST_MAIL_HEADER_LINES = 1000
_SHORTEST_TEXT_CELL = 3  # words


class Format(Enum):
    """What a file holds."""

    ROWS = auto()
    PAGE = auto()
    MIME = auto()
    """An e-mail, or a page that was saved as one file with its pictures."""
    TEXT = auto()


_BY_SUFFIX = {
    **dict.fromkeys(row_files.SUFFIXES, Format.ROWS),
    **dict.fromkeys((".html", ".htm", ".xhtml"), Format.PAGE),
    **dict.fromkeys((".eml", ".mhtml", ".mht"), Format.MIME),
}


def format_of(file: InputFile) -> Format:
    """Return the format that the file's ending names, or else the one that its first lines show.

    It waits for no more than a table's first row, so a pipe can be answered row by row. Raises `AskanceError` if the
    file is empty, or is a document whose source is not its text.
    """
    first_line = file.first_line()
    for opening, name in _UNREAD_DOCUMENTS.items():
        if first_line.startswith(opening):
            raise unreadable(f"It is {name}, which Askance cannot read. Copy its text into a plain text file.")
    if file.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[file.suffix]
    if json_lines.looks_like_json(first_line):
        return Format.ROWS
    if _MARKUP.match(first_line):
        return Format.PAGE
    if _opens_with_mail_headers(file):
        return Format.MIME
    header = find_header(file.peek_lines(), ["text"])
    return Format.ROWS if header and _heads_a_table(header, file) else Format.TEXT


def _opens_with_mail_headers(file: InputFile) -> bool:
    names = set()
    for index, line in enumerate(islice(file.peek_lines(), _MOST_MAIL_HEADER_LINES)):
        is_folded = line.startswith((" ", "\t")) and index > 0
        is_mailbox_line = line.startswith("From ") and index == 0
        if header := _MAIL_HEADER.match(line):
            names.add(header[1].lower())
        elif not (is_folded or is_mailbox_line):
            break
    return bool(names & {"mime-version", "content-type"}) or {"from", "subject"} <= names


def _heads_a_table(header: Header, file: InputFile) -> bool:
    """Return False for prose that only has the word between separators, as "Share | Print | Text | Email" does."""
    names = [name for name in header.names if name]
    if len(names) == 1:
        return _heads_one_column(file)
    cells = _first_row(header, file)
    if set(names) <= labels.USUAL_COLUMNS or ("title" in names and all(len(name.split()) <= 2 for name in names)):
        return header.separator != "|" or len(cells) != 1  # "Text | Link" above a line with no bar is a row of buttons
    if len(cells) != len(header.names):
        return False
    text = cells[header.names.index("text")]
    return len(text.split()) >= _SHORTEST_TEXT_CELL and not _is_punctuated(header, file)


def _heads_one_column(file: InputFile) -> bool:
    name = file.first_line().strip('",;\t')
    if name.lower() != "text":
        return False
    if name == "text":
        return True
    # With a capital it may be a heading or a button, which a blank line or another button would follow.
    second_line = next(islice(file.peek_lines(), 1, None), "")
    return len(second_line.split()) >= _SHORTEST_TEXT_CELL


def _first_row(header: Header, file: InputFile) -> Cells:
    lines = islice(file.peek_lines(), header.index + 1, None)
    for cells in RowSplitter(lines, header.separator, len(header.names)):
        if isinstance(cells, AskanceError):
            break
        if any(cell.strip() for cell in cells):
            return cells
    return []


def _is_punctuated(header: Header, file: InputFile) -> bool:
    """Return whether the line under the header has a space after each separator, as a sentence has."""
    lines = islice(file.peek_lines(), header.index + 1, None)
    line = next((line for line in lines if line.strip()), "")
    all_spaced = line.count(header.separator) == line.count(header.separator + " ")
    return header.separator in ",;" and all_spaced
