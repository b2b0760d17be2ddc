"""The stored figures, and their table. This needs no training library."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict

from askance.errors import AskanceError
from askance.storage.weights import read_description, reporting_damage, write_description

FORMAT = 1
FILE = "figures.json"


class Estimate(TypedDict):
    value: float
    low: float
    high: float
    """`low` and `high` bound a 95% interval."""
    percent: bool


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
    if estimate is None:
        return "–"
    value, low, high = estimate["value"], estimate["low"], estimate["high"]
    if estimate["percent"]:
        return f"{value:.1%} ({100 * low:.1f}–{100 * high:.1f})"
    return f"{value:.3f} ({low:.3f}–{high:.3f})"


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]], *, aligned: bool = False) -> str:
    lines = [header, *rows]
    widths = [max(map(len, column)) if aligned else 3 for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def figure_table(figures: Figures, *, aligned: bool = False) -> str:
    names = dict.fromkeys(name for system in figures.values() for name in system)
    rows = ([name, *(cell(system.get(name)) for system in figures.values())] for name in names)
    return markdown(["Figure (95% interval)", *figures], rows, aligned=aligned)
