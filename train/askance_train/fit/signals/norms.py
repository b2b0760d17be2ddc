"""Learn what each signal is like in reliable news, and which are worth showing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from sklearn.metrics import roc_auc_score

from askance.arrays import Floats
from askance.signals.norms import Norm
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.fit.recipes import SHIPPED_HEADLINES

_WARNS_WHEN_LOW = ("sourcing", "sentiment", "headline_agreement")
_OF_HEADLINES = ("clickbait", "headline_agreement")
_PAST_LIMIT = 0.05
_TELLING = 2
"""How many times as often unreliable articles must pass a limit. Clickbait is shown for itself, not as a sign."""


def _passing(articles: Sequence[Article], rows: Floats, norm: Norm) -> list[float]:
    """Return the share of reliable, and of unreliable, articles that stand out."""
    past = publisher_weights(articles) * [norm.stands_out(*found) for found in rows.T.tolist()]
    return [float(past @ labelled(articles, label)) for label in SCORED_LABELS]


def _fit_norm(name: str, articles: Sequence[Article], rows: Floats) -> Norm:
    counted, direction = labelled(articles, "reliable") & ~np.isnan(rows[0]), -1 if name in _WARNS_WHEN_LOW else 1
    values, counts, totals = rows[:, counted]
    quantile = partial(np.quantile, weights=publisher_weights(articles)[counted], method="inverted_cdf")
    of_headline = name in _OF_HEADLINES
    usual = 0.0 if of_headline else float(quantile(counts / np.maximum(totals, 1), 0.5))
    limit = direction * float(
        quantile(direction * values, 1 - (SHIPPED_HEADLINES.error_rates.false_alarms if of_headline else _PAST_LIMIT))
    )
    norm = Norm(usual, direction, limit, worth_showing=True)
    reliable, unreliable = _passing(articles, rows, norm)
    return replace(norm, worth_showing=name == "clickbait" or unreliable > _TELLING * reliable)


def fit_signal_norms(articles: Sequence[Article], table: Mapping[str, Floats]) -> dict[str, Norm]:
    return {name: _fit_norm(name, articles, rows) for name, rows in table.items()}


def separation(
    articles: Sequence[Article], table: Mapping[str, Floats], norms: Mapping[str, Norm]
) -> Iterator[list[str]]:
    weights, unreliable = publisher_weights(articles), labelled(articles, "unreliable")
    for name, rows in table.items():
        values = rows[0]
        counted, norm = labelled(articles, *SCORED_LABELS) & ~np.isnan(values), norms[name]
        auc = roc_auc_score(unreliable[counted], norm.direction * values[counted], sample_weight=weights[counted])
        shares = (f"{share:.1%}" for share in _passing(articles, rows, norm))
        yield [f"`{name}`", f"{auc:.3f}", *shares, "yes" if norm.worth_showing else "no"]
