"""TF-IDF features: the one function of (terms, mask) that training, scoring and explaining share.

An article has five views, each a binary TF-IDF vector scaled to its own fixed length. A feature is
a view and an n-gram, packed into one integer key. Masking a term leaves a gap wherever it stands,
which no n-gram crosses, so a feature is present exactly when none of its terms is masked.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from askance.arrays import Arrays, Floats, Ints, sums
from askance.text.reader import Terms

WORDS, PAIRS, TRIPLES, HEADLINE, LEAD = VIEWS = range(5)
VIEW_LENGTHS = np.array([0.55, 0.7, 0.55, 0.3, 0.35], dtype=np.float32)
LEAD_TERMS = 80

_BITS = 20
_NO_TERM = (1 << _BITS) - 1
_VIEW_STARTS = np.arange(len(VIEWS) + 1, dtype=np.int64) << 3 * _BITS


def keys_of(reading: Terms) -> Ints:
    """Return the sorted, distinct keys of a reading's n-grams."""
    terms, body = reading.terms.astype(np.int64, copy=False), reading.title_length
    pairs = terms[:-1] << _BITS | terms[1:]
    triples = pairs[:-1] << _BITS | terms[2:]
    words = terms | (_NO_TERM << _BITS | _NO_TERM) << _BITS
    pairs |= _NO_TERM << 2 * _BITS
    lead = slice(body, body + LEAD_TERMS)
    parts = (
        words,
        pairs | _VIEW_STARTS[PAIRS],
        triples | _VIEW_STARTS[TRIPLES],
        np.concatenate((words[:body], pairs[: body - 1])) | _VIEW_STARTS[HEADLINE],
        np.concatenate((words[lead], pairs[lead])) | _VIEW_STARTS[LEAD],
    )
    keys = np.sort(np.concatenate(parts))
    return keys[np.concatenate(([True], keys[1:] != keys[:-1]))]


def terms_of(keys: Ints) -> Ints:
    """Return three rows: each key's terms in order, after a -1 for each that a shorter n-gram lacks."""
    terms = keys >> np.array([[2 * _BITS], [_BITS], [0]]) & _NO_TERM
    return np.where(terms == _NO_TERM, -1, terms)


def views_of(keys: Ints) -> Ints:
    return keys >> 3 * _BITS


def view_scales(squares: Floats) -> Floats:
    """Return what brings each view to its length, given its sum of squared IDFs along the last axis."""
    return np.asarray(VIEW_LENGTHS / np.sqrt(np.maximum(squares, 1e-6)))


@dataclass(frozen=True)
class Vector:
    """One article's features."""

    columns: Ints
    keys: Ints
    idf: Floats
    values: Floats
    """The TF-IDF values with no term masked."""


@dataclass(frozen=True)
class Vocabulary:
    keys: Ints
    """Sorted. A key's place is its column."""
    idf: Floats

    def arrays(self) -> Arrays:
        """The steps between keys compress far better than the keys."""
        return {"key_steps": np.diff(self.keys, prepend=0), "idf": self.idf.astype(np.float16)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(np.cumsum(arrays["key_steps"], dtype=np.int64), arrays["idf"].astype(np.float32))

    def vector(self, keys: Ints) -> Vector:
        columns = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        known = self.keys[columns] == keys
        columns, keys = columns[known], keys[known]
        idf, views = self.idf[columns], views_of(keys)
        return Vector(columns, keys, idf, idf * view_scales(sums(views, idf * idf, len(VIEWS)))[views])
