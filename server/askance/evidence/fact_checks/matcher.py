"""The claim matcher: two linear models that turn a candidate's similarities into a rank and a decision."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from askance import paths
from askance.arrays import Floats
from askance.model.stem_table import StemTable, stem_table
from askance.storage.weights import Stored

FILES = Stored("claims.json", "claims.npz", format=1)


@dataclass(frozen=True)
class ClaimMatcher:
    """One model ranks the candidates, and another says which are close enough to show.

    The best of a poor lot still ranks first, so an article's sentence needs the second, far stricter, test. Both take
    `features` of shape (candidates, versions of the claim, fields of `Similarity`).
    """

    table: StemTable
    """The stem table that the weights were fitted with."""
    ranking_weights: Floats
    """A row for each version of the claim."""
    match_weights: Floats
    """One row, for any version of the claim."""
    threshold: float

    def ranking_scores(self, features: Floats) -> Floats:
        """Return a score for each candidate. The higher, the likelier it is to be the sentence's claim."""
        return np.asarray((features * self.ranking_weights).sum(axis=(1, 2)))

    def margins(self, features: Floats) -> Floats:
        """Return how far above the threshold each candidate's best version scores. Positive means a match."""
        return np.asarray((features @ self.match_weights).max(axis=1) - self.threshold)

    def save(self, folder: Path) -> None:
        """Write the weights and the threshold into `folder`. The stem table is saved by itself."""
        arrays = {"ranking": self.ranking_weights, "showing": self.match_weights}
        FILES.save(folder, {"threshold": self.threshold}, arrays)


def load_claim_matcher(folder: Path, table: StemTable) -> ClaimMatcher:
    """Return the matcher that was fitted with `table` and saved in `folder`. Raises `AskanceError` if it is damaged."""
    with FILES.opened(folder) as (description, arrays):
        return ClaimMatcher(table, arrays["ranking"], arrays["showing"], description["threshold"])


@cache
def shipped_claim_matcher() -> ClaimMatcher:
    """Return the matcher that comes with Askance, which is loaded once."""
    return load_claim_matcher(paths.CLAIM_MATCHER, stem_table())
