"""Read LIAR (Wang 2017), whose files have no header and no quoting."""

import re
from collections.abc import Iterator

from askance.inputs.files import InputFile
from askance.inputs.row import Row, unreadable
from askance.inputs.row_files import read_headerless_rows

_COLUMNS = ("id", "rating", "statement", "subjects", "speaker")
_ROW_START = re.compile(r"\d+\.json\t[a-z-]+\t")


def is_liar(file: InputFile) -> bool:
    """Return whether the file's first line is a row of LIAR. Raises `AskanceError` if it is empty."""
    return bool(_ROW_START.match(file.first_line()))


def liar_rows(file: InputFile) -> Iterator[Row]:
    """Yield rows of `id`, `rating`, `statement`, `subjects` and `speaker`, or an error for a line that is not one."""
    for row in read_headerless_rows(file, _COLUMNS):
        if not row.error and _ROW_START.match("\t".join(row.fields.values())):
            yield row
        else:
            yield Row(row.number, error=unreadable("It is not a row of LIAR."))
