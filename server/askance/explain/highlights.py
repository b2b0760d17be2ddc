"""An explanation as a reader gets it: highlights, each with its reason."""

import math
from typing import NamedTuple

from askance.messages import say
from askance.reply import Habit, Highlight, Span

_CLEAR_RATIO = 1.8  # under this, "about twice as common" would claim too much


class Explanation(NamedTuple):
    """What lies behind a score."""

    highlights: list[Highlight]
    """Strongest first."""
    habits: list[Habit]
    explained: float | None
    """How much of all that moved the score is in the highlights and the habits, from 0 to 1."""


def no_explanation() -> Explanation:
    """Return the explanation of a text that gets none."""
    return Explanation([], [], None)


def highlight(span: Span, weight: float, log_ratio: float) -> Highlight:
    """Return the highlight of `span`. `log_ratio` says how much commoner its words are on the side of `weight`."""
    times_as_common = math.exp(abs(log_ratio))
    side = "Unreliable" if weight > 0 else "Reliable"
    degree = "Slight" if times_as_common < _CLEAR_RATIO else ""
    reason = say(f"reason{side}{degree}", round(times_as_common))
    return {**span, "weight": float(f"{weight:.3g}"), "reason": reason}
