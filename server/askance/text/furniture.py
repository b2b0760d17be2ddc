"""Drop page furniture: bylines, captions, newsletter lines, cookie notices and the like.

A line that is no sentence goes by rule. A small linear model, learnt from the sentences that
publishers repeat from one article to the next, judges the rest.
"""

import numpy as np

from askance.arrays import Bools, Floats, Ints
from askance.language import tokens
from askance.text.lexicon import ID
from askance.text.passage import Passage

LENGTHS = 32
"""The model has a weight for each sentence length up to this, and then one for each word."""
_LONGEST_FRAGMENT = 30


def sentence_features(passage: Passage) -> tuple[Ints, Ints, Floats]:
    """Return the rows, columns and values of a matrix with one row for each sentence."""
    lengths = np.bincount(passage.sentences)
    return (
        np.concatenate((passage.sentences, np.arange(len(lengths)))),
        np.concatenate((passage.spelt + LENGTHS, np.minimum(lengths, LENGTHS) - 1)),
        np.concatenate((lengths[passage.sentences] ** -0.5, np.ones(len(lengths)))),
    )


def fragments(passage: Passage) -> Ints:
    """Return the body's sentences that are short and stop at a paragraph's end with no full stop."""
    breaks = np.flatnonzero(passage.words == ID[tokens.BREAK])[1:]
    unfinished = passage.sentences[breaks[passage.words[breaks - 1] != ID[tokens.ELLIPSIS]]]
    return np.asarray(unfinished[np.bincount(passage.sentences)[unfinished] <= _LONGEST_FRAGMENT])


def own_tokens(passage: Passage, weights: Floats) -> Bools:
    """Say which tokens are in the headline, or in a sentence that is the article's own."""
    rows, columns, values = sentence_features(passage)
    wanted = np.bincount(rows, weights[columns] * values) < 0
    wanted[fragments(passage)] = False
    prose = wanted[passage.sentences] & (passage.words != ID[tokens.BREAK])
    return np.asarray(prose | (passage.sentences == 0))
