"""Choose which rows test a model, so that no publisher is on both sides where the data allows it."""

from collections.abc import Sequence

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from askance.arrays import Ints
from askance_train.data.corpus import SCORED_LABELS, Article

FOLDS = 5


def groups_of(articles: Sequence[Article]) -> list[str]:
    """A row with no publisher is a group of its own."""
    return [article.publisher or f"\n{at}" for at, article in enumerate(articles)]


def split(articles: Sequence[Article]) -> tuple[Ints, bool]:
    """Return each article's fold, and whether the folds follow publishers."""
    labels = np.array([article.label for article in articles])
    named = [{one.publisher for one in articles if one.label == label} - {""} for label in SCORED_LABELS]
    folds = np.zeros(len(articles), dtype=int)
    if min(map(len, named)) >= 2 and 2 * sum(not article.publisher for article in articles) < len(articles):
        # Rows with no publisher may all share one, so they stay together.
        publishers = [article.publisher for article in articles]
        splitter = StratifiedGroupKFold(min(FOLDS, *map(len, named)), shuffle=True, random_state=0)
        for fold, (_, test) in enumerate(splitter.split(labels, labels, publishers)):
            folds[test] = fold
        if all(len(set(labels[folds != fold])) == 2 for fold in set(folds)):
            return folds, True
    for fold, (_, test) in enumerate(StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels)):
        folds[test] = fold
    return folds, False
