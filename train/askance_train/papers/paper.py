"""How a paper is declared. The declarations themselves are in `studies/`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from matplotlib.figure import Figure

from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.data.unseen_publishers import split_with_corpus_as_test
from askance_train.papers.metrics import (
    ACCURACY,
    AUC,
    BALANCED_ACCURACY,
    FALSE_NEGATIVE_RATE,
    FALSE_POSITIVE_RATE,
    USUAL_METRICS,
)
from askance_train.papers.system import System

if TYPE_CHECKING:
    from askance_train.papers.results import Outcome

MakeSplits = Callable[[Context], list[Split]]
"""Raises `UnavailableError` if a benchmark is missing, or too small."""
Plot = Callable[["Outcome"], Figure | None]
"""Returns None if the systems that it draws were skipped."""


@dataclass(frozen=True, eq=False)
class Experiment:
    """Several systems, each trained and tested on the same splits."""

    name: str
    splits: MakeSplits
    systems: Sequence[System]
    """The paper's. Askance's recipe is always run as well."""
    published: Sequence[float | None] = ()
    """The paper's figure for each of `systems`, in its main metric. The list may stop short."""
    note: str = ""
    """It is shown above the results."""
    cause_of_gaps: str = ""
    """Why the systems here are far from their published figures, if they are."""
    cause_by_system: Mapping[str, str] = field(default_factory=dict)
    """The same, for a system that has a cause of its own."""
    plots: Sequence[Plot] = ()
    on_unseen_publishers: bool = False
    """Whether it tests on Askance's corpus, which no paper does."""

    def published_for(self, system: System) -> float | None:
        """Return the paper's figure for a system, or None if it gives none."""
        return dict(zip(self.systems, self.published, strict=False)).get(system)


@dataclass(frozen=True)
class MainResult:
    """A figure that the paper is known by, with the harder tests of the same system."""

    experiment: Experiment
    best: System
    """The paper's best system in that experiment."""
    clean: Experiment | None = None
    """The experiment again, without the benchmark's leaks."""
    unseen: Experiment | None = None
    """The best system, tested on Askance's corpus."""


@dataclass(frozen=True)
class Paper:
    """One paper, with all that is run for it."""

    name: str
    """As it is given on the command line."""
    title: str
    main_results: Sequence[MainResult]
    other_experiments: Sequence[Experiment] = ()
    main_metric: str = ACCURACY
    """The one that its published figures are in."""
    metrics: Sequence[str] = USUAL_METRICS
    """Those that the report shows for each system."""
    data_plots: Sequence[Callable[[Context], Figure]] = ()
    """Plots of the benchmark itself. Each raises `UnavailableError` if it is missing."""

    @property
    def experiments(self) -> list[Experiment]:
        """Every experiment, in the order of the report."""
        experiments: list[Experiment] = []
        for main in self.main_results:
            experiments += filter(None, (main.experiment, main.clean, main.unseen))
        return [*experiments, *self.other_experiments]

    def metrics_shown(self, experiment: Experiment) -> Sequence[str]:
        """Return the metrics that the report shows for one of the experiments."""
        if experiment.on_unseen_publishers:
            return AUC, BALANCED_ACCURACY, FALSE_POSITIVE_RATE, FALSE_NEGATIVE_RATE
        return self.metrics


def with_unseen_test(
    experiment: Experiment,
    best: System,
    *,
    clean: Experiment | None = None,
    test_on: Literal["headlines", "articles"],
    sample_size: int | None = None,
) -> MainResult:
    """Return a main result whose `best` system is also tested on Askance's corpus, or on `sample_size` texts of it."""

    def splits(context: Context) -> list[Split]:
        train = experiment.splits(context)[0].train
        return split_with_corpus_as_test(train, context, sample_size, headlines_only=test_on == "headlines")

    unseen = Experiment(
        f"{experiment.name}: unseen publishers",
        splits,
        systems=[best],
        note=f"Trained on the first split, and tested on the {test_on} of Askance's corpus, weighted by publisher. "
        "FPR is the share of reliable articles that are flagged.",
        on_unseen_publishers=True,
    )
    return MainResult(experiment, best, clean, unseen)
