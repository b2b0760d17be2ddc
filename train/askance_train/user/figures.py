"""What a model said of labelled rows, as figures with intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from askance.arrays import Bools, Floats
from askance_train.data.corpus import Article, labelled, publisher_weights
from askance_train.evaluate.sample import Sample, auc, calibration_error
from askance_train.evaluate.table import Estimate
from askance_train.user.split import groups_of

_FEWEST_TO_RESAMPLE = 10


@dataclass(frozen=True)
class Judged:
    articles: Sequence[Article]
    scores: Floats
    verdicts: NDArray[np.str_]

    @cached_property
    def unreliable(self) -> Bools:
        return labelled(self.articles, "unreliable")

    @cached_property
    def weights(self) -> Floats:
        return publisher_weights(self.articles)

    def figures(self) -> dict[str, Estimate]:
        """Intervals resample publishers, or rows where publishers are few."""
        groups, unreliable = groups_of(self.articles), self.unreliable
        sample = Sample(groups if len(set(groups)) >= _FEWEST_TO_RESAMPLE else range(len(groups)), self.weights)
        sides = {name: side for name, side in (("Unreliable", unreliable), ("Reliable", ~unreliable)) if side.any()}
        figures, every = {}, np.ones(len(groups), dtype=bool)
        if len(sides) == 2:
            figures["AUC"] = sample.estimate(partial(auc, unreliable, every, self.scores))
            figures["Balanced accuracy"] = sample.share((self.scores > 0.5) == unreliable, *sides.values())
            figures["Calibration error"] = sample.estimate(partial(calibration_error, unreliable, every, self.scores))
        for name, side in sides.items():
            for verdict in ("unreliable", "unsure", "reliable"):
                figures[f"{name} rows called {verdict}"] = sample.share(self.verdicts == verdict, side)
        return figures
