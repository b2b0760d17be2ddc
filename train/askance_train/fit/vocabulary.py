"""Choose the n-grams that many publishers use, and build a training matrix from them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from askance.arrays import Floats, Ints
from askance.model.features import FeatureVector, Vocabulary
from askance_train.fit.tokenisers.lexicon import MIN_PUBLISHERS


def _count(key_sets: Sequence[Ints]) -> tuple[Ints, Ints]:
    """Return every key once, in rising order, and how many of the sets have it."""
    return np.unique(np.concatenate(key_sets), return_counts=True)


def inverse_document_frequency(texts_with_feature: Ints, all_texts: int) -> Floats:
    """Return each feature's IDF, smoothed as scikit-learn smooths it."""
    return np.asarray(np.log((1 + all_texts) / (1 + texts_with_feature)) + 1, dtype=np.float32)


def fit_vocabulary(keys: Sequence[Ints], publishers: Sequence[str], min_texts: int) -> Vocabulary:
    """Return the features that at least `min_texts` texts have, from several publishers.

    `keys` has each text's `feature_keys`, and `publishers` its publisher. Where those are few, fewer need agree.
    """
    keys_by_publisher = defaultdict(list)
    for publisher, text_keys in zip(publishers, keys, strict=True):
        keys_by_publisher[publisher].append(text_keys)
    all_keys, text_counts = _count(keys)
    _, publisher_counts = _count([_count(own)[0] for own in keys_by_publisher.values()])
    min_publishers = min(MIN_PUBLISHERS, min_texts, 1 + len(keys_by_publisher) // 5)
    is_kept = (text_counts >= min_texts) & (publisher_counts >= min_publishers)
    return Vocabulary(all_keys[is_kept], inverse_document_frequency(text_counts[is_kept], len(keys)))


def feature_matrix(vectors: Sequence[FeatureVector], vocabulary: Vocabulary) -> sparse.csr_array:
    """Return a matrix with a row for each vector, and a column for each of the vocabulary's features."""
    values = np.concatenate([vector.values for vector in vectors], dtype=np.float32)
    columns = np.concatenate([vector.columns for vector in vectors], dtype=np.int32)
    row_starts = np.cumsum([0, *(len(vector.columns) for vector in vectors)], dtype=np.int32)
    return sparse.csr_array((values, columns, row_starts), (len(vectors), len(vocabulary.keys)))
