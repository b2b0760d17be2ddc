"""A system is anything that learns from a split's training examples, and scores its test examples."""

from collections.abc import Callable
from dataclasses import astuple, dataclass

import numpy as np

from askance.arrays import Arrays, Floats
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.fingerprints import fingerprint


@dataclass(frozen=True)
class Setup:
    """How a system runs here. All of it is part of the cache's key."""

    description: str
    """The system and its settings, as the report shows them."""
    substitute: str = ""
    """A sentence on what stands in for something that the paper used, if anything does."""
    depends_on: str = ""
    """A fingerprint of any code or file that the result depends on, and that `papers_fingerprint` does not cover."""


@dataclass(frozen=True)
class System:
    """A classifier, a network or a vote."""

    name: str
    setup: Callable[[Context], Setup]
    """Raises `UnavailableError` if the system cannot run here."""
    train_and_test: Callable[[Split, Context], Arrays]
    """Returns `scores`, with a row for each test example and a column for each class, and whatever a plot needs."""

    def output(self, split: Split, context: Context) -> Arrays:
        """Return what `train_and_test` returns, from the cache if it is there. It may raise `UnavailableError`."""
        key = fingerprint(self.name, astuple(self.setup(context)), split.fingerprint)
        return context.cache.get_or_compute("outputs", key, lambda: self.train_and_test(split, context))


def scores_by_class(margins: Floats) -> Floats:
    """Return margins with a column for each class. Of two classes, a classifier gives only the second's."""
    return margins if margins.ndim == 2 else np.column_stack((-margins, margins))
