"""Choose which texts test a model, so that no publisher is on both sides where the data allows it."""

from collections.abc import Iterable, Sequence

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from askance.arrays import Ints
from askance_train.data.corpus import SCORED_LABELS, Article

FOLDS = 5


def corpus_folds(articles: Sequence[Article]) -> Ints:
    """Return the fold that the corpus gives each of its articles."""
    return np.array([article.fold for article in articles])


def _fold_numbers(splits: Iterable[tuple[Ints, Ints]], size: int) -> Ints:
    folds = np.zeros(size, dtype=int)
    for fold, (_, test) in enumerate(splits):
        folds[test] = fold
    return folds


def _folds_by_publisher(articles: Sequence[Article]) -> Ints | None:
    """Return None unless most texts name a publisher, and every fit would still see both labels."""
    labels = np.array([article.label for article in articles])
    publishers = np.array([article.publisher for article in articles])
    fewest_for_a_label = min(len(set(publishers[labels == label]) - {""}) for label in SCORED_LABELS)
    if fewest_for_a_label < 2 or np.mean(publishers == "") >= 0.5:
        return None
    # Texts that name no publisher may all share one, so they stay together.
    splitter = StratifiedGroupKFold(min(FOLDS, fewest_for_a_label), shuffle=True, random_state=0)
    folds = _fold_numbers(splitter.split(labels, labels, publishers), len(articles))
    return folds if all(len(set(labels[folds != fold])) == len(SCORED_LABELS) for fold in set(folds)) else None


def make_folds(articles: Sequence[Article]) -> tuple[Ints, bool]:
    """Return each article's fold, and whether the folds follow publishers. If they cannot, they are random."""
    by_publisher = _folds_by_publisher(articles)
    if by_publisher is not None:
        return by_publisher, True
    labels = [article.label for article in articles]
    splitter = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    return _fold_numbers(splitter.split(labels, labels), len(articles)), False
