"""Read the cells of an Excel workbook."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from askance.inputs.delimited import Cells
from askance.inputs.files import InputFile
from askance.inputs.row import unreadable

SUFFIXES = (".xlsx", ".xlsm")
_LARGEST_UNPACKED = 4_000_000_000  # bytes


def sheet_cells(file: InputFile) -> Iterator[Cells]:
    """Yield each row of the one sheet that holds data, as strings. A formula gives the value that was saved with it.

    Raises `AskanceError` if the file is not a workbook, is damaged, or has data on no sheet or on several.
    """
    book = _open_workbook(io.BytesIO(file.read(_LARGEST_UNPACKED)))
    try:
        for values in _only_filled_sheet(book).values:
            yield ["" if value is None else str(value) for value in values]
    except (SyntaxError, zipfile.BadZipFile) as error:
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
    except (OSError, ValueError, KeyError, SyntaxError, zipfile.BadZipFile) as error:
        raise unreadable(f"It cannot be read as a workbook: {error}.") from error


def _only_filled_sheet(book: Any) -> Any:
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs save a wrong size, which would cut the rows short
    filled = [sheet for sheet in book.worksheets if any(map(any, sheet.values))]
    if not filled:
        raise unreadable("It is empty.")
    if len(filled) > 1:
        titles = ", ".join(sheet.title for sheet in filled)
        raise unreadable(f"Several sheets hold data ({titles}). Save the ones that you mean as files of their own.")
    return filled[0]
