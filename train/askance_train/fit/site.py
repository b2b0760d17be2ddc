"""Calibrate the verdict on a site, from samples of the articles of publishers that the model had not seen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.site.calibration import FEWEST_ARTICLES, SampleCalibration, SiteCalibration, model_fingerprint
from askance.site.links import ARTICLES_WANTED
from askance_train.data.corpus import Article, labelled, publisher_weights
from askance_train.fit.cross_validate import cross_validate
from askance_train.fit.folds import corpus_folds
from askance_train.fit.margins import WHOLE, Margins, margins_of
from askance_train.fit.model import fit
from askance_train.fit.recipes import SHIPPED_ARTICLES
from askance_train.fit.training_set import TrainingSet

FAIR_RATING = 0.5
"""A `mixed` publisher with at least this score in Lin et al. 2023 should seldom be flagged."""

_SAMPLES_PER_PUBLISHER = 200
_FALSE_ALARMS = 0.02  # the share of reliable publishers' samples that may be flagged
_FAIR_MIXED_FLAGGED = 0.15
_MISSES = 0.02  # the share of unreliable publishers' samples that may be called reliable
_QUARTILES = (0.25, 0.75)
_UNSEEN_COLLECTIONS = {
    "33d5dc48": frozenset(
        "adfontes-bat factcheck-articles gnews-english nela-repaired philippines-2025 scrapes-misc "
        "semeval-hyperpartisan".split()
    )
}
"""By its fingerprint, what a released article model was fitted without. A model that is built anew has seen all."""


def collections_unseen_by(model: Model[Tokenised]) -> frozenset[str]:
    """Return the names of the corpus's collections that `model` was not fitted on."""
    return _UNSEEN_COLLECTIONS.get(model_fingerprint(model), frozenset())


def held_out_margins(corpus: Sequence[Article], unseen_collections: frozenset[str]) -> Margins:
    """Return each article's margins from a model that has the shipped recipe, and saw nothing of its fold.

    No model is fitted on `unseen_collections`, but their articles are scored like the others.
    """

    def fit_on_seen(data: TrainingSet) -> Model[Tokenised]:
        is_seen = np.array([article.collection not in unseen_collections for article in data.articles])
        return fit(SHIPPED_ARTICLES, data.subset(is_seen))

    def measure(model: Model[Tokenised], data: TrainingSet) -> dict[str, Margins]:
        return {WHOLE: margins_of(model, data.terms(model.tokeniser))}

    return cross_validate(fit_on_seen, measure, TrainingSet(corpus), corpus_folds(corpus))[WHOLE]


@dataclass(frozen=True)
class Samples:
    """Random samples of ARTICLES_WANTED articles, the same number from each publisher that has so many."""

    publishers: Sequence[Article]
    """One article of each publisher, which has its label, fold, rating and lean."""
    margins: Margins
    """By publisher, sample and article. The first articles of a sample are a smaller sample."""

    @classmethod
    def draw(cls, articles: Sequence[Article], margins: Margins) -> Self:
        """Sample the articles that get a verdict, and whose label is their publisher's."""
        indexes_by_publisher = defaultdict(list)
        for index, article in enumerate(articles):
            if article.by_publisher and margins["judged"][index]:
                indexes_by_publisher[article.publisher, article.label].append(index)
        groups = [indexes for indexes in indexes_by_publisher.values() if len(indexes) >= ARTICLES_WANTED]
        random = np.random.default_rng(0)
        drawn = np.zeros((len(groups), _SAMPLES_PER_PUBLISHER, ARTICLES_WANTED), dtype=int)
        for row, indexes in enumerate(groups):
            drawn[row] = random.permuted(np.tile(indexes, (_SAMPLES_PER_PUBLISHER, 1)), axis=1)[:, :ARTICLES_WANTED]
        return cls([articles[indexes[0]] for indexes in groups], margins[drawn])

    def subset(self, chosen: Bools) -> Self:
        """Return the samples of the publishers for which `chosen` is true."""
        return type(self)(list(compress(self.publishers, chosen)), self.margins[chosen])

    def mean_margins(self, size: int) -> Floats:
        """Return the mean margin of `size` articles, by publisher and sample."""
        return np.asarray(self.margins["margin"][..., :size].mean(axis=-1))

    def is_fair_mixed(self) -> Bools:
        """Return a mask of the `mixed` publishers that are rated FAIR_RATING or better."""
        is_fair = np.array([(publisher.rating or 0) >= FAIR_RATING for publisher in self.publishers], dtype=bool)
        return np.asarray(is_fair & labelled(self.publishers, "mixed"))


def _exceeded_by(share: float, values: Floats) -> float:
    """Return the value that `share` of `values` lie above. With no values, it is one that everything lies above."""
    return float(np.quantile(values, 1 - share)) if values.size else -np.inf


def fit_sample_calibration(samples: Samples, size: int) -> SampleCalibration:
    """Return the calibration for samples of `size` articles. Every publisher counts the same."""
    margins = samples.mean_margins(size)
    reliable = margins[labelled(samples.publishers, "reliable")]
    unreliable = margins[labelled(samples.publishers, "unreliable")]
    fair_mixed = margins[samples.is_fair_mixed()]
    unreliable_above = max(_exceeded_by(_FALSE_ALARMS, reliable), _exceeded_by(_FAIR_MIXED_FLAGGED, fair_mixed))
    reliable_below = _exceeded_by(1 - _MISSES, unreliable)
    if reliable_below > unreliable_above:  # on easy data they cross, and then nothing between them is in doubt
        unreliable_above = reliable_below = (unreliable_above + reliable_below) / 2

    both_kinds = np.concatenate((reliable, fair_mixed, unreliable), axis=None)
    is_unreliable = np.arange(both_kinds.size) >= reliable.size + fair_mixed.size
    sigmoid = LogisticRegression(class_weight="balanced").fit(both_kinds[:, None], is_unreliable)
    return SampleCalibration(
        slope=round(float(sigmoid.coef_[0, 0]), 4),
        offset=round(float(sigmoid.intercept_[0]), 4),
        unreliable_above=round(unreliable_above, 4),
        reliable_below=round(reliable_below, 4),
    )


def fit_site_calibration(corpus: Sequence[Article], margins: Margins, model: Model[Tokenised]) -> SiteCalibration:
    """Return the site calibration for `model`, from the corpus's `held_out_margins`."""
    scores, weights = model.calibration.score(margins["margin"]), publisher_weights(corpus)

    def middle_half(label: str) -> tuple[float, float]:
        chosen = labelled(corpus, label) & margins["judged"]
        low, high = np.quantile(scores[chosen], _QUARTILES, weights=weights[chosen], method="inverted_cdf")
        return round(float(low), 4), round(float(high), 4)

    samples = Samples.draw(corpus, margins)
    return SiteCalibration(
        article_model=model_fingerprint(model),
        by_size={size: fit_sample_calibration(samples, size) for size in range(FEWEST_ARTICLES, ARTICLES_WANTED + 1)},
        typical={"reliable": middle_half("reliable"), "unreliable": middle_half("unreliable")},
    )
