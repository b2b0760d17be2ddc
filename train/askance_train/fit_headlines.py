"""Fit the headline model. Headlines are few and short, so it also learns from the wording of the stories below them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from joblib import Parallel, delayed
from sklearn.preprocessing import normalize

from askance.arrays import Floats, Ints
from askance.model.calibration import Calibration
from askance.model.features import PAIRS, WORDS, Vocabulary, keys_of, views_of
from askance.short.model import ShortModel
from askance.short.reader import ShortReader
from askance.text.reader import Reader, Terms
from askance_train.classifiers import fit_classifiers, log_ratios, mix, naive_bayes, presence
from askance_train.data.corpus import Article
from askance_train.fit_calibration import fit_short_calibration
from askance_train.fit_reader import fit_reader
from askance_train.fit_short_reader import fit_name_pairs, short_reader
from askance_train.fit_vocabulary import fit_vocabulary, matrix
from askance_train.held_out import WORKERS, growing_workers
from askance_train.recipes import NAIVE_BAYES_SHARE, SHORT_MIN_TEXTS

MARKED = 0.01
"""The share of reliable headlines that get each kind of mark."""
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_LOWER_CASE_WORD = re.compile(r"(?<![A-Za-z])[a-z']+")
_UNCALIBRATED = Calibration(1, 0, [0], [1], 0, 1, 1)


def _opening_keys(reader: ShortReader, article: Article) -> Ints:
    sentences = (article.title, *(part for part in _SENTENCE_END.split(article.text[:2400]) if len(part) > 40))
    terms = np.concatenate([reader.read(sentence).terms[:-1] for sentence in sentences])
    keys = keys_of(Terms(np.append(terms, terms[0]), 1))
    return np.asarray(keys[views_of(keys) <= PAIRS])


def _word_keys(reader: ShortReader, article: Article) -> Ints:
    words = {reader.ids.get(word, 0) for word in _LOWER_CASE_WORD.findall(article.text[:8000])}
    keys = keys_of(Terms(np.array([0, *words]), 1))
    return np.asarray(keys[views_of(keys) == WORDS])


def _fit(articles: Sequence[Article], article_reader: Reader, calibration: Calibration) -> ShortModel:
    reader = short_reader(article_reader, fit_name_pairs(articles))
    publishers = [article.publisher for article in articles]
    headlines = [keys_of(reader.read(article.title)) for article in articles]
    openings = [_opening_keys(reader, article) for article in articles]
    keys = np.union1d(
        fit_vocabulary(headlines, publishers, SHORT_MIN_TEXTS).keys, fit_vocabulary(openings, publishers).keys
    )
    unweighted = Vocabulary(keys, np.ones(len(keys), dtype=np.float32))
    in_headline, in_opening, in_story = (
        presence(matrix([unweighted.vector(own) for own in sets], unweighted))
        for sets in (headlines, openings, [_word_keys(reader, article) for article in articles])
    )
    vocabulary = Vocabulary(keys, np.log((1 + len(articles)) / (1 + in_headline.sum(axis=0))).astype(np.float32) + 1)
    features = matrix([vocabulary.vector(own) for own in headlines], vocabulary)
    linear = mix(
        (1, fit_classifiers(features, articles)["svm"]),
        (NAIVE_BAYES_SHARE, naive_bayes(in_headline, articles)),
        (0.3, naive_bayes(normalize(in_opening), articles, smoothing=1e-5)),
        (1, naive_bayes(normalize(in_story), articles, smoothing=3e-5)),
    )
    return ShortModel(reader, vocabulary, linear, calibration, log_ratios(features, articles))


def headline_margins(model: ShortModel, headlines: Sequence[str]) -> Floats:
    """A headline that gets no verdict has the lowest margin there is."""
    readings = map(model.reader.read, headlines)
    return np.array([-np.inf if r.reason_to_abstain else model.unreliable.margin(model.vector(r)) for r in readings])


@dataclass(frozen=True)
class HeldOut:
    """For each fold, a model that was fitted from the start without it."""

    articles: Sequence[Article]
    models: dict[int, ShortModel]

    def margins(self, headlines: Sequence[str]) -> Floats:
        """`headlines` holds a wording of each article's."""
        folds, margins = np.array([article.fold for article in self.articles]), np.zeros(len(headlines))
        for fold, model in self.models.items():
            margins[folds == fold] = headline_margins(model, list(compress(headlines, folds == fold)))
        return margins


def _fit_without(fold: int, articles: Sequence[Article]) -> ShortModel:
    others = [article for article in articles if article.fold != fold]
    return _fit(others, fit_reader(others)[0], _UNCALIBRATED)


def hold_out(articles: Sequence[Article]) -> HeldOut:
    titled = [article for article in articles if article.title]
    folds = sorted({article.fold for article in titled})
    with growing_workers():
        models = Parallel(WORKERS)(delayed(_fit_without)(fold, titled) for fold in folds)
    return HeldOut(titled, dict(zip(folds, models, strict=True)))


def fit_headlines(held_out: HeldOut, reader: Reader) -> ShortModel:
    articles = held_out.articles
    margins = held_out.margins([article.title for article in articles])
    # No headline is called reliable: so few words cannot clear one.
    return _fit(articles, reader, fit_short_calibration(articles, margins, false_alarms=MARKED, misses=0))
