"""Read rows of title, text, label and publisher from the files that people have."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from askance.inputs import json_lines
from askance.inputs.lines import Row, as_text, head_of, lines_of, open_text, unreadable
from askance.inputs.tables import table_rows

_LIAR = re.compile(r"\d+\.json\t[a-z-]+\t")
_LARGEST_WORKBOOK = 4_000_000_000  # bytes, unpacked


@dataclass(frozen=True)
class Columns:
    """What the user has said about their files. None means the usual name."""

    title: str | None = None
    text: str | None = None
    label: str | None = None
    publisher: str | None = None
    url: str | None = None
    reliable: tuple[str, ...] = ()
    unreliable: tuple[str, ...] = ()

    def name(self, role: str) -> str:
        return str(getattr(self, role) or role).strip().lower()


ROLES = ("title", "text", "label", "publisher", "url")


def _liar_rows(lines: Iterable[str], columns: Columns) -> Iterator[Row]:
    """LIAR has no header and no quoting. Its speaker stands in for a publisher."""
    for number, line in enumerate(lines, 1):
        cells = line.rstrip("\r\n").split("\t")
        if _LIAR.match(line) and len(cells) > 4:
            named = {"label": cells[1], "text": as_text(cells[2]), "publisher": cells[4]}
            yield Row(number, {columns.name(role): cell for role, cell in named.items()})
        elif line.strip():
            yield Row(number, error=unreadable("It is not a row of LIAR, as the first is."))


def _sheet_lines(name: str) -> Iterator[str]:
    """Yield a workbook's rows as CSV, so that one reader serves both."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(name) as packed:
            if sum(part.file_size for part in packed.infolist()) > _LARGEST_WORKBOOK:
                raise ValueError("it unpacks to over 4 GB")
        book = load_workbook(name, read_only=True, data_only=True)
    except (OSError, ValueError, KeyError, SyntaxError, zipfile.BadZipFile) as error:
        raise unreadable(f"It cannot be read as a workbook: {getattr(error, 'strerror', error)}.") from error
    try:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs save a wrong size, which would cut the rows short
        filled = [sheet for sheet in book.worksheets if any(map(any, sheet.values))]
        if len(filled) > 1:
            titles = ", ".join(sheet.title for sheet in filled)
            raise unreadable(f"Several sheets hold data ({titles}). Save the ones that you mean as files of their own.")
        for cells in filled[0].values if filled else ():
            line = io.StringIO()
            csv.writer(line).writerow(cells)
            yield line.getvalue()
    except (SyntaxError, zipfile.BadZipFile) as error:
        raise unreadable(f"It is damaged: {error}.") from error
    finally:
        book.close()


def _rows(lines: Iterator[str], columns: Columns, suffix: str) -> Iterator[Row]:
    head, first = head_of(lines)
    if suffix in json_lines.SUFFIXES or json_lines.looks_like_json(first):
        return json_lines.json_rows(first, chain(head, lines))
    if _LIAR.match(first):
        return _liar_rows(chain(head, lines), columns)
    return table_rows(head, lines, [columns.name("text"), columns.name("title")], list(map(columns.name, ROLES)))


def read_rows(name: str, columns: Columns) -> Iterator[Row]:
    suffix = Path(name).suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        yield from _rows(_sheet_lines(name), columns, suffix)
    else:
        with open_text(name) as file:
            yield from _rows(lines_of(file), columns, suffix)
