"""How a paper is declared."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from matplotlib.figure import Figure

from askance_train.papers.lab import Lab, Split, System
from askance_train.papers.metrics import ACCURACY, AUC, BALANCED, FALSE_POSITIVES
from askance_train.papers.protocols import unseen_publishers

if TYPE_CHECKING:
    from askance_train.papers.results import Outcome

Plot = Callable[["Outcome"], Figure | None]
"""It returns None where the systems that it draws were skipped."""


@dataclass(frozen=True, eq=False)
class Experiment:
    name: str
    splits: Callable[[Lab], list[Split]]
    systems: Sequence[System]
    """Askance's recipe is run as well."""
    published: Sequence[float | None] = ()
    """In the paper's measure, and in the order of `systems`."""
    note: str = ""
    causes: Mapping[str, str] = field(default_factory=dict)
    """Why a system is far from its published figure. The cause under "" serves for any other system."""
    plots: Sequence[Plot] = ()
    metrics: Sequence[str] = ()
    """In place of the paper's."""


@dataclass(frozen=True)
class Headline:
    """A figure that the paper is known by."""

    experiment: Experiment
    best: System
    clean: Experiment | None = None
    unseen: Experiment | None = None


@dataclass(frozen=True)
class Paper:
    name: str
    title: str
    headlines: Sequence[Headline]
    others: Sequence[Experiment] = ()
    measure: str = ACCURACY
    metrics: Sequence[str] = (ACCURACY, BALANCED, "Precision", "Recall", "F1", AUC)
    profiles: Sequence[Callable[[Lab], Figure]] = ()
    """Plots of the data itself."""

    @property
    def experiments(self) -> list[Experiment]:
        parts = (part for line in self.headlines for part in (line.experiment, line.clean, line.unseen) if part)
        return [*parts, *self.others]


def headline(
    experiment: Experiment,
    best: System,
    clean: Experiment | None = None,
    *,
    titles: bool = False,
    sample: int | None = None,
) -> Headline:
    """Add the test on unseen publishers: of their `titles`, or of whole articles, and of all or of a `sample`."""
    unseen = Experiment(
        f"{experiment.name}: unseen publishers",
        lambda lab: unseen_publishers(experiment.splits(lab)[0].train, lab, sample, headlines=titles),
        [best],
        note=f"Trained on the first split, and tested on the {'headlines' if titles else 'articles'} of Askance's "
        "corpus, weighted by publisher. FPR is the share of reliable articles that are flagged.",
        metrics=(AUC, BALANCED, FALSE_POSITIVES, "FNR"),
    )
    return Headline(experiment, best, clean, unseen)
