"""An article as LIME and SHAP see it: a set of distinct terms, any of which can be masked."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from askance.arrays import Bools, Floats, Ints, sums
from askance.model.features import VIEWS, Vector, terms_of, view_scales, views_of
from askance.model.scorer import Linear

Bits = NDArray[Any]
_CHUNK = 64  # features at a time, so that their presence in every sample stays in the processor's cache


class Game:
    """`terms` are the players. A mask has a row for each and a column for each sample; True keeps the term."""

    def __init__(self, vector: Vector, linear: Linear) -> None:
        self.vector = vector
        self.linear = linear
        self.contributions = linear.contributions(vector)
        """What each feature adds to the margin of the whole article."""
        grams = terms_of(vector.keys)
        self.terms: Ints = np.unique(grams[grams >= 0])
        # A short n-gram repeats its last term, which changes nothing about when it is present.
        self.players: Ints = np.searchsorted(self.terms, np.where(grams < 0, grams[2], grams))

    def present(self, mask: Bits) -> Bits:
        """Return a row for each feature, true where all its terms are kept. The samples may be packed into bits."""
        return np.asarray(mask[self.players[0]] & mask[self.players[1]] & mask[self.players[2]])

    def margins(self, mask: Bools) -> Floats:
        """Return the model's margin for each sample, as if its masked terms were gaps in the text."""
        samples = mask.shape[1]
        present = self.present(np.packbits(mask, axis=1))
        idf = self.vector.idf
        factors = np.stack((idf * self.linear.weights[self.vector.columns], idf * idf), dtype=np.float32)
        totals = np.zeros((len(VIEWS), 2, samples), dtype=np.float32)
        edges = np.searchsorted(views_of(self.vector.keys), range(len(VIEWS) + 1)).tolist()
        for view in VIEWS:
            for start in range(edges[view], edges[view + 1], _CHUNK):
                rows = slice(start, min(start + _CHUNK, edges[view + 1]))
                totals[view] += factors[:, rows] @ np.unpackbits(present[rows], axis=1, count=samples).astype(
                    np.float32
                )
        return np.asarray((totals[:, 0].T * view_scales(totals[:, 1].T)).sum(axis=1) + self.linear.intercept)

    @cached_property
    def shapley_values(self) -> Floats:
        """Each term's exact Shapley value. With the intercept, they add up to the margin.

        The game: a set of terms is worth the contributions of the n-grams that it leaves whole, each
        at its TF-IDF value in the full article. So an n-gram's distinct terms share its contribution equally.
        """
        first, second, third = self.players
        distinct = np.stack(((first != second) & (first != third), second != third, np.ones(len(third), dtype=bool)))
        shares = distinct * (self.contributions / distinct.sum(axis=0))
        return sums(self.players.ravel(), shares.ravel(), len(self.terms))
