"""Fit the genre classifier: one logistic model for each genre, against everything else."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats, distinct
from askance.findings.genre.classifier import GENRES, GenreClassifier, Vocabulary
from askance.findings.genre.words import Words
from askance.language import stems
from askance.model.stem_table import StemTable
from askance.reply import Genre
from askance_train.data.genre_examples import Example

_WORDS_KEPT = 10_000
_PAIRS_KEPT = 12_000
_MADE_UP_EMPHASIS = 3
"""How many texts a made-up one counts as, when words and pairs are chosen by how many texts have them."""
_C = 3
_MEANING_SCALE = 0.3
_USUAL_IDF = 4
_LEAST_IDF = 0.5
_UNMARKED_SHARES: dict[Genre, float] = {"opinion": 0.2, "press_release": 0.02}
"""About how many of the corpus's unmarked articles are of a genre all the same."""


def _fit_vocabulary(texts: Sequence[Words], emphasis: Sequence[int]) -> Vocabulary:
    word_counts: Counter[str] = Counter()
    for text, times in zip(texts, emphasis, strict=True):
        word_counts.update([*text.distinct] * times)
    words = sorted(sorted(word_counts, key=lambda word: (-word_counts[word], word))[:_WORDS_KEPT])

    without_pairs = Vocabulary(words, np.zeros(0, dtype=np.int64))
    in_texts = [distinct(without_pairs.pair_keys(without_pairs.ids(text.in_order))) for text in texts]
    repeated = [np.tile(keys, times) for keys, times in zip(in_texts, emphasis, strict=True)]
    pairs, pair_counts = np.unique(np.concatenate(repeated), return_counts=True)
    return Vocabulary(words, np.sort(pairs[np.argsort(-pair_counts, kind="stable")[:_PAIRS_KEPT]]))


def _feature_matrix(texts: Sequence[Words], vocabulary: Vocabulary) -> sparse.csr_array:
    columns, values, _ = zip(*map(vocabulary.features, texts), strict=True)
    row_starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    parts = (np.concatenate(values), np.concatenate(columns, dtype=np.int32), row_starts)
    return sparse.csr_array(parts, (len(texts), len(vocabulary)))


def _projection(vocabulary: Vocabulary, stem_table: StemTable, scales: Floats) -> sparse.csr_array:
    """Return the matrix that turns features into what a model is fitted on: themselves, their stems and their meaning.

    So a word that no example has still gets a weight, from its other forms and from words like it.
    """
    word_stems = stems.stem_words(vocabulary.words)
    word_scales, pair_scales = np.split(scales, [len(word_stems)])
    _, stem_columns = np.unique(word_stems, return_inverse=True)
    by_stem = sparse.csr_array((word_scales, (np.arange(len(word_stems)), stem_columns)))
    meanings = sparse.csr_array(_MEANING_SCALE * stem_table.unit_vectors(stem_table.look_up(word_stems)))
    of_words = sparse.hstack([sparse.diags_array(word_scales / 2), by_stem, meanings])
    return sparse.csr_array(sparse.block_diag([of_words, sparse.diags_array(pair_scales)]))


def _column_scales(of_articles: sparse.csr_array) -> Floats:
    """Return a factor for each feature, so that a rare one is regularised more. It tells a subject, and not a genre."""
    article_count, feature_count = of_articles.shape
    articles_with = np.bincount(of_articles.indices, minlength=feature_count)
    idf = np.maximum(np.log(article_count / (1 + articles_with)), _LEAST_IDF)
    return np.asarray(np.sqrt(_USUAL_IDF / idf))


def _fit_one(matrix: sparse.csr_array, is_genre: Bools, is_made_up: Bools, is_used: Bools) -> LogisticRegression:
    """A genre's real and made-up examples weigh the same in all, unless the real are very few."""
    weights = np.ones(len(is_genre))
    real, made_up = is_genre & ~is_made_up, is_genre & is_made_up
    weights[real] = min(made_up.sum() / max(real.sum(), 1), 2)
    weights[is_genre] *= (is_used & ~is_genre).sum() / weights[is_genre].sum()
    model = LogisticRegression(C=_C, max_iter=200, tol=1e-3, solver="newton-cg")
    return model.fit(matrix, is_genre, sample_weight=weights * is_used)


def fit_genre_classifier(examples: Sequence[Example], stem_table: StemTable) -> GenreClassifier:
    """Return the classifier that is fitted on these examples. It needs no stem table once it is fitted."""
    texts = [Words(example.story) for example in examples]
    is_made_up = np.array([example.is_made_up for example in examples])
    vocabulary = _fit_vocabulary(texts, np.where(is_made_up, _MADE_UP_EMPHASIS, 1).tolist())
    features = _feature_matrix(texts, vocabulary)
    projection = _projection(vocabulary, stem_table, _column_scales(features[~is_made_up]))
    matrix = (features @ projection).astype(np.float32)
    is_unmarked = np.array([example.genre is None for example in examples]) & ~is_made_up

    weights: list[Floats] = []
    intercepts = []
    for genre in GENRES:
        is_genre = np.array([example.genre == genre for example in examples])
        model = _fit_one(matrix, is_genre, is_made_up, is_used=np.ones_like(is_genre))
        if genre in _UNMARKED_SHARES:
            margins = model.decision_function(matrix)
            is_doubtful = is_unmarked & (margins > np.quantile(margins[is_unmarked], 1 - _UNMARKED_SHARES[genre]))
            model = _fit_one(matrix, is_genre, is_made_up, is_used=~is_doubtful)
        weights.append(projection @ model.coef_[0])
        intercepts.append(model.intercept_[0])
    return GenreClassifier(vocabulary, np.stack(weights, axis=1), np.array(intercepts))
