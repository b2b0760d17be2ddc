"""Choose the n-grams that many publishers use, and build the training matrix from them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from askance.arrays import Ints
from askance.model.features import Vector, Vocabulary
from askance_train.fit_lexicon import MIN_PUBLISHERS

MIN_ARTICLES = 8


def _counts(key_sets: Sequence[Ints]) -> tuple[Ints, Ints]:
    return np.unique(np.concatenate(key_sets), return_counts=True)


def fit_vocabulary(keys: Sequence[Ints], publishers: Sequence[str], min_articles: int = MIN_ARTICLES) -> Vocabulary:
    """`keys` holds each article's distinct keys. Where publishers are few, fewer need share an n-gram."""
    by_publisher = defaultdict(list)
    for publisher, own in zip(publishers, keys, strict=True):
        by_publisher[publisher].append(own)
    found, article_counts = _counts(keys)
    _, publisher_counts = _counts([_counts(own)[0] for own in by_publisher.values()])
    min_publishers = min(MIN_PUBLISHERS, min_articles, 1 + len(by_publisher) // 5)
    kept = (article_counts >= min_articles) & (publisher_counts >= min_publishers)
    idf = np.log((1 + len(keys)) / (1 + article_counts[kept])) + 1
    return Vocabulary(found[kept], idf.astype(np.float32))


def matrix(vectors: Sequence[Vector], vocabulary: Vocabulary) -> sparse.csr_array:
    values = np.concatenate([vector.values for vector in vectors], dtype=np.float32)
    columns = np.concatenate([vector.columns for vector in vectors], dtype=np.int32)
    starts = np.cumsum([0, *(len(vector.columns) for vector in vectors)], dtype=np.int32)
    return sparse.csr_array((values, columns, starts), (len(vectors), len(vocabulary.keys)))
