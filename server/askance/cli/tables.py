"""Read articles from CSV and TSV, as spreadsheets and people save them."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, count

from askance.checker import MAX_SIZE
from askance.cli.document import Document, as_text, from_fields, unreadable
from askance.errors import AskanceError

HEADER_WITHIN = 20  # lines
_SEPARATORS = ",;\t|"


def find_header(head: list[str]) -> tuple[int, str] | None:
    """Return the first line that has a column called `text`, and the separator that makes it so."""
    found = [
        (index, separator)
        for index, line in enumerate(head)
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True)
        if any(cell.strip(' "\r\n').lower() == "text" for cell in line.split(separator))
    ]
    # A line that says only "Text" may be a title above the real header.
    return min(found, key=lambda header: header[1] not in head[header[0]], default=None)


def table_documents(source: str, head: list[str], rest: Iterable[str]) -> Iterator[Document]:
    """Rows are numbered as a spreadsheet numbers them."""
    found = find_header(head)
    if not found:
        as_text("".join(head))
        raise unreadable(f'No column is called "text" in its first {HEADER_WITHIN} lines. Name the columns.')
    csv.field_size_limit(MAX_SIZE)
    rows = csv.reader(chain(head[found[0] :], rest), delimiter=found[1], skipinitialspace=True, strict=True)
    header: list[str] = []
    for row in count(found[0] + 1):
        try:
            cells = next(rows)
            if not header:
                header = _columns(cells)
            elif any(cell.strip() for cell in cells[len(header) :]):
                raise unreadable(f"It has {len(cells)} cells and the header {len(header)}. Put text in quote marks.")
            elif any(cell.strip() for cell in cells) and cells[: len(header)] != header:
                yield from_fields(source, row, zip(header, map(as_text, cells), strict=False))
        except StopIteration:
            return
        except (AskanceError, csv.Error) as error:
            cause = (
                error if isinstance(error, AskanceError) else unreadable(f"Its quote marks do not pair up: {error}.")
            )
            yield Document(source, row, error=cause)
            if not header:
                return


def _columns(cells: list[str]) -> list[str]:
    names = [cell.strip().lower() for cell in cells]
    for name in ("title", "text"):
        if names.count(name) > 1:
            raise unreadable(f'Two columns are called "{name}". Rename one.')
    return cells[: max(index for index, name in enumerate(names) if name) + 1]
