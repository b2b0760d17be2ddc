"""TF-IDF features, computed the same way for training, scoring and explaining.

A text is seen through five *views*: its words, its pairs of words, its triples, its headline and its opening. Each view
is a binary TF-IDF vector, scaled to a fixed length of its own. A feature is an n-gram in a view.

A feature is named by one integer, its *key*, so that a text's features can be found with array operations alone:

    | view | first term | second term | third term |      each term takes 20 bits

An n-gram of fewer than three terms fills the last places, and has _NO_TERM in the others.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from askance.arrays import Arrays, Floats, Ints, distinct, sums
from askance.model.tokeniser import Terms

WORDS, PAIRS, TRIPLES, HEADLINE, OPENING = VIEWS = range(5)
VIEW_LENGTHS = np.array([0.55, 0.7, 0.55, 0.3, 0.35], dtype=np.float32)
"""The Euclidean length of each view's vector, which sets how much that view counts."""
OPENING_TERMS = 80
"""How many of the body's terms are its opening."""

_TERM_BITS = 20
_NO_TERM = (1 << _TERM_BITS) - 1
_FIRST, _SECOND, _THIRD, _VIEW = 2 * _TERM_BITS, _TERM_BITS, 0, 3 * _TERM_BITS  # where each part of a key starts


def feature_keys(terms: Terms) -> Ints:
    """Return the key of every feature that a text has, each once, in rising order."""
    ids = terms.ids.astype(np.int64, copy=False)
    neighbours = ids[:-1] << _SECOND | ids[1:]
    words = ids | (_NO_TERM << _FIRST | _NO_TERM << _SECOND)
    pairs = neighbours | _NO_TERM << _FIRST
    triples = neighbours[:-1] << _SECOND | ids[2:]

    title_length = terms.title_length
    opening = slice(title_length, title_length + OPENING_TERMS)
    by_view = (
        words,  # WORDS is view 0
        pairs | PAIRS << _VIEW,
        triples | TRIPLES << _VIEW,
        np.concatenate((words[:title_length], pairs[: title_length - 1])) | HEADLINE << _VIEW,
        np.concatenate((words[opening], pairs[opening])) | OPENING << _VIEW,
    )
    return distinct(np.concatenate(by_view))


def terms_of(keys: Ints) -> Ints:
    """Return three rows, with each key's first, second and third term. A short n-gram starts with -1s."""
    terms = keys >> np.array([[_FIRST], [_SECOND], [_THIRD]]) & _NO_TERM
    return np.where(terms == _NO_TERM, -1, terms)


def views_of(keys: Ints) -> Ints:
    """Return the view that each key belongs to."""
    return keys >> _VIEW


def view_scales(squared_idf_sums: Floats) -> Floats:
    """Return the factors that bring each view to its length. The last axis has each view's sum of squared IDFs."""
    return np.asarray(VIEW_LENGTHS / np.sqrt(np.maximum(squared_idf_sums, 1e-6)))


@dataclass(frozen=True)
class FeatureVector:
    """One text's sparse TF-IDF vector. Each array has an entry for each feature that the text has."""

    columns: Ints
    """Where the feature is in the vocabulary."""
    keys: Ints
    idf: Floats
    values: Floats


@dataclass(frozen=True)
class Vocabulary:
    """The features that a model knows, with the inverse document frequency (IDF) of each."""

    keys: Ints
    """In rising order. A key's index is its column."""
    idf: Floats

    def vectorise(self, keys: Ints) -> FeatureVector:
        """Return the vector of a text that has these `feature_keys`. Those that are not known are left out."""
        columns = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        is_known = self.keys[columns] == keys
        columns, keys = columns[is_known], keys[is_known]
        idf, views = self.idf[columns], views_of(keys)
        scales = view_scales(sums(views, idf * idf, len(VIEWS)))
        return FeatureVector(columns, keys, idf, values=idf * scales[views])

    def stored(self) -> Arrays:
        """Return the arrays that `from_stored` takes. The steps between keys compress far better than the keys."""
        return {"key_steps": np.diff(self.keys, prepend=0), "idf": self.idf.astype(np.float16)}

    @classmethod
    def from_stored(cls, arrays: Arrays) -> Self:
        """Make the vocabulary again."""
        return cls(np.cumsum(arrays["key_steps"], dtype=np.int64), arrays["idf"].astype(np.float32))
