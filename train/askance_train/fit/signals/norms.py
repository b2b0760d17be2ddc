"""Learn what each signal is like in reliable news, and which signals are worth showing.

A signal's *measurements* are as `table.measure_all` gives them. They have a column for each article, and three rows:
the value, which is NaN where the article has none; the sentences or words that have the trait; and all of those.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.metrics import roc_auc_score

from askance.arrays import Floats
from askance.signals.norms import Norm
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.fit.recipes import SHIPPED_HEADLINES

_WARNS_WHEN_LOW = ("sourcing", "sentiment", "headline_agreement")
_HEADLINE_SIGNALS = ("clickbait", "headline_agreement")
_ALWAYS_SHOWN = "clickbait"  # a reader wants to know of it, whether or not it is a sign of an unreliable story
_RELIABLE_PAST_THRESHOLD = 0.05
_WORTH_SHOWING_RATIO = 2
"""A signal is shown if unreliable articles stand out on it over this many times as often as reliable ones."""


def _quantile(values: Floats, weights: Floats, share: float) -> float:
    return float(np.quantile(values, share, weights=weights, method="inverted_cdf"))


def _shares_standing_out(articles: Sequence[Article], measurements: Floats, norm: Norm) -> tuple[float, float]:
    """Return the share of reliable articles that stand out, and the share of unreliable ones."""
    stands_out = [norm.stands_out(value, hits, among) for value, hits, among in measurements.T.tolist()]
    weights = publisher_weights(articles) * stands_out
    return float(weights @ labelled(articles, "reliable")), float(weights @ labelled(articles, "unreliable"))


def _fit_norm(name: str, articles: Sequence[Article], measurements: Floats) -> Norm:
    counted = labelled(articles, "reliable") & ~np.isnan(measurements[0])
    values, hits, among = measurements[:, counted]
    weights = publisher_weights(articles)[counted]

    if name in _HEADLINE_SIGNALS:
        usual_share = 0.0  # these count nothing
        share_past_threshold = SHIPPED_HEADLINES.error_rates.false_alarms
    else:
        usual_share = _quantile(hits / np.maximum(among, 1), weights, 0.5)
        share_past_threshold = _RELIABLE_PAST_THRESHOLD

    # A lower threshold is an upper one on the negated values.
    direction = -1 if name in _WARNS_WHEN_LOW else 1
    threshold = direction * _quantile(direction * values, weights, 1 - share_past_threshold)

    norm = Norm(usual_share, direction, threshold, worth_showing=True)
    of_reliable, of_unreliable = _shares_standing_out(articles, measurements, norm)
    tells_labels_apart = of_unreliable > _WORTH_SHOWING_RATIO * of_reliable
    return replace(norm, worth_showing=tells_labels_apart or name == _ALWAYS_SHOWN)


def fit_signal_norms(articles: Sequence[Article], table: Mapping[str, Floats]) -> dict[str, Norm]:
    """Return each signal's norm by its name. `table` has each signal's measurements of `articles`."""
    return {name: _fit_norm(name, articles, measurements) for name, measurements in table.items()}


def separation(
    articles: Sequence[Article], table: Mapping[str, Floats], norms: Mapping[str, Norm]
) -> Iterator[list[str]]:
    """Yield a table's row for each signal, on how well it tells the labels apart.

    A row has the name, the AUC, the shares of reliable and of unreliable articles that stand out, and whether the
    signal is shown.
    """
    weights, unreliable = publisher_weights(articles), labelled(articles, "unreliable")
    for name, measurements in table.items():
        norm, values = norms[name], measurements[0]
        counted = labelled(articles, *SCORED_LABELS) & ~np.isnan(values)
        auc = roc_auc_score(unreliable[counted], norm.direction * values[counted], sample_weight=weights[counted])
        of_reliable, of_unreliable = _shares_standing_out(articles, measurements, norm)
        is_shown = "yes" if norm.worth_showing else "no"
        yield [f"`{name}`", f"{auc:.3f}", f"{of_reliable:.1%}", f"{of_unreliable:.1%}", is_shown]
