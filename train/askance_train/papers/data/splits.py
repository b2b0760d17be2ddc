"""Ways to sample examples, and to split them into training and test. Each gives the same result on every run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import GroupKFold, StratifiedKFold

from askance.arrays import Ints
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Example, Split
from askance_train.papers.errors import UnavailableError

FOLDS = 5
_ONE_VALIDATES_IN = 10  # groups


def _group_numbers(examples: Sequence[Example]) -> Ints:
    """Return the number of each example's group. They count from 0, with no gaps."""
    names = [example.group or f"row {index}" for index, example in enumerate(examples)]
    _distinct, numbers = np.unique(names, return_inverse=True)
    return numbers


def _shuffled_group_numbers(examples: Sequence[Example]) -> Ints:
    numbers = _group_numbers(examples)
    return np.asarray(np.random.default_rng(0).permutation(numbers.max() + 1)[numbers])


def _select(examples: Sequence[Example], indexes: Ints) -> list[Example]:
    return [examples[index] for index in indexes]


def _rarest_label_count(examples: Sequence[Example]) -> int:
    return min(Counter(example.label for example in examples).values(), default=0)


def fixed_split(train: list[Example], test: list[Example]) -> list[Split]:
    """Return the one split that has these examples.

    Raise `UnavailableError` unless the test has two labels or more, each with two training examples or more.
    """
    training_counts = Counter(example.label for example in train)
    tested_labels = {example.label for example in test}
    if len(tested_labels) < 2 or any(training_counts[label] < 2 for label in tested_labels):
        raise UnavailableError(f"Too few rows of some label: {len(train)} to train on, and {len(test)} to test on.")
    return [Split(train, test)]


def in_parts(examples: Sequence[Example], *parts: str) -> list[Example]:
    """Return the examples that the benchmark's own split puts in one of these parts."""
    return [example for example in examples if example.part in parts]


def authors_split(examples: Sequence[Example], *training_parts: str) -> list[Split]:
    """Return the benchmark's own split, which trains on these parts and tests on `test`."""
    return fixed_split(in_parts(examples, *training_parts), in_parts(examples, "test"))


def five_folds(examples: Sequence[Example], count: int = FOLDS) -> list[Split]:
    """Return the first `count` of five 80:20 splits, which together test each example once.

    Groups are kept whole. Where there are none, every fold has the labels in the same proportion. Raise
    `UnavailableError` if there are too few examples.
    """
    labels, groups = [example.label for example in examples], _group_numbers(examples)
    if _rarest_label_count(examples) < FOLDS or len(set(groups)) < FOLDS:
        raise UnavailableError(f"Too few rows of some label for {FOLDS} folds: {len(examples)} rows in all.")
    if any(example.group for example in examples):
        folds = GroupKFold(FOLDS, shuffle=True, random_state=0).split(labels, groups=groups)
    else:
        folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels)
    splits = []
    for train, test in islice(folds, count):
        splits += fixed_split(_select(examples, train), _select(examples, test))
    return splits


def first_fold(examples: Sequence[Example]) -> list[Split]:
    """Return one 80:20 split, which is the first of `five_folds`."""
    return five_folds(examples, count=1)


class ValidationSplit(NamedTuple):
    """Indexes into a split's training examples."""

    fit: Ints
    """Those that a network is fitted on."""
    validate: Ints
    """Those that say when to stop."""


def validation_split(train: Sequence[Example]) -> ValidationSplit:
    """Set a tenth of the groups aside, to validate on."""
    validates = _shuffled_group_numbers(train) % _ONE_VALIDATES_IN == 0
    return ValidationSplit(fit=np.flatnonzero(~validates), validate=np.flatnonzero(validates))


def sample(examples: Sequence[Example], size: int | None, context: Context) -> list[Example]:
    """Return whole groups, taken at random, up to `size` examples. With no size, or in a full run, return all."""
    if context.full or not size or len(examples) <= size:
        return list(examples)
    groups = _shuffled_group_numbers(examples)
    first_group_left_out = np.sort(groups)[size]
    return _select(examples, np.flatnonzero(groups < first_group_left_out))


def balanced(examples: Sequence[Example]) -> list[Example]:
    """Return as many examples of each label, taken at random, as the rarest label has."""
    labels, size = np.array([example.label for example in examples]), _rarest_label_count(examples)
    random = np.random.default_rng(0)
    chosen = []
    for label in np.unique(labels):
        shuffled_indexes = random.permutation(np.flatnonzero(labels == label))
        chosen += _select(examples, shuffled_indexes[:size])
    return chosen


def ungrouped(examples: Sequence[Example]) -> list[Example]:
    """Return the examples without their groups, so that a split may part those that belong together."""
    return [replace(example, group="") for example in examples]
