"""Find page furniture: bylines, captions, newsletter lines, cookie notices and the like.

A short line with almost no ordinary words goes by rule. A small linear model judges the other sentences. It has learnt
from the ones that publishers repeat from one article to the next.
"""

import numpy as np

from askance.arrays import Bools, Floats, Ints
from askance.model.article.tagging import HEADLINE_SENTENCE, TaggedTokens
from askance.text import symbols
from askance.text.symbols import FIRST_WORD_ID, ID

LENGTH_FEATURES = 32
"""The model has a weight for each sentence length up to this, and after those a weight for each term."""
_LONGEST_FRAGMENT = 30  # tokens
_FEWEST_WORDS_OF_PROSE = 3


def sentence_features(tagged: TaggedTokens) -> tuple[Ints, Ints, Floats]:
    """Return the rows, the columns and the values of a sparse matrix, which has a row for each sentence."""
    lengths = np.bincount(tagged.sentence_numbers)
    term_columns = LENGTH_FEATURES + tagged.literal_ids
    term_values = lengths[tagged.sentence_numbers] ** -0.5
    length_columns = np.minimum(lengths, LENGTH_FEATURES) - 1
    return (
        np.concatenate((tagged.sentence_numbers, np.arange(len(lengths)))),
        np.concatenate((term_columns, length_columns)),
        np.concatenate((term_values, np.ones(len(lengths)))),
    )


def fragments(tagged: TaggedTokens, rules: int) -> Ints:
    """Return the numbers of the body's sentences that are furniture by rule.

    Each is short, and ends its paragraph with no full stop. Under the present rules it also has hardly any words but
    names, dates and figures, as "By Jo Bloggs, 3 May" has.
    """
    paragraph_ends = np.flatnonzero(tagged.term_ids == ID[symbols.BREAK])[1:]
    if tagged.body.is_cut and rules > 1:
        paragraph_ends = paragraph_ends[:-1]  # it is the limit that stops the last sentence short
    trails_off = tagged.term_ids[paragraph_ends - 1] == ID[symbols.ELLIPSIS]
    unfinished = tagged.sentence_numbers[paragraph_ends[~trails_off]]
    lengths = np.bincount(tagged.sentence_numbers)
    is_fragment = lengths[unfinished] <= _LONGEST_FRAGMENT
    if rules > 1:
        ordinary_words = np.bincount(tagged.sentence_numbers, tagged.term_ids >= FIRST_WORD_ID)
        is_fragment &= ordinary_words[unfinished] < _FEWEST_WORDS_OF_PROSE
    return np.asarray(unfinished[is_fragment])


def is_furniture(tagged: TaggedTokens, weights: Floats, rules: int) -> Bools:
    """Say of each token whether its sentence is furniture. The headline never is."""
    rows, columns, values = sentence_features(tagged)
    sentence_is_furniture = np.bincount(rows, weights[columns] * values) >= 0
    sentence_is_furniture[fragments(tagged, rules)] = True
    sentence_is_furniture[HEADLINE_SENTENCE] = False
    return np.asarray(sentence_is_furniture[tagged.sentence_numbers])
