"""The stored figures, and their table. This needs no training library."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict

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
    (folder / FILE).write_text(json.dumps({"format": FORMAT, "figures": figures}, indent=1) + "\n", encoding="utf-8")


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
