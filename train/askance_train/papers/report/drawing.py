"""What the report's plots share."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from askance.arrays import Floats

BLUE = "#0072b2"
ORANGE = "#d55e00"
LABEL_COLOURS = (BLUE, ORANGE)
"""For `reliable`, and for `unreliable`."""

_DARK_ABOVE = 0.6  # a cell of a heat map that is darker than this needs white text


def row_of_panels(title: str, count: int, *, width: float, height: float) -> tuple[Figure, list[Axes]]:
    """Return a new figure with `count` panels side by side, and those panels. The size is of one panel, in inches."""
    figure = Figure((width * count, height), layout="constrained")
    figure.suptitle(title)
    [panels] = figure.subplots(1, count, squeeze=False)
    return figure, list(panels)


def draw_heat_map(axes: Axes, values: Floats, labels: Sequence[str], decimals: int = 2) -> None:
    """Draw a square matrix, shaded from 0 to 1, with each value in its cell. `labels` names the rows and columns."""
    axes.imshow(values, cmap="Blues", vmin=0, vmax=1)
    axes.set_xticks(range(len(labels)), labels, rotation=40, ha="right")
    axes.set_yticks(range(len(labels)), labels)
    for (row, column), value in np.ndenumerate(values):
        colour = "white" if value > _DARK_ABOVE else "black"
        axes.text(column, row, f"{value:.{decimals}f}", ha="center", va="center", color=colour, size=8)
