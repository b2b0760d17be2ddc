"""The reply to a check, the same through HTTP, the command line and Python."""

from typing import Any, Literal, NotRequired, TypedDict

from askance.model.calibration import Verdict

Field = Literal["title", "text"]


class Highlight(TypedDict):
    field: Field
    start: int
    end: int
    """Offsets count code points in the reply's `title` or `text`."""
    text: str
    weight: float
    """Positive pushes toward `unreliable`."""
    reason: str


class Habit(TypedDict):
    text: str
    weight: float


class Reply(TypedDict):
    verdict: Verdict
    reason: str | None
    score: float | None
    label: str
    meaning: str
    title: str
    text: str
    words: int
    words_read: int
    highlights: list[Highlight]
    habits: list[Habit]
    explained: float | None
    signals: list[Any]
    publisher: list[Any]
    fact_checks: list[Any]
    nodes: NotRequired[dict[str, list[tuple[int, int]]]]
