"""The kinds of array that pass between modules."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Arrays = Mapping[str, NDArray[Any]]


def sums(groups: Ints, values: Floats | Bools, size: int = 0) -> Floats:
    """Return the sum of `values` in each group, for at least `size` groups."""
    return np.bincount(groups, values, size).astype(float, copy=False)


def sigmoid(log_odds: Floats | float) -> Floats:
    """Return the probability. Unlike the usual form, this one cannot overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * log_odds))
