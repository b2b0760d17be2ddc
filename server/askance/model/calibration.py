"""Turn a classifier's margin into a score, and a score into a verdict."""

from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from askance.arrays import Floats, sigmoid
from askance.reply import Verdict


@dataclass(frozen=True)
class Calibration:
    """A sigmoid from margin to score (Platt scaling), and the thresholds between the verdicts."""

    slope: float
    offset: float
    lengths: list[float]
    """Body lengths, in terms, in rising order."""
    unreliable_above: list[float]
    """For each of `lengths`, the score above which a text is `unreliable`. A shorter text needs a higher one."""
    reliable_below: float
    """The score below which a text is `reliable`."""
    satire_above: float
    """The satire margin above which a text is called satire, whatever its score."""
    satire_doubt_above: float
    """A lower satire margin, which is enough to turn a warning into "may be satire"."""

    @classmethod
    def from_stored(cls, fields: dict[str, Any]) -> Self:
        """Make a calibration from its own fields, as read from JSON. Raise ValueError or KeyError if any is unsound."""
        calibration = cls(
            slope=float(fields["slope"]),
            offset=float(fields["offset"]),
            lengths=list(map(float, fields["lengths"])),
            unreliable_above=list(map(float, fields["unreliable_above"])),
            reliable_below=float(fields["reliable_below"]),
            satire_above=float(fields["satire_above"]),
            satire_doubt_above=float(fields["satire_doubt_above"]),
        )
        has_thresholds = 0 < len(calibration.lengths) == len(calibration.unreliable_above)
        if not (has_thresholds and np.isfinite(np.hstack(list(vars(calibration).values()))).all()):
            raise ValueError("its calibration is incomplete")
        return calibration

    def score(self, margin: Floats | float) -> Floats:
        """Return the probability of `unreliable`, where both labels are equally common."""
        return sigmoid(self.slope * margin + self.offset)

    def margin(self, score: float) -> float:
        """Return the margin that has this score."""
        return float((np.log(score / (1 - score)) - self.offset) / self.slope)

    def unreliable_threshold(self, length: int) -> float:
        """Return the score above which a body of `length` terms is `unreliable`."""
        return float(np.interp(length, self.lengths, self.unreliable_above))

    def verdict(self, score: float, satire_margin: float, length: int) -> tuple[Verdict, Literal["satire"] | None]:
        """Return the verdict on a body of `length` terms, and "satire" if that is why it is `unsure`."""
        is_high = score > self.unreliable_threshold(length)
        satire_threshold = self.satire_doubt_above if is_high else self.satire_above
        if satire_margin > satire_threshold:
            return "unsure", "satire"
        if is_high:
            return "unreliable", None
        return "reliable" if score < self.reliable_below else "unsure", None


UNCALIBRATED = Calibration(1, 0, [0], [1], 0, np.inf, np.inf)
"""For a model that has only just been fitted. It calls everything `unsure`, and cannot be stored."""
