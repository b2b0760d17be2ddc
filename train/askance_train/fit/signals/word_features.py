"""Fit a weight for every word of a lexicon, from a labelled set that has only some of them.

The labelled sets are small. So a word's weight is mostly a linear function of its word vector, which carries what is
learnt over to words of like meaning, and only partly its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats, Ints
from askance.model.article.lexicon import Lexicon
from askance.model.article.tagging import tag_tokens
from askance.model.model import LinearClassifier
from askance.model.tokeniser import RULES


@dataclass(frozen=True)
class WordFeatures:
    """What is known of each term of a lexicon before any label is seen."""

    lexicon: Lexicon
    valences: Floats
    """VADER's rating of each term's feeling, from -4 to 4."""
    vectors: Floats
    """A row for each term: its word vector, and then the strength of its feeling."""

    def tokenise(self, text: str) -> tuple[Ints, Ints]:
        """Return the term id of each token of `text`, and where each starts."""
        tagged = tag_tokens("", text, self.lexicon, RULES)
        # The first token is the break after the empty headline.
        return tagged.term_ids[1:], tagged.spans[1:, 0]

    def _count_matrix(self, sentences: Sequence[Ints]) -> sparse.csr_array:
        """Return each term's count in each sentence, over the square root of the sentence's length."""
        lengths = [len(sentence) for sentence in sentences]
        rows = np.repeat(np.arange(len(sentences)), lengths)
        values = np.repeat(np.power(lengths, -0.5), lengths)
        return sparse.csr_array((values, (rows, np.concatenate(sentences))), (len(sentences), len(self.valences)))

    def fit(self, sentences: Sequence[Ints], labels: Bools, weights: Floats, word_scale: float) -> LinearClassifier:
        """Fit a logistic regression on sentences of term ids, and return it as one weight for each term.

        The larger `word_scale` is, the further a word's weight may stray from what its vector predicts.
        """
        counts = self._count_matrix(sentences)
        summed_vectors = sparse.csr_array(counts @ self.vectors)
        features = sparse.hstack((word_scale * counts, summed_vectors), format="csr")
        fitted = LogisticRegression(max_iter=1000).fit(features, labels, sample_weight=weights)
        word_weights, vector_weights = np.split(fitted.coef_[0], [len(self.valences)])
        return LinearClassifier(word_scale * word_weights + self.vectors @ vector_weights, float(fitted.intercept_[0]))
