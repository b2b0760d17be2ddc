"""What a model said of labelled rows, as figures with intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress
from typing import Self

import numpy as np
from numpy.typing import NDArray

from askance.arrays import Bools, Floats
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.evaluate.sample import Sample, auc, calibration_error
from askance_train.evaluate.table import Estimate
from askance_train.fit.margins import WHOLE
from askance_train.fit.train import Trained

_FEWEST_PUBLISHERS_TO_RESAMPLE = 10


@dataclass(frozen=True)
class Predictions:
    """A score and a verdict for each of `articles`, which are all labelled `reliable` or `unreliable`."""

    articles: Sequence[Article]
    scores: Floats
    verdicts: NDArray[np.str_]

    @classmethod
    def held_out(cls, trained: Trained) -> Self:
        """Return what was said in training of the texts that were held out, and got a verdict."""
        said, articles = trained.verdicts[WHOLE], trained.tested.articles
        counted = labelled(articles, *SCORED_LABELS) & (said["verdict"] != "none")
        return cls(list(compress(articles, counted)), said["score"][counted], said["verdict"][counted])

    @cached_property
    def unreliable(self) -> Bools:
        """Whether each article is labelled `unreliable`."""
        return labelled(self.articles, "unreliable")

    @cached_property
    def weights(self) -> Floats:
        """How much each article counts."""
        return publisher_weights(self.articles)

    def _sample(self) -> Sample:
        """Intervals resample publishers, or rows where publishers are few. A row with none is a group of its own."""
        groups = [article.publisher or f"\n{row}" for row, article in enumerate(self.articles)]
        has_enough_publishers = len(set(groups)) >= _FEWEST_PUBLISHERS_TO_RESAMPLE
        return Sample(groups if has_enough_publishers else range(len(groups)), self.weights)

    def figures(self) -> dict[str, Estimate]:
        """Return each figure by its name. Those that compare the labels are left out if only one occurs."""
        sample, unreliable, every_row = self._sample(), self.unreliable, np.ones(len(self.articles), dtype=bool)
        rows_by_label = {"Unreliable": unreliable, "Reliable": ~unreliable}
        figures = {}
        if unreliable.any() and not unreliable.all():
            figures["AUC"] = sample.estimate(partial(auc, unreliable, every_row, self.scores))
            figures["Balanced accuracy"] = sample.share((self.scores > 0.5) == unreliable, *rows_by_label.values())
            figures["Calibration error"] = sample.estimate(
                partial(calibration_error, unreliable, every_row, self.scores)
            )
        for label, rows in rows_by_label.items():
            for verdict in ("unreliable", "unsure", "reliable") if rows.any() else ():
                figures[f"{label} rows called {verdict}"] = sample.share(self.verdicts == verdict, rows)
        return figures
