"""Fit the score's calibration and every threshold, from out-of-fold margins alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats
from askance.model.calibration import Calibration
from askance_train.data.corpus import Article, labelled, publisher_weights
from askance_train.fitting import MARGINS, Margins
from askance_train.held_out import CUTS, WHOLE

FALSE_ALARMS = 0.02
_MISSES = 0.10
_SATIRE_FLAGGED = 0.12
_RELIABLE_CALLED_SATIRE = 0.003


def fit_calibration(
    articles: Sequence[Article],
    margins: Mapping[str, Margins],
    classifier: str,
    false_alarms: float = FALSE_ALARMS,
    misses: float = _MISSES,
) -> Calibration:
    weights, whole = publisher_weights(articles), margins[WHOLE]
    reliable, unreliable, satire = (labelled(articles, label) for label in ("reliable", "unreliable", "satire"))

    def mark(values: Floats, counted: Bools, label: Bools, share: float) -> float:
        """Return the value that `share` of the label's articles lie above, counting only the `counted` ones."""
        if not label.any():
            return 0.0
        ranked = np.where(counted, values, values.min())[label]
        return float(np.quantile(ranked, 1 - share, weights=weights[label], method="inverted_cdf"))

    scored = (reliable | unreliable) & whole["judged"]
    # Where the labels separate fully, only the penalty keeps the slope finite.
    sigmoid = LogisticRegression(C=100 * scored.sum())
    sigmoid.fit(whole[classifier][scored, None], unreliable[scored], weights[scored])
    unmarked = Calibration(float(sigmoid.coef_[0, 0]), float(sigmoid.intercept_[0]), [], [], 0, 0, 0)

    # A short text drifts toward a warning, so each length gets the threshold that holds for articles cut to it.
    lengths, highs = [], []
    for records in (margins[name] for name in (*CUTS, WHOLE) if name in margins):
        judged = records["judged"]
        lengths.append(float(np.median(records["length"][judged])))
        highs.append(mark(unmarked.score(records[classifier]), judged, reliable & judged, false_alarms))
    highs = np.maximum.accumulate(highs[::-1])[::-1].tolist()

    score, judged = unmarked.score(whole[classifier]), whole["judged"]
    satire_above = mark(whole["satire"], judged, reliable, _RELIABLE_CALLED_SATIRE)
    low = -mark(-score, judged & (whole["satire"] <= satire_above), unreliable, misses) if misses else 0.0
    # On easy data the two marks cross, and then nothing between them is in doubt.
    if low > highs[-1]:
        low = float(np.clip(0.5, highs[-1], low))
        highs = [max(high, low) for high in highs]
    flagged = judged & (score > np.interp(whole["length"], lengths, highs))
    return replace(
        unmarked,
        lengths=lengths,
        unreliable_above=highs,
        reliable_below=low,
        satire_above=satire_above,
        satire_doubt_above=min(-mark(-whole["satire"], flagged, satire, _SATIRE_FLAGGED), satire_above),
    )


def fit_short_calibration(
    articles: Sequence[Article], margins: Floats, false_alarms: float = FALSE_ALARMS, misses: float = _MISSES
) -> Calibration:
    """Like `fit_calibration`, from one margin for each text. An infinite one stands for no verdict."""
    records = np.zeros(len(margins), dtype=MARGINS)
    records["judged"] = np.isfinite(margins)
    records["svm"] = np.where(records["judged"], margins, 0)
    return fit_calibration(articles, {WHOLE: records}, "svm", false_alarms, misses)
