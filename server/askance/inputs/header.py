"""Find a table's header, and give each row's cells their columns' names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from askance.errors import AskanceError
from askance.inputs.decoding import require_text
from askance.inputs.delimited import Cells
from askance.inputs.row import Row, unreadable

HEADER_WITHIN = 20
"""How many lines are searched for the header."""
SEPARATORS = ",;\t|"
_LONGEST_CAPTION = 50  # words


@dataclass(frozen=True)
class Header:
    """Where a table's column names are, and what separates them."""

    index: int
    """The number of lines above it."""
    separator: str
    names: list[str]


def _column_name(cell: str) -> str:
    """Return the name in a header's cell: in lower case, with no spaces or quote marks around it."""
    return cell.strip().strip('"').strip().lower()


def find_header(lines: Iterable[str], any_of: Sequence[str], separators: str = SEPARATORS) -> Header | None:
    """Return the first line that names one of these columns, or None. At most one row past it is read.

    A header of one column shows no separator, so it gets the first of `separators`.
    """
    single_column = None
    for index, line in enumerate(islice(lines, HEADER_WITHIN)):
        header = _as_header(index, line, any_of, separators)
        if header and len(header.names) > 1:
            return header
        # A line that says only "Text" is a caption if the real header comes next.
        if single_column and line.strip():
            break
        single_column = single_column or header
    return single_column


def _as_header(index: int, line: str, any_of: Sequence[str], separators: str) -> Header | None:
    for separator in sorted(separators, key=line.count, reverse=True):
        names = [_column_name(cell) for cell in line.split(separator)]
        if any(name in any_of for name in names):
            return Header(index, separator, names)
    return None


def no_header(any_of: Sequence[str]) -> AskanceError:
    """Return the error for a table in which none of these columns was found."""
    names = " or ".join(f'"{name}"' for name in any_of)
    return unreadable(f"No column is called {names} in its first {HEADER_WITHIN} lines. Name the columns.")


def rows_above_header(lines: Iterable[str]) -> Iterator[Row]:
    """Yield an error for each of these lines that is too long to be a caption, since it may be an article."""
    for number, line in enumerate(lines, start=1):
        if len(line.split()) > _LONGEST_CAPTION:
            yield Row(number, error=unreadable("It is above the header. Put the names of the columns first."))


def named_rows(table: Iterable[Cells | AskanceError], header_number: int, used: Sequence[str]) -> Iterator[Row]:
    """Yield the rows of `table`, which opens with its header. Empty rows and repeats of the header are passed over.

    Raises `AskanceError` if the header cannot be read, or has one of the `used` columns twice.
    """
    rows = iter(table)
    names = _column_names(next(rows), used)
    for number, cells in enumerate(rows, start=header_number + 1):
        try:
            if isinstance(cells, AskanceError):
                raise cells
            if _holds_data(cells, names):
                padded = [*map(require_text, cells), *[""] * len(names)]
                yield Row(number, dict(zip(names, padded, strict=False)))
        except AskanceError as error:
            yield Row(number, error=error)


def _column_names(header: Cells | AskanceError, used: Sequence[str]) -> list[str]:
    if isinstance(header, AskanceError):
        raise header
    names = [_column_name(cell) for cell in header]
    for name in used:
        if names.count(name) > 1:
            raise unreadable(f'Two columns are called "{name}". Rename one.')
    while names and not names[-1]:
        names.pop()
    return names


def _holds_data(cells: Cells, names: list[str]) -> bool:
    """Return False for an empty row or the header again. Raises `AskanceError` if the row is wider than the header."""
    if any(cell.strip() for cell in cells[len(names) :]):
        raise unreadable(f"It has {len(cells)} cells and the header {len(names)}. Put text in quote marks.")
    is_header = len(cells) >= len(names) and all(map(_is_named, cells, names))
    return not is_header and any(cell.strip() for cell in cells)


def _is_named(cell: str, name: str) -> bool:
    # Two files that were joined leave the second one's byte-order mark in the middle.
    return _column_name(cell.removeprefix("\ufeff")) == name
