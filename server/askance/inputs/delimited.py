"""Split the lines of a CSV or TSV file into cells, so that a stray quote mark never swallows the rows after it.

A cell that opens with a quote mark may run over many lines. But many programs write TSV with no quoting at all, and
people type CSV by hand, so the mark may be only the start of a quotation. Each such row is first read as a spreadsheet
would have written it, and that reading is given up if it fails, or if the lines that it took in are rows themselves.
"""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator

from askance.errors import AskanceError
from askance.inputs.row import unreadable
from askance.limits import MAX_SIZE

TAB = "\t"
_QUOTE = '"'
_PUNCTUATION_IN_PROSE = re.compile(r"""[,;](?:\s|"?$|[”’'])|\d,\d{3}\b| \| |&\w+;""")

Cells = list[str]


class RowSplitter:
    """Iterates over a table's rows, giving each one's cells, or an `AskanceError` if its quote marks are wrong.

    `lines` have no endings, and `width` is the number of cells in the header. A line is taken only when it is needed.
    """

    def __init__(self, lines: Iterable[str], separator: str, width: int) -> None:
        self._lines = iter(lines)
        self._put_back: deque[str] = deque()
        self._separator = separator
        self._width = width

    def __iter__(self) -> Iterator[Cells | AskanceError]:
        csv.field_size_limit(max(MAX_SIZE, csv.field_size_limit()))
        while (line := self._next_line()) is not None:
            yield self._split_quoted(line) if _QUOTE in line else self._split_plain(line)

    def _next_line(self) -> str | None:
        return self._put_back.popleft() if self._put_back else next(self._lines, None)

    def _split_plain(self, line: str) -> Cells:
        return [cell.lstrip(" ") for cell in line.split(self._separator)]

    def _split_quoted(self, line: str) -> Cells | AskanceError:
        quoted, later_lines = self._read_as_spreadsheet(line)
        plain = self._split_plain(line)
        plain_fits = len(plain) == self._width
        if quoted is not None and not self._are_rows(line, later_lines):
            merges_cells = self._separator == TAB and not later_lines and plain_fits and len(quoted) < self._width
            return plain if merges_cells else quoted

        quotes_pair_up = line.count(_QUOTE) % 2 == 0
        if self._separator == TAB or (plain_fits and quotes_pair_up):
            self._put_back.extendleft(reversed(later_lines))
            return plain
        return self._give_up_row(later_lines)

    def _read_as_spreadsheet(self, line: str) -> tuple[Cells | None, list[str]]:
        """Return the cells of the row that starts at `line`, or None, and the later lines that were taken."""
        later_lines: list[str] = []

        def feed() -> Iterator[str]:
            yield line + "\n"
            cells_closed = 0
            # Stopping once the row is too wide keeps a file of stray marks from being read again for each of its lines.
            while cells_closed <= self._width and (later := self._next_line()) is not None:
                later_lines.append(later)
                cells_closed += _QUOTE in later.replace(_QUOTE * 2, "")
                yield later + "\n"

        try:
            return next(csv.reader(feed(), delimiter=self._separator, skipinitialspace=True, strict=True)), later_lines
        except csv.Error:
            return None, later_lines

    def _are_rows(self, first_line: str, later_lines: list[str]) -> bool:
        """Return whether lines that read as one row, with a cell quoted across them, are really several rows."""
        rows = [line for line in later_lines if self._is_plain_row(line)]
        # An indented paragraph opens with a tab, as a row does whose first cell is empty.
        if all(line.startswith(TAB) for line in rows):
            return False
        if self._count_separators(first_line) < self._width - 1:
            return False
        is_double_spaced = 1 < len(rows) == sum(1 for line in later_lines if line.strip())
        return is_double_spaced or 2 * len(rows) > len(later_lines)

    def _count_separators(self, line: str) -> int:
        """Count those that do not look like punctuation."""
        bare = line if self._separator == TAB else _PUNCTUATION_IN_PROSE.sub("", line)
        return bare.count(self._separator)

    def _is_plain_row(self, line: str) -> bool:
        is_escaped = _QUOTE * 2 in line  # as a spreadsheet writes a quote mark inside a cell
        fits = line.count(self._separator) == self._count_separators(line) == self._width - 1
        return fits and self._width > 1 and not is_escaped

    def _give_up_row(self, later_lines: list[str]) -> AskanceError:
        """Go back to the first of `later_lines` that starts a row, and return the error for the lines before it."""
        row_starts = (index for index, line in enumerate(later_lines) if self._starts_row(line))
        lost = next(row_starts, len(later_lines))
        self._put_back.extendleft(reversed(later_lines[lost:]))
        extent = f", over {lost + 1} lines" if lost else ""
        return unreadable(f'Its quote marks do not pair up{extent}. Inside a quoted cell, write each one as "".')

    def _starts_row(self, line: str) -> bool:
        opens_quoted_cell = re.search(rf'(?:^|{re.escape(self._separator)} ?)"[^\s"]', line)
        return bool(opens_quoted_cell) or self._is_plain_row(line)
