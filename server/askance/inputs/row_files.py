"""The one way to read rows: from CSV, TSV, JSON Lines or a workbook, packed as `.xz` or not.

`read_rows` gives every row, or its error, for a caller that can go on without some. `read_fields` is for files in which
one bad row puts the rest in doubt.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from askance.inputs import json_lines, workbook
from askance.inputs.decoding import require_text
from askance.inputs.delimited import TAB, RowSplitter
from askance.inputs.files import InputFile, Source, open_input
from askance.inputs.header import HEADER_WITHIN, SEPARATORS, find_header, named_rows, no_header, rows_above_header
from askance.inputs.row import Fields, Row, unreadable

SUFFIXES = (".csv", ".tsv", *json_lines.SUFFIXES, *workbook.SUFFIXES)


def read_rows(file: InputFile, any_of: Sequence[str], used: Sequence[str] = ()) -> Iterator[Row]:
    """Yield each row as it arrives. One that cannot be read is yielded with its error, in its place.

    A table's header is the first line that names one of the `any_of` columns. Raises `AskanceError` if the file is
    empty, has no such line, or has one of the `used` columns twice. Give all names in lower case.
    """
    if file.suffix in workbook.SUFFIXES:
        return workbook.workbook_rows(file, any_of, used)
    if file.suffix in json_lines.SUFFIXES or json_lines.looks_like_json(file.first_line()):
        return json_lines.json_rows(file)
    return _delimited_rows(file, any_of, used)


def read_fields(source: Source, *required: str) -> Iterator[Fields]:
    """Yield the fields of each row of a path or a binary stream.

    Raises `AskanceError`, with the row's number, at the first row that cannot be read or lacks a `required` column.
    The first of these finds a table's header, so only JSON Lines can be read without any.
    """
    with open_input(source) as file:
        yield from all_fields(read_rows(file, required[:1], required), *required)


def all_fields(rows: Iterable[Row], *required: str) -> Iterator[Fields]:
    """Yield each row's fields. Raises `AskanceError` at the first that has an error or lacks a `required` column."""
    for row in rows:
        if row.error:
            raise unreadable(f"row {row.number}: {row.error}")
        for name in required:
            if name not in row.fields:
                raise unreadable(f'row {row.number}: It has no column "{name}".')
        yield row.fields


def read_headerless_rows(file: InputFile, names: Sequence[str]) -> Iterator[Row]:
    """Yield the rows of a TSV that has no header and no quoting. `names` are for its first columns."""
    for number, line in enumerate(file.lines(), start=1):
        cells = line.split(TAB)
        if len(cells) >= len(names):
            yield Row(number, dict(zip(names, cells, strict=False)))
        elif line.strip():
            yield Row(number, error=unreadable(f"It has {len(cells)} cells, and needs {len(names)}."))


def _delimited_rows(file: InputFile, any_of: Sequence[str], used: Sequence[str]) -> Iterator[Row]:
    separators = TAB + SEPARATORS if file.suffix == ".tsv" else SEPARATORS
    header = find_header(file.peek_lines(), any_of, separators)
    lines = file.lines()
    if not header:
        require_text("".join(islice(lines, HEADER_WITHIN)))
        raise no_header(any_of)
    yield from rows_above_header(islice(lines, header.index))
    yield from named_rows(RowSplitter(lines, header.separator, len(header.names)), header.index + 1, used)
