"""Weighted measures, each with an interval from resampling groups."""

import warnings
from collections.abc import Callable, Sequence

import numpy as np
from sklearn.metrics import roc_auc_score, roc_curve

from askance.arrays import Bools, Floats, sums
from askance_train.evaluate.table import Estimate

_RESAMPLES = 200


class Sample:
    """Weighted items, and copies of those weights as if the items' groups had been drawn again."""

    def __init__(self, groups: Sequence[object], weights: Floats | None = None) -> None:
        names, self._group = np.unique([str(group) for group in groups], return_inverse=True)
        self.weights = np.ones(len(groups)) if weights is None else weights
        self._draws = np.random.default_rng(0).multinomial(len(names), [1 / len(names)] * len(names), _RESAMPLES)

    def estimate(self, measure: Callable[[Floats], float], *, percent: bool = False) -> Estimate:
        with warnings.catch_warnings(action="ignore"):  # a small sample's redraw can lack a label, and gives NaN
            redrawn = [measure(self.weights * draw[self._group]) for draw in self._draws]
        low, high = np.nanquantile(redrawn, (0.025, 0.975)).tolist()
        return {
            "value": round(measure(self.weights), 4),
            "low": round(low, 4),
            "high": round(high, 4),
            "percent": percent,
        }

    def share(self, hit: Bools, *among: Bools) -> Estimate:
        """Return the weighted share of hits. Where there are several sets, they count equally."""
        sets = among or (np.ones(len(hit), dtype=bool),)
        return self.estimate(lambda w: float(np.mean([_mean(hit[one], w[one]) for one in sets])), percent=True)


def _mean(values: Bools, weights: Floats) -> float:
    return float(np.average(values, weights=weights)) if weights.any() else np.nan


def auc(unreliable: Bools, scored: Bools, margin: Floats, weights: Floats) -> float:
    return float(roc_auc_score(unreliable[scored], margin[scored], sample_weight=weights[scored]))


def caught(unreliable: Bools, scored: Bools, margin: Floats, weights: Floats, at: float = 0.02) -> float:
    """Return the share of unreliable rows that are flagged where the share `at` of reliable ones is."""
    false_alarms, found, _ = roc_curve(unreliable[scored], margin[scored], sample_weight=weights[scored])
    return float(np.interp(at, false_alarms, found))


def calibration_bins(unreliable: Bools, scores: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """Return each of ten bins' share of the weight, its mean score and its share of unreliable articles."""
    weights = weights / np.where(unreliable, weights[unreliable].sum(), weights[~unreliable].sum()) / 2
    bins = np.minimum(scores * 10, 9).astype(int)
    total, said, seen = (sums(bins, values) for values in (weights, weights * scores, weights * unreliable))
    filled = total > 0
    return total[filled], said[filled] / total[filled], seen[filled] / total[filled]


def calibration_error(unreliable: Bools, scored: Bools, scores: Floats, weights: Floats) -> float:
    total, said, seen = calibration_bins(unreliable[scored], scores[scored], weights[scored])
    return float(total @ np.abs(said - seen)) if len(total) else np.nan
