"""Fit a model. The shipped models, `askance train` and the papers all come through `fit`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from askance.arrays import Bools, Floats
from askance.explain.masking import MaskedScorer
from askance.model.calibration import UNCALIBRATED
from askance.model.features import Vocabulary, feature_keys
from askance.model.model import LinearClassifier, Model, TrainingStatistics
from askance.model.tokeniser import Terms, Tokenised, Tokeniser
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.fit.classifiers import fit_classifiers, log_ratios, naive_bayes, presence, weighted_sum
from askance_train.fit.recipes import Recipe
from askance_train.fit.story_priors import StoryPriors
from askance_train.fit.training_set import TrainingSet
from askance_train.fit.vocabulary import feature_matrix, fit_vocabulary

_MIN_TEXTS = {"article": 8, "short": 3}  # that must have an n-gram for it to be a feature; fewer in a small set
_NAIVE_BAYES_SHARE = 0.15  # a short text has too few features for a margin to learn from, so it borrows their counts
_SAMPLE_FOR_STATISTICS = 4000


class _Fitted(NamedTuple):
    vocabulary: Vocabulary
    unreliable: LinearClassifier
    satire: LinearClassifier | None
    log_ratios: Floats


def _shards(articles: Sequence[Article], size: int | None) -> Iterator[list[int]]:
    """Yield the indexes of each shard's articles. Every shard has the labels in the same proportion."""
    count = 1 if size is None else -(-len(articles) // size)
    by_label = np.argsort([article.label for article in articles], kind="stable")
    for first in range(count):
        yield by_label[first::count].tolist()


def _fit_shard(
    recipe: Recipe,
    tokeniser: Tokeniser[Tokenised],
    articles: Sequence[Article],
    terms: Sequence[Terms],
    vocabulary: Vocabulary | None,
) -> _Fitted:
    """Fit the classifiers, and the vocabulary too unless one is given."""
    keys = list(map(feature_keys, terms))
    priors = StoryPriors(tokeniser, articles) if recipe.learns_from_stories else None
    if vocabulary is None:
        min_texts = min(_MIN_TEXTS[tokeniser.kind], 2 + len(articles) // 2000)
        vocabulary = fit_vocabulary(keys, [article.publisher for article in articles], min_texts)
        vocabulary = priors.widen(vocabulary, keys) if priors else vocabulary
    matrix = feature_matrix([vocabulary.vectorise(own) for own in keys], vocabulary)
    del keys  # as large as the matrix

    unreliable, satire = fit_classifiers(matrix, articles, recipe.algorithm)
    if tokeniser.kind == "short":
        counted = naive_bayes(presence(matrix), articles)
        from_stories = priors.classifiers(vocabulary) if priors else []
        unreliable, satire = weighted_sum((1, unreliable), (_NAIVE_BAYES_SHARE, counted), *from_stories), None
    return _Fitted(vocabulary, unreliable, satire, log_ratios(matrix, articles))


def _average(classifiers: Sequence[LinearClassifier]) -> LinearClassifier:
    return weighted_sum(*((1 / len(classifiers), classifier) for classifier in classifiers))


def _term_statistics(
    vocabulary: Vocabulary, classifier: LinearClassifier, sample: TrainingSet, tokeniser: Tokeniser[Tokenised]
) -> tuple[Floats, Floats]:
    """Return each term's mean share of a text, and its mean Shapley value."""
    rates, effects = np.zeros((2, len(tokeniser.terms)))
    weights = publisher_weights(sample.articles) * labelled(sample.articles, *SCORED_LABELS) / len(SCORED_LABELS)
    for terms, weight in zip(sample.terms(tokeniser), weights, strict=True):
        scorer = MaskedScorer(vocabulary.vectorise(feature_keys(terms)), classifier)
        effects[scorer.terms] += weight * scorer.shapley_values
        np.add.at(rates, terms.ids, weight / len(terms.ids))
    return rates, effects


def fit(recipe: Recipe, data: TrainingSet) -> Model[Tokenised]:
    """Return a model that gives margins, and is not yet calibrated: that needs margins of texts that it has not seen.

    Everything is learnt from `data` alone, which must have both `reliable` and `unreliable` texts.
    """
    tokeniser = recipe.make_tokeniser(data.articles)
    terms = data.terms(tokeniser)
    shards: list[_Fitted] = []
    for indexes in _shards(data.articles, recipe.shard_size):
        articles, own_terms = [data.articles[index] for index in indexes], [terms[index] for index in indexes]
        shared_vocabulary = shards[0].vocabulary if shards else None
        shards.append(_fit_shard(recipe, tokeniser, articles, own_terms, shared_vocabulary))

    vocabulary, unreliable = shards[0].vocabulary, _average([shard.unreliable for shard in shards])
    satires = [shard.satire for shard in shards if shard.satire]
    is_sampled: Bools = np.arange(len(data)) % (1 + len(data) // _SAMPLE_FOR_STATISTICS) == 0
    sample = TrainingSet(data.articles, terms).subset(is_sampled)
    rates, effects = _term_statistics(vocabulary, unreliable, sample, tokeniser)
    statistics = TrainingStatistics(np.mean([shard.log_ratios for shard in shards], axis=0), rates, effects)
    return Model(tokeniser, vocabulary, unreliable, _average(satires) if satires else None, UNCALIBRATED, statistics)
