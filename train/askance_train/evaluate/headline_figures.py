"""Measure the headline model on publishers that it has not seen."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.evaluate.changes import margins_after, swap_names
from askance_train.evaluate.sample import auc, caught
from askance_train.fit.margins import WHOLE, Margins
from askance_train.fit.recipes import SHIPPED_HEADLINES
from askance_train.fit.train import Trained
from askance_train.fit.training_set import TrainingSet


def _in_lower_case(article: Article) -> Article:
    return replace(article, title=article.title.lower())


def _in_title_case(article: Article) -> Article:
    return replace(article, title=" ".join(word[0].upper() + word[1:] for word in article.title.split()))


_LOWER_CASE = "all in lower case"
_HARMLESS: dict[str, Callable[[Article], Article]] = {
    "when names are swapped": swap_names,
    "in Title Case": _in_title_case,
}


def headline_margins(model: Model[Tokenised], headlines: TrainingSet) -> dict[str, Margins]:
    """Return the margins that `headline_figures` needs: of the headlines as they are, and of changed copies."""
    return margins_after({_LOWER_CASE: _in_lower_case, **_HARMLESS}, model, headlines)


def headline_figures(trained: Trained) -> Iterator[tuple[str, str]]:
    """Yield each figure's name and value, for a model that was trained with `headline_margins` as its measure."""
    articles, false_alarms = trained.tested.articles, SHIPPED_HEADLINES.error_rates.false_alarms
    weights, is_scored = publisher_weights(articles), labelled(articles, *SCORED_LABELS)
    is_reliable, is_unreliable = labelled(articles, "reliable"), labelled(articles, "unreliable")
    flagged = {name: verdicts["verdict"] == "unreliable" for name, verdicts in trained.verdicts.items()}

    for name, case in ((WHOLE, "as written"), (_LOWER_CASE, _LOWER_CASE)):
        verdicts = trained.verdicts[name]
        margins = np.where(verdicts["verdict"] == "none", 0, verdicts["margin"])
        yield f"AUC, {case}", f"{auc(is_unreliable, is_scored, margins, weights):.3f}"
        share_caught = caught(is_unreliable, is_scored, margins, weights, at=false_alarms)
        yield f"Caught with {false_alarms:.0%} of reliable headlines flagged, {case}", f"{share_caught:.1%}"
        of_unreliable, of_reliable = weights @ (flagged[name] & is_unreliable), weights @ (flagged[name] & is_reliable)
        yield f"Unreliable and reliable headlines flagged, {case}", f"{of_unreliable:.1%}, {of_reliable:.1%}"

    for name, change in _HARMLESS.items():
        is_changed = np.array([change(article).title != article.title for article in articles])
        flips = np.count_nonzero((flagged[name] != flagged[WHOLE]) & is_changed)
        yield f"Flags gained or lost {name}", f"{flips / max(is_changed.sum(), 1):.2%} of {is_changed.sum():,}"
