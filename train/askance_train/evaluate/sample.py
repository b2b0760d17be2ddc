"""Weighted measures, and their 95% intervals by the bootstrap.

Articles from one publisher are alike, so the bootstrap draws whole groups and not single articles. Each measure takes
the weights as its last argument, so that it can be taken again under the weights of each draw.
"""

import warnings
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score, roc_curve

from askance.arrays import Bools, Floats, sums
from askance_train.evaluate.table import Estimate

REPORTED_FALSE_ALARMS = 0.02
"""The share of reliable articles that is flagged, at the point of the ROC curve where systems are compared."""

_DRAWS = 200
_INTERVAL_QUANTILES = (0.025, 0.975)
_DECIMALS = 4
_CALIBRATION_BINS = 10


class Sample:
    """Weighted items in groups, with a fixed series of bootstrap draws of those groups.

    `groups` has each item's group, such as its publisher. `weights` has each item's weight, which is 1 by default.
    """

    def __init__(self, groups: Sequence[object], weights: Floats | None = None) -> None:
        distinct_groups, self._group_of_item = np.unique([str(group) for group in groups], return_inverse=True)
        self.weights = np.ones(len(groups)) if weights is None else weights
        count = len(distinct_groups)
        # A row for each draw, and a column for each group.
        self._times_drawn = np.random.default_rng(0).multinomial(count, [1 / count] * count, _DRAWS)

    def estimate(self, measure: Callable[[Floats], float], *, percent: bool = False) -> Estimate:
        """Return the value of `measure`, which takes a weight for each item, with its interval.

        `percent` says that it is to be shown as a percentage.
        """
        with warnings.catch_warnings(action="ignore"):  # a draw from a small sample can lack a label, and gives NaN
            values = [measure(self.weights * times[self._group_of_item]) for times in self._times_drawn]
        low, high = np.nanquantile(values, _INTERVAL_QUANTILES).tolist()
        return {
            "value": round(measure(self.weights), _DECIMALS),
            "low": round(low, _DECIMALS),
            "high": round(high, _DECIMALS),
            "percent": percent,
        }

    def share(self, is_hit: Bools, *among: Bools) -> Estimate:
        """Return the weighted share of items that are hits, among those of a mask or else among all.

        With several masks, it is the mean of their shares.
        """
        masks = among or (np.ones(len(is_hit), dtype=bool),)

        def mean_share(weights: Floats) -> float:
            return float(np.mean([_weighted_share(is_hit[mask], weights[mask]) for mask in masks]))

        return self.estimate(mean_share, percent=True)


def _weighted_share(is_hit: Bools, weights: Floats) -> float:
    return float(np.average(is_hit, weights=weights)) if weights.any() else np.nan


def auc(unreliable: Bools, counted: Bools, margins: Floats, weights: Floats) -> float:
    """Return the area under the ROC curve, among the items that are `counted`."""
    return float(roc_auc_score(unreliable[counted], margins[counted], sample_weight=weights[counted]))


def caught(
    unreliable: Bools, counted: Bools, margins: Floats, weights: Floats, at: float = REPORTED_FALSE_ALARMS
) -> float:
    """Return the share of unreliable items above the threshold that the share `at` of reliable ones is above."""
    false_alarms, recalls, _ = roc_curve(unreliable[counted], margins[counted], sample_weight=weights[counted])
    return float(np.interp(at, false_alarms, recalls))


class CalibrationBins(NamedTuple):
    """Scores from 0 to 1 in ten bins of equal width. Each array has an entry for each bin that is not empty."""

    weights: Floats
    """The bin's share of all the weight."""
    mean_scores: Floats
    unreliable_shares: Floats


def calibration_bins(unreliable: Bools, scores: Floats, weights: Floats) -> CalibrationBins:
    """Sort the items into bins by their score. The weights are first scaled so that each label has half of them."""
    label_totals = np.where(unreliable, weights[unreliable].sum(), weights[~unreliable].sum())
    balanced = weights / label_totals / 2
    bins = np.minimum(scores * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int)
    bin_weights = sums(bins, balanced)
    filled = bin_weights > 0

    def mean_in_bins(values: Floats | Bools) -> Floats:
        return np.asarray(sums(bins, balanced * values)[filled] / bin_weights[filled])

    return CalibrationBins(bin_weights[filled], mean_in_bins(scores), mean_in_bins(unreliable))


def calibration_error(unreliable: Bools, counted: Bools, scores: Floats, weights: Floats) -> float:
    """Return the mean gap between a bin's score and its share of unreliable items, or NaN if no item has weight."""
    bins = calibration_bins(unreliable[counted], scores[counted], weights[counted])
    if not len(bins.weights):
        return np.nan
    return float(bins.weights @ np.abs(bins.mean_scores - bins.unreliable_shares))
