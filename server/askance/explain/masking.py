"""Score a text with some of its terms masked, as LIME and SHAP both need.

Masking a term leaves a gap wherever it stands, and no n-gram crosses a gap. So a feature is present exactly when all
its terms are kept, and thousands of masked copies can be scored without tokenising any of them.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from askance.arrays import Bools, Floats, Ints, distinct, sums
from askance.model.features import VIEWS, FeatureVector, terms_of, view_scales, views_of
from askance.model.model import LinearClassifier

_CHUNK = 64  # features at a time, so that their presence in every sample stays in the processor's cache


class MaskedScorer:
    """Scores masked copies of one text with one classifier.

    A *mask* has a row for each of `terms` and a column for each copy, or *sample*. True keeps the term.
    """

    def __init__(self, vector: FeatureVector, classifier: LinearClassifier) -> None:
        self.vector = vector
        self.classifier = classifier
        self.contributions = classifier.contributions(vector)
        """What each feature adds to the margin of the whole text."""
        ngrams = terms_of(vector.keys)
        self.terms: Ints = distinct(ngrams[ngrams >= 0])
        """The ids of the distinct terms in the text's features, in rising order."""
        # A short n-gram is padded with its last term, which changes nothing about when it is present.
        padded = np.where(ngrams < 0, ngrams[2], ngrams)
        self.feature_terms: Ints = np.searchsorted(self.terms, padded)
        """Three rows, with each feature's first, second and third term as an index into `terms`."""

    def present(self, mask: NDArray[Any]) -> NDArray[Any]:
        """Return a row for each feature, true in the samples that keep all its terms. They may be packed into bits."""
        first, second, third = self.feature_terms
        return np.asarray(mask[first] & mask[second] & mask[third])

    def margins(self, mask: Bools) -> Floats:
        """Return the classifier's margin for each sample, with each view scaled to its length again."""
        samples = mask.shape[1]
        packed_presence = self.present(np.packbits(mask, axis=1))

        # A view's part of the margin needs two sums over the features that are present: of weight × IDF, and of IDF².
        idf = self.vector.idf
        summands = np.stack((idf * self.classifier.weights[self.vector.columns], idf * idf), dtype=np.float32)
        totals = np.zeros((len(VIEWS), 2, samples), dtype=np.float32)
        view_starts = np.searchsorted(views_of(self.vector.keys), range(len(VIEWS) + 1)).tolist()
        for view in VIEWS:
            for start in range(view_starts[view], view_starts[view + 1], _CHUNK):
                features = slice(start, min(start + _CHUNK, view_starts[view + 1]))
                presence = np.unpackbits(packed_presence[features], axis=1, count=samples).astype(np.float32)
                totals[view] += summands[:, features] @ presence

        weighted_sums, squared_idf_sums = totals[:, 0].T, totals[:, 1].T
        return np.asarray((weighted_sums * view_scales(squared_idf_sums)).sum(axis=1) + self.classifier.intercept)

    @cached_property
    def shapley_values(self) -> Floats:
        """The exact Shapley value of each of `terms`. With the intercept, they add up to the margin.

        A set of terms is worth the contributions of the n-grams that it leaves whole, each at its TF-IDF value in the
        full text. So the distinct terms of an n-gram share its contribution equally.
        """
        first, second, third = self.feature_terms
        # A term that an n-gram holds twice is counted at its last place.
        is_counted = np.stack(((first != second) & (first != third), second != third, np.ones(len(third), dtype=bool)))
        shares = is_counted * (self.contributions / is_counted.sum(axis=0))
        return sums(self.feature_terms.ravel(), shares.ravel(), len(self.terms))
