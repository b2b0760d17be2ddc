"""Measure the headline model on publishers that it has not seen."""

from collections.abc import Callable, Iterator

import numpy as np

from askance.arrays import Bools
from askance_train.data.corpus import SCORED_LABELS, labelled, publisher_weights
from askance_train.evaluate.changes import swap_names
from askance_train.evaluate.sample import auc, caught
from askance_train.fit_calibration import fit_short_calibration
from askance_train.fit_headlines import MARKED, HeldOut


def headline_figures(held_out: HeldOut) -> Iterator[tuple[str, str]]:
    """Each fold's threshold comes from the other folds."""
    articles, titles = held_out.articles, [article.title for article in held_out.articles]
    weights, unreliable, scored = (
        publisher_weights(articles),
        labelled(articles, "unreliable"),
        labelled(articles, *SCORED_LABELS),
    )
    margins, folds = held_out.margins(titles), np.array([article.fold for article in articles])
    thresholds = np.zeros(len(articles))
    for fold in held_out.models:
        others = [article for article in articles if article.fold != fold]
        calibration = fit_short_calibration(others, margins[folds != fold], MARKED, 0)
        thresholds[folds == fold] = calibration.margin(calibration.unreliable_threshold(0))

    cases: dict[str, Callable[[str], str]] = {"as written": str, "all in lower case": str.lower}
    for name, case in cases.items():
        own = held_out.margins(list(map(case, titles)))
        ranked = (unreliable, scored, np.nan_to_num(own, neginf=0), weights)
        flagged, alarms = (weights @ ((own > thresholds) & labelled(articles, label)) for label in SCORED_LABELS[::-1])
        yield f"AUC, {name}", f"{auc(*ranked):.3f}"
        yield f"Caught with 1% of reliable headlines flagged, {name}", f"{caught(*ranked, at=MARKED):.1%}"
        yield f"Unreliable and reliable headlines flagged, {name}", f"{flagged:.1%}, {alarms:.1%}"

    def flips(changed: list[str]) -> str:
        differ: Bools = np.array([old != new for old, new in zip(titles, changed, strict=True)])
        flipped = (held_out.margins(changed) > thresholds) != (margins > thresholds)
        return f"{flipped[differ].mean():.2%} of {differ.sum():,}"

    yield "Marks gained or lost when names are swapped", flips([swap_names(article).title for article in articles])
    in_title_case = [" ".join(word[0].upper() + word[1:] for word in title.split()) for title in titles]
    yield "Marks gained or lost in Title Case", flips(in_title_case)
