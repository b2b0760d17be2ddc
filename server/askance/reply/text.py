"""What a reply says about the text itself."""

from typing import Literal, TypedDict

Field = Literal["title", "text"]


class Span(TypedDict):
    """A stretch of the reply's `title` or `text`."""

    field: Field
    start: int
    """`start` and `end` count code points in that field."""
    end: int
    text: str


class Highlight(Span):
    """Words that moved the score."""

    weight: float
    """Positive pushes toward `unreliable`."""
    reason: str
    """Why the words count, as the card says it."""


class Habit(TypedDict):
    """A trait of the whole text that moved the score, and has no one place to highlight."""

    text: str
    weight: float
    """Positive pushes toward `unreliable`."""


class Signal(TypedDict):
    """One measurement of the text, built in or the reader's own."""

    name: str
    label: str
    value: float | None
    text: str
    notable: bool
    """Whether it has something to tell a reader about this text."""
    failed: bool
    """Whether the signal could not be measured. Its `text` then says why."""
    passages: list[Span]


class NodeStarts(TypedDict):
    """For each field, every captured text node's number, and the offset where its words start."""

    title: list[tuple[int, int]]
    text: list[tuple[int, int]]
