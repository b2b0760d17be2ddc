"""Run a paper's experiments, and keep what each system did or why it could not run."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import zip_longest

import numpy as np
from tqdm import tqdm

from askance_train.papers.cache import Arrays
from askance_train.papers.lab import Lab, Setup, Split, System, UnavailableError
from askance_train.papers.metrics import Scored
from askance_train.papers.paper import Experiment, Paper
from askance_train.papers.systems.recipe import ASKANCE

TOLERANCE = 0.03


@dataclass(frozen=True)
class Result:
    name: str
    setup: Setup
    scored: Scored
    published: float | None
    outputs: list[Arrays]
    """One for each split."""

    @property
    def mark(self) -> str:
        return "†" if self.setup.substitute else ""


@dataclass
class Outcome:
    paper: Paper
    experiment: Experiment
    splits: list[Split] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)
    skipped: dict[str, list[str]] = field(default_factory=dict)
    """By reason, the systems that did not run. The list is empty where the data is what is missing."""

    @property
    def size(self) -> str:
        first, count = self.splits[0], len(self.splits)
        return f"{len(first.train):,} / {len(first.test):,}" + (f" × {count}" if count > 1 else "")

    @property
    def majority(self) -> float:
        """The accuracy of always answering the commonest test label."""
        scored = next(iter(self.results.values())).scored
        return float(np.bincount(scored.truth, scored.weights).max() / scored.weights.sum())

    def gaps(self) -> dict[str, dict[str, float]]:
        """Return how far each system is from its published figure, past TOLERANCE, under the cause that was found."""
        causes, gaps = self.experiment.causes, defaultdict[str, dict[str, float]](dict)
        for name, result in self.results.items():
            if (
                result.published
                and abs(gap := result.scored.figures[self.paper.measure] - result.published) > TOLERANCE
            ):
                gaps[causes.get(name, causes.get("", ""))][name] = gap
        return gaps


def _result(system: System, published: float | None, splits: list[Split], lab: Lab) -> Result:
    outputs, rows = [lab.output(system, split) for split in splits], [row for split in splits for row in split.test]
    # A system that knows four labels is tested on our corpus by its choice between the two that the corpus has.
    classes = sorted({row.label for row in rows})
    scores = [
        output["scores"][:, [split.classes.index(label) for label in classes]]
        for split, output in zip(splits, outputs, strict=True)
    ]
    truth, weights = np.array([classes.index(row.label) for row in rows]), np.array([row.weight for row in rows])
    return Result(
        system.name, system.setup(lab), Scored(classes, truth, weights, np.vstack(scores)), published, outputs
    )


def run(paper: Paper, experiment: Experiment, lab: Lab) -> Outcome:
    outcome = Outcome(paper, experiment)
    try:
        outcome.splits = experiment.splits(lab)
    except UnavailableError as reason:
        outcome.skipped[str(reason)] = []
        return outcome
    systems = list(zip_longest([*experiment.systems, ASKANCE], experiment.published))
    for system, published in tqdm(systems, experiment.name, unit="system", leave=False, disable=None):
        try:
            outcome.results[system.name] = _result(system, published, outcome.splits, lab)
        except UnavailableError as reason:
            outcome.skipped.setdefault(str(reason), []).append(system.name)
    return outcome
