"""Fit everything that turns text into margins, on one set of articles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from askance.arrays import Floats
from askance.explain.game import Game
from askance.model.abstain import reason_to_abstain
from askance.model.features import Vocabulary, keys_of
from askance.model.scorer import Linear, Norms
from askance.text.reader import Reader, Reading, Terms
from askance_train.classifiers import CANDIDATES, fit_classifiers, log_ratios
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.fit_reader import fit_reader
from askance_train.fit_vocabulary import fit_vocabulary, matrix

Margins = NDArray[np.void]
"""A record for each article: each classifier's margin, the body's `length` in terms, and whether it is `judged`."""
MARGINS = np.dtype([*((name, float) for name in (*CANDIDATES, "satire")), ("length", int), ("judged", bool)])


class Scores(Protocol):
    def margins(self, articles: Iterable[Article]) -> Margins: ...


@dataclass(frozen=True)
class Scorer:
    reader: Reader
    vocabulary: Vocabulary
    classifiers: dict[str, Linear]

    def margins(self, articles: Iterable[Article]) -> Margins:
        records = []
        for article in articles:
            reading = self.reader.read(article.title, article.text)
            vector = self.vocabulary.vector(keys_of(reading))
            margins = (self.classifiers[name].margin(vector) for name in (*CANDIDATES, "satire"))
            records.append((*margins, reading.body_length, not reason_to_abstain(self.reader, reading, article.text)))
        return np.array(records, dtype=MARGINS)


@dataclass(frozen=True)
class Fit(Scorer):
    readings: list[Reading]
    matrix: sparse.csr_array
    """Both are of the articles that it was fitted on."""

    def norms(self, articles: Sequence[Article], classifier: str) -> Norms:
        ratios = log_ratios(self.matrix, articles)
        return fit_norms(self.reader, self.vocabulary, self.classifiers[classifier], articles, self.readings, ratios)


def fit_norms(
    reader: Reader,
    vocabulary: Vocabulary,
    linear: Linear,
    articles: Sequence[Article],
    texts: Sequence[Terms],
    ratios: Floats,
) -> Norms:
    rates, effects = np.zeros((2, len(reader.lexicon.words)))
    weights = publisher_weights(articles) * labelled(articles, *SCORED_LABELS) / 2
    for text, weight in zip(texts, weights, strict=True):
        game = Game(vocabulary.vector(keys_of(text)), linear)
        effects[game.terms] += weight * game.shapley_values
        np.add.at(rates, text.terms, weight / len(text.terms))
    return Norms(ratios, rates, effects)


def fit(articles: Sequence[Article]) -> Fit:
    reader, readings = fit_reader(articles)
    keys = [keys_of(reading) for reading in readings]
    vocabulary = fit_vocabulary(keys, [article.publisher for article in articles])
    features = matrix([vocabulary.vector(own) for own in keys], vocabulary)
    return Fit(reader, vocabulary, fit_classifiers(features, articles), readings, features)
