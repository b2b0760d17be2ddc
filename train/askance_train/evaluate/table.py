"""Store a model's figures, and set figures out as Markdown tables. This module imports no training library."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict

from askance.errors import AskanceError
from askance.storage.weights import read_description, reporting_damage, write_description

FORMAT = 1
FILE = "figures.json"
_SHORTEST_RULE = 3  # hyphens, under a column's heading


class Estimate(TypedDict):
    """A measured figure."""

    value: float
    low: float
    high: float
    """`low` and `high` bound a 95% interval."""
    percent: bool
    """Whether it is shown as a percentage. The three numbers are still shares of 1."""


Figures = dict[str, dict[str, Estimate]]
"""By system, then by the figure's name."""


def save_figures(figures: Figures, folder: Path) -> None:
    """Write the figures into a model's folder."""
    write_description(folder / FILE, FORMAT, {"figures": figures})


def load_figures(folder: Path) -> Figures:
    """Return the figures in a model's folder. Raise AskanceError, "bad_model", if there are none that can be read."""
    if not (folder / FILE).is_file():
        raise AskanceError("bad_model", f"{folder} has no stored figures. Give labelled files to score it on.")
    with reporting_damage(folder / FILE):
        figures: Figures = read_description(folder / FILE, FORMAT)["figures"]
        figure_table(figures)  # fails here, with the file's name, if they have another shape
        return figures


def cell(estimate: Estimate | None) -> str:
    """Return a figure with its interval, such as "2.0% (1.5–2.6)", or a dash for None."""
    if estimate is None:
        return "–"
    value, low, high = estimate["value"], estimate["low"], estimate["high"]
    if estimate["percent"]:
        return f"{value:.1%} ({100 * low:.1f}–{100 * high:.1f})"
    return f"{value:.3f} ({low:.3f}–{high:.3f})"


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]], *, aligned: bool = False) -> str:
    """Return a Markdown table. With `aligned`, its cells are padded so that the columns line up in a terminal."""
    body = list(rows)
    columns = zip(header, *body, strict=True)
    widths = [max(map(len, column)) if aligned else _SHORTEST_RULE for column in columns]

    def line(cells: Sequence[str]) -> str:
        padded = (text.ljust(width) for text, width in zip(cells, widths, strict=True))
        return f"| {' | '.join(padded)} |"

    rule = ["-" * width for width in widths]
    return "\n".join(line(cells) for cells in (header, rule, *body))


def figure_table(figures: Figures, *, aligned: bool = False) -> str:
    """Return a Markdown table with a column for each system, and a row for each figure that any system has."""
    names = dict.fromkeys(name for of_system in figures.values() for name in of_system)
    rows = ([name, *(cell(of_system.get(name)) for of_system in figures.values())] for name in names)
    return markdown(["Figure (95% interval)", *figures], rows, aligned=aligned)
