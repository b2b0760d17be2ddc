"""Score each text with a model that never saw its group, such as its publisher's fold or its collection."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
from joblib import Parallel, cpu_count, delayed
from numpy.typing import NDArray
from tqdm import tqdm

from askance_train.fit.margins import Margins
from askance_train.fit.training_set import TrainingSet

Fitted = TypeVar("Fitted")

_MOST_WORKERS = 2  # each holds a copy of the data, and a matrix of several gigabytes
_WORTH_WORKERS = range(3000, 90_000)  # texts: fewer do not repay a worker's start, and more are too many to copy


def _fit_and_measure(
    fit: Callable[[TrainingSet], Fitted],
    measure: Callable[[Fitted, TrainingSet], dict[str, Margins]],
    train: TrainingSet,
    test: TrainingSet,
) -> dict[str, Margins]:
    return measure(fit(train), test)


def cross_validate(
    fit: Callable[[TrainingSet], Fitted],
    measure: Callable[[Fitted, TrainingSet], dict[str, Margins]],
    data: TrainingSet,
    groups: NDArray[Any],
    tested_groups: Sequence[object] | None = None,
) -> dict[str, Margins]:
    """Hold out each group in turn: `fit` on the other texts, and `measure` the result on the group's.

    `groups` has each text's group, and `tested_groups` names those to hold out, by default all. Return each of the
    margins that `measure` names, for the texts of the tested groups, in the order that they have in `data`.
    """
    test_masks = [groups == group for group in (np.unique(groups) if tested_groups is None else tested_groups)]
    jobs = (delayed(_fit_and_measure)(fit, measure, data.subset(~test), data.subset(test)) for test in test_masks)
    workers = min(cpu_count(), _MOST_WORKERS) if len(data) in _WORTH_WORKERS else 1
    with warnings.catch_warnings():
        # joblib takes a worker that has grown for one that leaks, replaces it, and warns. No work is lost.
        warnings.filterwarnings("ignore", "A worker stopped")
        running = Parallel(workers, return_as="generator", pre_dispatch="n_jobs")(jobs)
        results = list(tqdm(running, "Testing", total=len(test_masks), unit=" fits", leave=False, disable=None))

    into_data_order = np.argsort(np.concatenate([np.flatnonzero(test) for test in test_masks]))
    return {name: np.concatenate([result[name] for result in results])[into_data_order] for name in results[0]}
