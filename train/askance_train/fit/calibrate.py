"""Fit the score's calibration and every threshold, from the margins of texts that the model had not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats, Ints
from askance.model.calibration import UNCALIBRATED, Calibration
from askance_train.data.corpus import Article, labelled, publisher_weights
from askance_train.fit.margins import CUTS, WHOLE, Margins
from askance_train.fit.training_set import TrainingSet

_SATIRE_FLAGGED = 0.12  # the share of satire that may be called unreliable
_RELIABLE_CALLED_SATIRE = 0.003
_SMALLEST_MARGIN_WEIGHT = 0.1

VERDICTS = np.dtype([("margin", float), ("score", float), ("verdict", "U10")])
Verdicts = NDArray[np.void]
"""A record of VERDICTS for each text."""


class ErrorRates(NamedTuple):
    """The errors that the thresholds are set to allow."""

    false_alarms: float = 0.02
    """The share of reliable texts that are called `unreliable`."""
    misses: float = 0.10
    """The share of unreliable texts that are called `reliable`. With 0, no text is."""


def _threshold(values: Floats, weights: Floats, among: Bools, share: float, eligible: Bools) -> float:
    """Return the value that `share` of the texts in `among` lie above. One that is not `eligible` never does."""
    if not among.any():
        return 0.0
    ranked = np.where(eligible, values, values.min())[among]
    return float(np.quantile(ranked, 1 - share, weights=weights[among], method="inverted_cdf"))


def _fit_sigmoid(margins: Floats, is_unreliable: Bools, weights: Floats) -> Calibration:
    # Where the labels separate fully, only the slight penalty keeps the slope finite.
    fitted = LogisticRegression(C=100 * len(margins)).fit(margins[:, None], is_unreliable, weights)
    return replace(UNCALIBRATED, slope=float(fitted.coef_[0, 0]), offset=float(fitted.intercept_[0]))


def fit_calibration(articles: Sequence[Article], margins: Mapping[str, Margins], rates: ErrorRates) -> Calibration:
    """Return the calibration under which `articles` get these error rates.

    `margins` has theirs under WHOLE, and perhaps under CUTS too.
    """
    weights, whole = publisher_weights(articles), margins[WHOLE]
    reliable, unreliable, satire = (labelled(articles, label) for label in ("reliable", "unreliable", "satire"))
    scored = (reliable | unreliable) & whole["judged"]
    sigmoid = _fit_sigmoid(whole["margin"][scored], unreliable[scored], weights[scored])

    # A short text drifts toward a warning, so each length gets the threshold that holds for articles cut to it.
    lengths, unreliable_above = [], []
    for cut in (margins[name] for name in (*CUTS, WHOLE) if name in margins):
        judged, cut_scores = cut["judged"], sigmoid.score(cut["margin"])
        lengths.append(float(np.median(cut["length"][judged])))
        unreliable_above.append(_threshold(cut_scores, weights, reliable & judged, rates.false_alarms, judged))
    unreliable_above = [max(unreliable_above[index:]) for index in range(len(lengths))]

    # A lower threshold is an upper one on the negated values.
    scores, judged = sigmoid.score(whole["margin"]), whole["judged"]
    satire_above = _threshold(whole["satire"], weights, reliable, _RELIABLE_CALLED_SATIRE, judged)
    not_satire = judged & (whole["satire"] <= satire_above)
    reliable_below = -_threshold(-scores, weights, unreliable, rates.misses, not_satire) if rates.misses else 0.0

    # On easy data the two thresholds cross, and then nothing between them is in doubt.
    if reliable_below > unreliable_above[-1]:
        reliable_below = float(np.clip(0.5, unreliable_above[-1], reliable_below))
        unreliable_above = [max(threshold, reliable_below) for threshold in unreliable_above]

    flagged = judged & (scores > np.interp(whole["length"], lengths, unreliable_above))
    satire_doubt_above = -_threshold(-whole["satire"], weights, satire, _SATIRE_FLAGGED, flagged)
    return replace(
        sigmoid,
        lengths=lengths,
        unreliable_above=unreliable_above,
        reliable_below=reliable_below,
        satire_above=satire_above,
        satire_doubt_above=min(satire_doubt_above, satire_above),
    )


def _fit_signal_weights(data: TrainingSet, margins: Floats) -> Floats:
    """Return how far each custom signal should move the margin, given what the wording has already said."""
    if data.signals is None:
        return np.zeros(0)
    features = np.column_stack((margins / max(margins.std(), 1e-9), data.signals))
    weights = publisher_weights(data.articles) * len(data) / 2
    fitted = LogisticRegression().fit(features, labelled(data.articles, "unreliable"), weights)
    margin_weight, signal_weights = fitted.coef_[0, 0], fitted.coef_[0, 1:]
    return np.asarray(signal_weights * margins.std() / max(margin_weight, _SMALLEST_MARGIN_WEIGHT))


def _shifted(margins: Margins, data: TrainingSet, signal_weights: Floats) -> Margins:
    shifted = margins.copy()
    if data.signals is not None:
        shifted["margin"] += data.signals @ signal_weights
    return shifted


def calibrate(data: TrainingSet, margins: Mapping[str, Margins], rates: ErrorRates) -> tuple[Calibration, Floats]:
    """Like `fit_calibration`, with any custom signals weighed in first. Also return the weight of each."""
    signal_weights = _fit_signal_weights(data, margins[WHOLE]["margin"])
    shifted = {name: _shifted(records, data, signal_weights) for name, records in margins.items()}
    return fit_calibration(data.articles, shifted, rates), signal_weights


def verdicts_of(margins: Margins, calibration: Calibration) -> Verdicts:
    """Return the score and the verdict that `calibration` gives each text."""
    results = np.zeros(len(margins), dtype=VERDICTS)
    results["margin"], results["score"] = margins["margin"], calibration.score(margins["margin"])
    results["verdict"] = [
        calibration.verdict(score, record["satire"], record["length"])[0] if record["judged"] else "none"
        for score, record in zip(results["score"], margins, strict=True)
    ]
    return results


def held_out_verdicts(
    data: TrainingSet, margins: Mapping[str, Margins], parts: Ints, rates: ErrorRates
) -> dict[str, Verdicts]:
    """Return the verdicts for each of `margins`, with no threshold tested where it was set.

    `parts` has a number for each text, and each part is judged by a calibration from the other parts.
    """
    results = {name: np.zeros(len(data), dtype=VERDICTS) for name in margins}
    for part in np.unique(parts):
        test = parts == part
        other_margins = {name: records[~test] for name, records in margins.items()}
        calibration, signal_weights = calibrate(data.subset(~test), other_margins, rates)
        tested = data.subset(test)
        for name, records in margins.items():
            results[name][test] = verdicts_of(_shifted(records[test], tested, signal_weights), calibration)
    return results
