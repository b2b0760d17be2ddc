"""Turn a model's margin into a score, and a score into a verdict."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from askance.arrays import Floats, sigmoid
from askance.reply import Verdict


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

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        lengths, highs = (list(map(float, stored[name])) for name in ("lengths", "unreliable_above"))
        slope, offset, *marks = (
            float(stored[name]) for name in ("slope", "offset", "reliable_below", "satire_above", "satire_doubt_above")
        )
        if not 0 < len(lengths) == len(highs) or not np.isfinite([slope, offset, *marks, *lengths, *highs]).all():
            raise ValueError("its calibration is incomplete")
        return cls(slope, offset, lengths, highs, *marks)

    def score(self, margin: Floats) -> Floats:
        """Return the probability of `unreliable`, where both labels are equally common."""
        return sigmoid(self.slope * margin + self.offset)

    def margin(self, score: float) -> float:
        """Return the margin that has this score."""
        return float((np.log(score / (1 - score)) - self.offset) / self.slope)

    def unreliable_threshold(self, length: int) -> float:
        return float(np.interp(length, self.lengths, self.unreliable_above))

    def verdict(self, score: float, satire_margin: float, length: int) -> tuple[Verdict, str | None]:
        """Return the verdict and its reason."""
        high = self.unreliable_threshold(length)
        if satire_margin > (self.satire_doubt_above if score > high else self.satire_above):
            return "unsure", "satire"
        return "unreliable" if score > high else "reliable" if score < self.reliable_below else "unsure", None
