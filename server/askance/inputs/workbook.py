"""Read the rows of an Excel workbook."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from askance.inputs.delimited import TAB, Cells
from askance.inputs.files import InputFile
from askance.inputs.header import HEADER_WITHIN, Header, find_header, named_rows, no_header, rows_above_header
from askance.inputs.row import Row, unreadable

SUFFIXES = (".xlsx", ".xlsm")
_LARGEST_UNPACKED = 4_000_000_000  # bytes
# Broken XML is a SyntaxError, and an archive that claims to be encrypted is a RuntimeError.
_DAMAGE = (SyntaxError, RuntimeError, EOFError, zlib.error, zipfile.BadZipFile)


def workbook_rows(file: InputFile, any_of: Sequence[str], used: Sequence[str]) -> Iterator[Row]:
    """Yield the rows of the one sheet that has one of the `any_of` columns. A formula gives its saved value.

    Raises `AskanceError` if the file is not a workbook, is damaged, or has no such sheet or several.
    """
    book = _open_workbook(io.BytesIO(file.read(_LARGEST_UNPACKED)))
    try:
        sheet, header = _only_table(book, any_of)
        yield from rows_above_header(_top_lines(sheet)[: header.index])
        yield from named_rows(islice(_cells(sheet), header.index, None), header.index + 1, used)
    except _DAMAGE as error:
        raise unreadable(f"It is damaged: {error}.") from error
    finally:
        book.close()


def _open_workbook(content: io.BytesIO) -> Any:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(content) as archive:
            if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
                raise ValueError("it unpacks to over 4 GB")
        return load_workbook(content, read_only=True, data_only=True)
    except (OSError, ValueError, KeyError, *_DAMAGE) as error:
        raise unreadable(f"It cannot be read as a workbook: {error}.") from error


def _only_table(book: Any, any_of: Sequence[str]) -> tuple[Any, Header]:
    tables = []
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs save a wrong size, which would cut the rows short
        if header := find_header(_top_lines(sheet), any_of, separators=TAB):
            tables.append((sheet, header))
    if not tables:
        raise no_header(any_of)
    if len(tables) > 1:
        titles = ", ".join(sheet.title for sheet, _header in tables)
        raise unreadable(f"Several sheets hold data ({titles}). Save the ones that you mean as files of their own.")
    return tables[0]


def _cells(sheet: Any) -> Iterator[Cells]:
    for values in sheet.values:
        yield ["" if value is None else str(value) for value in values]


def _top_lines(sheet: Any) -> list[str]:
    """Return the rows among which the header may be, as lines of TSV without their empty cells."""
    return [TAB.join(filter(None, cells)) for cells in islice(_cells(sheet), HEADER_WITHIN)]
