"""The reply to a check, the same through HTTP, the command line and Python."""

from typing import Literal, NotRequired, TypedDict

Verdict = Literal["unreliable", "unsure", "reliable", "none"]
Field = Literal["title", "text"]
Tone = Literal["high", "middling", "low", "satire"]


class Span(TypedDict):
    field: Field
    start: int
    end: int
    """Offsets count code points in the reply's `title` or `text`."""
    text: str


class Highlight(Span):
    weight: float
    """Positive pushes toward `unreliable`."""
    reason: str


class Habit(TypedDict):
    text: str
    weight: float


class Signal(TypedDict):
    name: str
    label: str
    value: float | None
    text: str
    notable: bool
    """Whether it has something to tell a reader about this text."""
    failed: bool
    """Whether the signal could not be measured. Its `text` then says why."""
    passages: list[Span]


class Rating(TypedDict):
    author: str
    rated: str
    """The domain, and perhaps the path, that the list names."""
    rating: str
    tone: Tone
    date: str
    """The list's own, or else the day that it was fetched."""
    fetched: str
    url: str


class Site(TypedDict):
    host: str
    text: str
    lists_disagree: bool
    looks_like: str | None


class FactCheck(Span):
    claim: str
    checker: str
    rating: str
    rated_false: bool
    date: str
    url: str


class Data(TypedDict):
    """The day that each kind was fetched, and whether either is missing or old."""

    ratings: str | None
    fact_checks: str | None
    due: bool
    damaged: list[str]
    """A sentence for each downloaded file that could not be read. The other files were still used."""


class Evidence(TypedDict):
    publisher: list[Rating]
    site: Site | None
    fact_checks: list[FactCheck]
    data: Data | None


class Reply(Evidence):
    verdict: Verdict
    reason: str | None
    score: float | None
    label: str
    meaning: str
    title: str
    text: str
    words: int
    words_read: int
    teaser: bool
    canonical_url: str
    """Where the page says that its original is, or an empty string."""
    highlights: list[Highlight]
    habits: list[Habit]
    explained: float | None
    signals: list[Signal]
    nodes: NotRequired[dict[str, list[tuple[int, int]]]]
