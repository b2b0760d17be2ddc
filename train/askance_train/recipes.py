"""Askance's two recipes, for articles and for short texts, on any labelled set. Neither has an option to tune."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from askance import shipped
from askance.arrays import Floats, Ints
from askance.model.abstain import reason_to_abstain
from askance.model.features import Vocabulary, keys_of
from askance.model.scorer import Linear
from askance.short.reader import ShortReader
from askance.text.reader import Reader, Terms
from askance_train.classifiers import fit_classifiers, log_ratios, mix, naive_bayes, presence
from askance_train.data.corpus import Article
from askance_train.fit_reader import extend_reader
from askance_train.fit_short_reader import short_reader
from askance_train.fit_vocabulary import MIN_ARTICLES, fit_vocabulary, matrix

SHARD = 30_000
"""The most texts in one fit. Past it, fits are averaged, so that memory stays level and time grows in step."""
SHORT_MIN_TEXTS = 3
NAIVE_BAYES_SHARE = 0.15
"""A short text has too few features for a margin to learn from alone, so it borrows from their counts."""


@dataclass(frozen=True)
class Fitted:
    vocabulary: Vocabulary
    linear: Linear
    log_ratios: Floats

    def margins(self, texts: Iterable[Terms]) -> Floats:
        return np.array([self.linear.margin(self.vocabulary.vector(keys_of(terms))) for terms in texts])


def _compact(terms: Ints) -> Ints:
    return terms.astype(np.min_scalar_type(terms.max()))


def read(reader: Reader | ShortReader, article: Article) -> tuple[Terms, str | None]:
    """Return the terms alone, in a fraction of the text's memory, and any reason to give no verdict."""
    if isinstance(reader, ShortReader):
        short = reader.read_both(article.title, article.text)
        return Terms(_compact(short.terms), short.title_length), short.reason_to_abstain
    reading = reader.read(article.title, article.text)
    return Terms(_compact(reading.terms), reading.title_length), reason_to_abstain(reader, reading, article.text)


def reader_for(sample: Sequence[Article], *, short: bool) -> Reader | ShortReader:
    """Return the shipped reader, which no label went into, with the words of `sample` that it lacks."""
    reader = extend_reader(shipped.article_model().reader, sample)
    return short_reader(reader, shipped.headline_model().reader.name_pairs) if short else reader


def fit_terms(articles: Sequence[Article], texts: Sequence[Terms], classifier: str, *, short: bool) -> Fitted:
    """`texts` holds each article's terms, so `articles` need hold only labels and publishers."""
    by_label = np.argsort([article.label for article in articles], kind="stable")
    count = -(-len(articles) // SHARD)
    vocabulary, parts, ratios = None, [], []
    for shard in (by_label[start::count].tolist() for start in range(count)):
        own, keys = [articles[at] for at in shard], [keys_of(texts[at]) for at in shard]
        least = min(SHORT_MIN_TEXTS if short else MIN_ARTICLES, 2 + len(shard) // 2000)
        vocabulary = vocabulary or fit_vocabulary(keys, [article.publisher for article in own], least)
        features = matrix([vocabulary.vector(one) for one in keys], vocabulary)
        del keys
        parts.append((1 / count, fit_classifiers(features, own)[classifier]))
        if short:
            parts.append((NAIVE_BAYES_SHARE / count, naive_bayes(presence(features), own)))
        ratios.append(log_ratios(features, own))
    assert vocabulary
    return Fitted(vocabulary, mix(*parts), np.mean(ratios, axis=0))


def _fit_recipe(articles: Sequence[Article], *, short: bool) -> Callable[[Sequence[Article]], Floats]:
    reader = reader_for(articles[:: 1 + len(articles) // SHARD], short=short)
    texts = [read(reader, article)[0] for article in articles]
    fitted = fit_terms([replace(article, text="") for article in articles], texts, "svm", short=short)
    return lambda tests: fitted.margins(read(reader, article)[0] for article in tests)


def fit_article_recipe(articles: Sequence[Article]) -> Callable[[Sequence[Article]], Floats]:
    """Return what gives articles their margins. A positive one means unreliable."""
    return _fit_recipe(articles, short=False)


def fit_short_recipe(articles: Sequence[Article]) -> Callable[[Sequence[Article]], Floats]:
    """Like `fit_article_recipe`, for headlines, claims and posts."""
    return _fit_recipe(articles, short=True)
