"""Learn what page furniture looks like, with no list of patterns to keep up.

A sentence that recurs across a publisher's articles is furniture. Scrapers leave out most cookie notices and appeals,
so the language's own examples of those are added.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats
from askance.language import word_lists
from askance.model.article import furniture
from askance.model.article.lexicon import Lexicon
from askance.model.article.tagging import HEADLINE_SENTENCE, TaggedTokens, tag_tokens
from askance.model.tokeniser import RULES

_REPEATS = 4  # in this many of one publisher's articles, a sentence is furniture
_REPEATED_WEIGHT = 5.0
_EXAMPLE_WEIGHT = 30.0
_PROSE_STEP = 3  # one ordinary sentence in this many is plenty


def _left_to_the_model(tagged: TaggedTokens) -> Bools:
    """Say which sentences the model judges: the body's, less those that are furniture by rule."""
    is_judged = np.ones(tagged.sentence_numbers[-1] + 1, dtype=bool)
    is_judged[HEADLINE_SENTENCE] = False
    is_judged[furniture.fragments(tagged, RULES)] = False
    return is_judged


def _sentence_matrix(articles: Sequence[TaggedTokens], lexicon: Lexicon) -> sparse.csr_array:
    """Return a row of features for each sentence that the model judges."""
    blocks = []
    for tagged in articles:
        sentences, columns, values = furniture.sentence_features(tagged)
        is_judged = _left_to_the_model(tagged)
        row_of_sentence, kept = np.cumsum(is_judged) - 1, is_judged[sentences]
        places = (row_of_sentence[sentences[kept]].astype(np.int32), columns[kept].astype(np.int32))
        shape = (is_judged.sum(), furniture.LENGTH_FEATURES + len(lexicon.terms))
        blocks.append(sparse.csr_array((values[kept], places), shape))
    return sparse.vstack(blocks, format="csr")


def _sentence_texts(tagged: TaggedTokens) -> list[str]:
    """Return the text of each row that `_sentence_matrix` has for this article."""
    first_tokens = np.flatnonzero(np.diff(tagged.sentence_numbers, prepend=-1))
    bounds = pairwise([*tagged.written_index[first_tokens].tolist(), None])
    return [" ".join(tagged.written[start:stop]) for start, stop in compress(bounds, _left_to_the_model(tagged))]


def _prose_and_repeated_rows(
    articles: Sequence[TaggedTokens], publishers: Sequence[str]
) -> tuple[list[int], list[int]]:
    """Return some rows of sentences that a publisher used once, and one row for each that it used again and again."""
    rows: list[tuple[str, str]] = []
    articles_with: Counter[tuple[str, str]] = Counter()
    for tagged, publisher in zip(articles, publishers, strict=True):
        sentences = [(publisher, text) for text in _sentence_texts(tagged)]
        rows += sentences
        articles_with.update(set(sentences))
    row_of = {sentence: row for row, sentence in enumerate(rows)}
    prose = [row for sentence, row in row_of.items() if articles_with[sentence] == 1]
    repeated = [row for sentence, row in row_of.items() if articles_with[sentence] >= _REPEATS]
    return prose[::_PROSE_STEP], repeated


def fit_furniture(articles: Sequence[TaggedTokens], publishers: Sequence[str], lexicon: Lexicon) -> Floats:
    """Return the weights for `furniture.is_furniture`. `publishers` has each article's."""
    prose, repeated = _prose_and_repeated_rows(articles, publishers)
    sentences = _sentence_matrix(articles, lexicon)
    example_lines = word_lists.FURNITURE_EXAMPLES.read_text(encoding="utf-8").splitlines()
    examples = _sentence_matrix([tag_tokens("", line, lexicon, RULES) for line in example_lines], lexicon)

    sizes = (len(prose), len(repeated), examples.shape[0])
    fitted = LogisticRegression(C=2.0, solver="liblinear", fit_intercept=False, random_state=0).fit(
        sparse.vstack((sentences[prose], sentences[repeated], examples), format="csr"),
        np.repeat((False, True, True), sizes),
        sample_weight=np.repeat((1.0, _REPEATED_WEIGHT, _EXAMPLE_WEIGHT), sizes),
    )
    return np.asarray(fitted.coef_[0], dtype=np.float32)
