"""Turn texts into the matrices that scikit-learn's classifiers read.

Several classifiers read the same split in turn, so each kind of features remembers its last matrices.
"""

import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from nltk.stem import PorterStemmer
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from askance.arrays import Floats
from askance_train.papers.data.examples import Split
from askance_train.papers.systems.word_vectors import VECTOR_WIDTH, fit_word2vec

_Matrices = tuple[Floats | sparse.csr_matrix, Floats | sparse.csr_matrix]

_DELETE_PUNCTUATION = str.maketrans("", "", string.punctuation + "“”‘’…")
_stem = cache(PorterStemmer().stem)


@dataclass(frozen=True)
class Features:
    """One way to turn texts into numbers."""

    description: str
    matrices: Callable[[Split], _Matrices]
    """Returns the training examples' matrix and the test examples'. Nothing is learnt from the second."""


def _tf_idf(vectoriser: TfidfVectorizer, texts: Sequence[str | list[str]], split: Split) -> _Matrices:
    return vectoriser.fit_transform(split.train_part(texts)), vectoriser.transform(split.test_part(texts))


@lru_cache(maxsize=1)
def _word_tf_idf(split: Split) -> _Matrices:
    return _tf_idf(TfidfVectorizer(), split.contents, split)


@lru_cache(maxsize=1)
def _stemmed_texts(split: Split) -> list[list[str]]:
    texts = (content.lower().translate(_DELETE_PUNCTUATION).split() for content in split.contents)
    return [[_stem(word) for word in words if word not in ENGLISH_STOP_WORDS] for words in texts]


@lru_cache(maxsize=1)
def _stem_tf_idf(split: Split) -> _Matrices:
    vectoriser = TfidfVectorizer(analyzer=list, sublinear_tf=True)  # `list`, since the texts are split already
    return _tf_idf(vectoriser, _stemmed_texts(split), split)


@lru_cache(maxsize=1)
def _mean_stem_vectors(split: Split) -> _Matrices:
    texts = _stemmed_texts(split)
    vectors = fit_word2vec(split.train_part(texts), epochs=5)

    def mean_vector(stems: list[str]) -> Floats:
        known = [stem for stem in stems if stem in vectors]
        return np.asarray(vectors[known].mean(axis=0)) if known else np.zeros(VECTOR_WIDTH)

    means = np.array([mean_vector(stems) for stems in texts])
    return means[: len(split.train)], means[len(split.train) :]


WORD_TF_IDF = Features("TF-IDF of words", _word_tf_idf)
STEM_TF_IDF = Features("TF-IDF of Porter stems, less punctuation and stop words", _stem_tf_idf)
MEAN_STEM_VECTORS = Features(
    f"the mean of {VECTOR_WIDTH}-wide Word2Vec vectors of stems, trained on the same rows", _mean_stem_vectors
)
