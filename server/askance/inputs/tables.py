"""Read rows from CSV and TSV, as spreadsheets and people save them."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from askance.errors import AskanceError
from askance.inputs.lines import HEADER_WITHIN, Row, as_text, unreadable
from askance.limits import MAX_SIZE

_SEPARATORS = ",;\t|"


def find_header(head: list[str], wanted: Sequence[str]) -> tuple[int, str] | None:
    """Return the first line that has a column with a `wanted` name, and the separator that makes it so."""
    found = [
        (index, separator)
        for index, line in enumerate(head)
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True)
        if any(cell.strip(' "\r\n').lower() in wanted for cell in line.split(separator))
    ]
    # A line that says only "Text" may be a title above the real header.
    return min(found, key=lambda header: header[1] not in head[header[0]], default=None)


def table_rows(head: list[str], rest: Iterable[str], wanted: Sequence[str], used: Sequence[str]) -> Iterator[Row]:
    """The header needs one of the `wanted` columns, and none of the `used` twice. Rows are numbered as in a sheet."""
    found = find_header(head, wanted)
    if not found:
        as_text("".join(head))
        names = " or ".join(f'"{name}"' for name in wanted)
        raise unreadable(f"No column is called {names} in its first {HEADER_WITHIN} lines. Name the columns.")
    csv.field_size_limit(MAX_SIZE)
    rows = csv.reader(chain(head[found[0] :], rest), delimiter=found[1], skipinitialspace=True, strict=True)
    header: list[str] = []
    names_of_columns: list[str] = []
    for number in count(found[0] + 1):
        try:
            cells = next(rows)
            if not header:
                names_of_columns = _names(cells, used)
                header = cells[: len(names_of_columns)]
            elif any(cell.strip() for cell in cells[len(header) :]):
                raise unreadable(f"It has {len(cells)} cells and the header {len(header)}. Put text in quote marks.")
            elif any(cell.strip() for cell in cells) and cells[: len(header)] != header:
                padded = chain(map(as_text, cells), [""] * len(header))
                yield Row(number, dict(zip(names_of_columns, padded, strict=False)))
        except StopIteration:
            return
        except (AskanceError, csv.Error) as error:
            cause = (
                error if isinstance(error, AskanceError) else unreadable(f"Its quote marks do not pair up: {error}.")
            )
            yield Row(number, error=cause)
            if not header:
                return


def _names(cells: list[str], used: Sequence[str]) -> list[str]:
    names = [cell.strip().lower() for cell in cells]
    for name in used:
        if names.count(name) > 1:
            raise unreadable(f'Two columns are called "{name}". Rename one.')
    return names[: max(index for index, name in enumerate(names) if name) + 1]
