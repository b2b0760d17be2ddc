"""Run an experiment, and keep what each system scored, or why it could not run."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from tqdm import tqdm

from askance.arrays import Arrays
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.errors import UnavailableError
from askance_train.papers.metrics import PooledScores
from askance_train.papers.paper import Experiment, Paper
from askance_train.papers.system import Setup, System
from askance_train.papers.systems.askance_recipe import ASKANCE

TOLERANCE = 0.03
"""A figure that is further than this from the published one is a gap, and the report gives its cause."""


@dataclass(frozen=True)
class Result:
    """What one system did in one experiment."""

    name: str
    setup: Setup
    published: float | None
    outputs: list[Arrays]
    """What the system returned for each split."""
    pooled: PooledScores

    @property
    def dagger(self) -> str:
        """The sign that follows the name or a figure of a system that has a substitute in it, and otherwise ""."""
        return "†" if self.setup.substitute else ""


@dataclass
class Outcome:
    """What every system did in one experiment. It has no splits and no results if its data is missing."""

    paper: Paper
    experiment: Experiment
    splits: list[Split] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)
    """By the system's name."""
    skipped: dict[str, list[str]] = field(default_factory=dict)
    """By reason, the names of the systems that did not run, or the experiment's name if none could."""

    @property
    def size(self) -> str:
        """The first split's training and test examples, and the number of splits: "844 / 212 × 5"."""
        first = self.splits[0]
        sizes = f"{len(first.train):,} / {len(first.test):,}"
        return sizes if len(self.splits) == 1 else f"{sizes} × {len(self.splits)}"

    @property
    def majority_share(self) -> float:
        """The accuracy of always answering the commonest test label."""
        pooled = next(iter(self.results.values())).pooled
        return float(np.bincount(pooled.targets, pooled.weights).max() / pooled.weights.sum())

    def gaps(self) -> dict[str, dict[str, float]]:
        """Return how far each system is above its published figure, where that is past TOLERANCE either way.

        They are grouped by cause, which is "" if none is known, and then by the system's name.
        """
        gaps: dict[str, dict[str, float]] = {}
        for name, result in self.results.items():
            if result.published is None:
                continue
            gap = result.pooled.metrics[self.paper.main_metric] - result.published
            if abs(gap) > TOLERANCE:
                cause = self.experiment.cause_by_system.get(name, self.experiment.cause_of_gaps)
                gaps.setdefault(cause, {})[name] = gap
        return gaps


def _pool(splits: Sequence[Split], outputs: Sequence[Arrays]) -> PooledScores:
    tested = [example for split in splits for example in split.test]
    classes = sorted({example.label for example in tested})
    scores = []
    for split, output in zip(splits, outputs, strict=True):
        # A system that knows four labels is tested on the corpus by its choice between the two that the corpus has.
        columns = [split.classes.index(label) for label in classes]
        scores.append(output["scores"][:, columns])
    targets = np.array([classes.index(example.label) for example in tested])
    weights = np.array([example.weight for example in tested])
    return PooledScores(classes, targets, weights, np.vstack(scores))


def run_system(system: System, splits: Sequence[Split], context: Context, published: float | None = None) -> Result:
    """Train and test a system on each split, and pool its scores. Raise `UnavailableError` if it cannot run here.

    Every held-out figure of the papers comes from this loop. `fit.cross_validate` does not fit here: a split may be a
    benchmark's own or join two benchmarks, a system gives a score for each of several classes, and each split's
    output is cached as soon as it is made.
    """
    outputs = [system.output(split, context) for split in splits]
    return Result(system.name, system.setup(context), published, outputs, _pool(splits, outputs))


def run_experiment(paper: Paper, experiment: Experiment, context: Context) -> Outcome:
    """Run the experiment's systems, and then Askance's recipe. Whatever is unavailable is noted, and skipped."""
    try:
        outcome = Outcome(paper, experiment, experiment.splits(context))
    except UnavailableError as reason:
        return Outcome(paper, experiment, skipped={str(reason): [experiment.name]})
    for system in tqdm([*experiment.systems, ASKANCE], experiment.name, unit="system", leave=False, disable=None):
        try:
            result = run_system(system, outcome.splits, context, experiment.published_for(system))
        except UnavailableError as reason:
            outcome.skipped.setdefault(str(reason), []).append(system.name)
        else:
            outcome.results[system.name] = result
    return outcome
