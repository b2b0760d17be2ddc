"""Turn a model's margin into a score, and a score into a verdict."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from askance.arrays import Floats

Verdict = Literal["unreliable", "unsure", "reliable", "none"]


@dataclass(frozen=True)
class Calibration:
    slope: float
    offset: float
    lengths: list[float]
    """Body lengths, in terms, at which `unreliable_above` gives the threshold."""
    unreliable_above: list[float]
    reliable_below: float
    satire_above: float
    """A satire margin past this is reported as satire, whatever the score."""
    satire_doubt_above: float
    """A satire margin past this lower mark is enough to hold back a warning."""

    def score(self, margin: Floats) -> Floats:
        """Return the probability of `unreliable`, where both labels are equally common."""
        return np.asarray(0.5 + 0.5 * np.tanh(0.5 * (self.slope * margin + self.offset)))

    def verdict(self, score: float, satire_margin: float, length: int) -> tuple[Verdict, str | None]:
        """Return the verdict and its reason."""
        high = np.interp(length, self.lengths, self.unreliable_above)
        if satire_margin > (self.satire_doubt_above if score > high else self.satire_above):
            return "unsure", "satire"
        return "unreliable" if score > high else "reliable" if score < self.reliable_below else "unsure", None
