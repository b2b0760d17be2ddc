"""Turn texts into the matrices that the classical systems read."""

import string
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from nltk.stem import PorterStemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from askance.arrays import Floats
from askance_train.papers.lab import Split
from askance_train.papers.systems.classical import Features

WIDTH = 100
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation + "“”‘’…")
_stem = cache(PorterStemmer().stem)


def word2vec(texts: Sequence[list[str]], epochs: int = 5) -> KeyedVectors:
    """One thread, since several make the result differ from run to run."""
    return Word2Vec(texts, vector_size=WIDTH, min_count=2, epochs=epochs, workers=1, seed=0).wv


def _tf_idf(vectoriser: TfidfVectorizer, texts: Sequence[object], split: Split) -> tuple[Any, Any]:
    return vectoriser.fit_transform(texts[: len(split.train)]), vectoriser.transform(texts[len(split.train) :])


@lru_cache(maxsize=1)
def _words(split: Split) -> tuple[Any, Any]:
    return _tf_idf(TfidfVectorizer(), split.contents, split)


@lru_cache(maxsize=1)
def _stems(split: Split) -> list[list[str]]:
    texts = (text.lower().translate(_NO_PUNCTUATION).split() for text in split.contents)
    return [[_stem(word) for word in words if word not in ENGLISH_STOP_WORDS] for words in texts]


@lru_cache(maxsize=1)
def _stem_weights(split: Split) -> tuple[Any, Any]:
    return _tf_idf(TfidfVectorizer(analyzer=list, sublinear_tf=True), _stems(split), split)


@lru_cache(maxsize=1)
def _stem_vectors(split: Split) -> tuple[Floats, Floats]:
    texts, size = _stems(split), len(split.train)
    vectors = word2vec(texts[:size])
    known = ([stem for stem in text if stem in vectors] for text in texts)
    means = np.array([vectors[stems].mean(0) if stems else np.zeros(WIDTH) for stems in known])
    return means[:size], means[size:]


WORDS = Features("TF-IDF of words", _words)
STEMS = Features("TF-IDF of Porter stems, less punctuation and stop words", _stem_weights)
STEM_VECTORS = Features(f"the mean of {WIDTH}-wide Word2Vec vectors of stems, trained on the same rows", _stem_vectors)
