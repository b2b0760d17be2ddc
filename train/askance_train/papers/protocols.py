"""The ways of splitting rows into training and test."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold, StratifiedKFold

from askance.arrays import Ints
from askance_train.data.corpus import SCORED_LABELS, load_corpus, publisher_weights
from askance_train.papers.lab import Lab, Row, Split, UnavailableError

FOLDS = 5


def _groups(rows: Sequence[Row]) -> Ints:
    return np.unique([row.group or f"row {place}" for place, row in enumerate(rows)], return_inverse=True)[1]


def _pick(rows: Sequence[Row], places: Ints) -> list[Row]:
    return [rows[place] for place in places]


def across(train: list[Row], test: list[Row]) -> list[Split]:
    taught, tested = Counter(row.label for row in train), {row.label for row in test}
    if len(tested) < 2 or any(taught[label] < 2 for label in tested):
        raise UnavailableError(f"Too few rows of some label: {len(train)} to train on, and {len(test)} to test on.")
    return [Split(train, test)]


def own_split(rows: Sequence[Row], *training_parts: str) -> list[Split]:
    return across([row for row in rows if row.part in training_parts], [row for row in rows if row.part == "test"])


def folds(rows: Sequence[Row], count: int = FOLDS) -> list[Split]:
    """Return the first `count` of five folds. Each is an 80:20 split."""
    labels, groups = [row.label for row in rows], _groups(rows)
    if min(Counter(labels).values(), default=0) < FOLDS or groups.max() + 1 < FOLDS:
        raise UnavailableError(f"Too few rows of some label for {FOLDS} folds: {len(rows)} rows in all.")
    if any(row.group for row in rows):
        parts = GroupKFold(FOLDS, shuffle=True, random_state=0).split(labels, groups=groups)
    else:
        parts = StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels)
    return [across(_pick(rows, train), _pick(rows, test))[0] for train, test in islice(parts, count)]


def validation(rows: Sequence[Row]) -> tuple[Ints, Ints]:
    """Return the places of the rows to fit on, and of the tenth that says when to stop."""
    groups = _groups(rows)
    held = np.random.default_rng(0).permutation(groups.max() + 1)[groups] % 10 == 0
    return np.flatnonzero(~held), np.flatnonzero(held)


def sample(rows: Sequence[Row], size: int | None, lab: Lab) -> list[Row]:
    """Take whole groups at random, up to `size` rows. A full run takes all."""
    if lab.full or not size or len(rows) <= size:
        return list(rows)
    groups = _groups(rows)
    turns = np.random.default_rng(0).permutation(groups.max() + 1)[groups]
    return _pick(rows, np.flatnonzero(turns < np.sort(turns)[size]))


def balanced(rows: Sequence[Row]) -> list[Row]:
    labels = np.array([row.label for row in rows])
    random, size = np.random.default_rng(0), min(Counter(labels).values(), default=0)
    return [
        row
        for label in np.unique(labels)
        for row in _pick(rows, random.permutation(np.flatnonzero(labels == label))[:size])
    ]


def ungrouped(rows: Sequence[Row]) -> list[Row]:
    return [replace(row, group="") for row in rows]


@cache
def _corpus(data: Path) -> list[Row]:
    if not (data / "articles").is_dir():
        raise UnavailableError(f"{data} lacks articles/, which is Askance's corpus.")
    articles = [article for article in load_corpus(data) if article.label in SCORED_LABELS]
    return [
        Row(article.title, article.text, article.label, publisher=article.publisher, weight=weight)
        for article, weight in zip(articles, publisher_weights(articles).tolist(), strict=True)
    ]


def unseen_publishers(train: list[Row], lab: Lab, size: int | None, *, headlines: bool) -> list[Split]:
    """Test on our corpus, less each publisher and headline that `train` has. Both labels weigh the same."""
    publishers, titles = {row.publisher for row in train}, {row.title.lower() for row in train if row.title}
    rows = [
        replace(row, text="") if headlines else row
        for row in _corpus(lab.data)
        if row.publisher not in publishers and row.title.lower() not in titles and (row.title or not headlines)
    ]
    test = []
    for label in SCORED_LABELS:
        chosen = sample([row for row in rows if row.label == label], size and size // 2, lab)
        total = sum(row.weight for row in chosen)
        test += [replace(row, weight=row.weight / total) for row in chosen]
    return across(train, test)
