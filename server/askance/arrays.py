"""The kinds of array that pass between modules, and a few small operations on them."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Arrays = Mapping[str, NDArray[Any]]
"""Arrays by name, as a file of weights holds them."""


def sums(groups: Ints, values: Floats | Bools, size: int = 0) -> Floats:
    """Return the sum of `values` in each group, for at least `size` groups. `groups` has each value's group."""
    return np.bincount(groups, values, size).astype(float, copy=False)


def distinct(values: Ints) -> Ints:
    """Return each value once, in rising order. `np.unique` does the same, after importing all of `numpy.ma`."""
    ordered = np.sort(values)
    is_first = np.ones(len(ordered), dtype=bool)
    is_first[1:] = ordered[1:] != ordered[:-1]
    return ordered[is_first]


def sigmoid(log_odds: Floats | float) -> Floats:
    """Return the probability that has these log odds. Unlike 1 / (1 + exp(-x)), this form cannot overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * log_odds))


def require_size(arrays: Arrays, size: int, *names: str) -> None:
    """Raise ValueError unless each named array is a vector of `size` numbers, and `size` is above 0."""
    for name in names:
        if arrays[name].shape != (size,) or not size:
            raise ValueError(f"its description and its arrays disagree: {name} has the wrong size")


def highest(values: Floats, count: int) -> Ints:
    """Return the positions of the `count` greatest values, or of all if there are fewer, greatest first."""
    top = np.argpartition(-values, count)[:count] if len(values) > count else np.arange(len(values))
    return top[np.lexsort((top, -values[top]))]
