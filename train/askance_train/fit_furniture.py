"""Learn what page furniture looks like, with no list of patterns to keep up.

A sentence that recurs across a publisher's articles is furniture. Scrapers leave out most cookie
notices and appeals, so `furniture.txt` adds examples of those.
"""

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from itertools import compress, pairwise

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats
from askance.text import furniture
from askance.text.lexicon import Lexicon
from askance.text.passage import Passage, tokenise

_REPEATS = 4
_EXAMPLE_WEIGHT = 30.0
_REPEATED_WEIGHT = 5.0
_PROSE_STEP = 3  # one ordinary sentence in this many is plenty


def _judged(passage: Passage) -> Bools:
    """Say which sentences are left to the model: the body's, less fragments."""
    judged = np.ones(passage.sentences[-1] + 1, dtype=bool)
    judged[0] = judged[furniture.fragments(passage)] = False
    return judged


def _matrix(passages: Sequence[Passage], lexicon: Lexicon) -> sparse.csr_array:
    blocks = []
    for passage in passages:
        rows, columns, values = furniture.sentence_features(passage)
        judged = _judged(passage)
        keep, shape = judged[rows], (judged.sum(), furniture.LENGTHS + len(lexicon.words))
        where = ((np.cumsum(judged) - 1)[rows[keep]].astype(np.int32), columns[keep].astype(np.int32))
        blocks.append(sparse.csr_array((values[keep], where), shape))
    return sparse.vstack(blocks, format="csr")


def _wordings(passage: Passage) -> list[str]:
    """Return the text of each row that `_matrix` has for this passage."""
    edges = [*passage.position[np.flatnonzero(np.diff(passage.sentences, prepend=-1))].tolist(), None]
    return [" ".join(passage.written[start:end]) for start, end in compress(pairwise(edges), _judged(passage))]


def fit_furniture(passages: Sequence[Passage], publishers: Sequence[str], lexicon: Lexicon) -> Floats:
    """Return the weights for `askance.text.furniture.own_tokens`."""
    keys: list[tuple[str, str]] = []
    repeats: Counter[tuple[str, str]] = Counter()
    for passage, publisher in zip(passages, publishers, strict=True):
        found = [(publisher, wording) for wording in _wordings(passage)]
        keys += found
        repeats.update(set(found))
    row_of = {key: row for row, key in enumerate(keys)}
    repeated = [row for key, row in row_of.items() if repeats[key] >= _REPEATS]
    prose = [row for key, row in row_of.items() if repeats[key] == 1][::_PROSE_STEP]

    sentences = _matrix(passages, lexicon)
    written = files("askance_train").joinpath("furniture.txt").read_text(encoding="utf-8")
    examples = _matrix([tokenise("", line, lexicon) for line in written.splitlines()], lexicon)

    counts = (len(prose), len(repeated), examples.shape[0])
    fitted = LogisticRegression(C=2.0, solver="liblinear", fit_intercept=False, random_state=0).fit(
        sparse.vstack((sentences[prose], sentences[repeated], examples), format="csr"),
        np.repeat((False, True, True), counts),
        sample_weight=np.repeat((1.0, _REPEATED_WEIGHT, _EXAMPLE_WEIGHT), counts),
    )
    return np.asarray(fitted.coef_[0], dtype=np.float32)
