"""The shape of the reply to a check, which is the same through HTTP, the command line and Python.

docs/openapi.json and reply.d.ts are generated from these classes and their docstrings, by tools/generate_api.py.
"""

from typing import Literal, NotRequired, TypedDict

Verdict = Literal["unreliable", "unsure", "reliable", "none"]
Reason = Literal["satire", "not_article", "too_short", "not_english", "all_capitals"]
Field = Literal["title", "text"]
Tone = Literal["high", "middling", "low", "satire"]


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


class Rating(TypedDict):
    """What one list says of the publisher."""

    author: str
    rated: str
    """The domain, and perhaps the path, that the list names."""
    rating: str
    tone: Tone
    date: str
    """The list's own date for the rating, or else the day that it was fetched."""
    fetched: str
    url: str


class Site(TypedDict):
    """What the lists say of the page's address, taken together."""

    host: str
    text: str
    lists_disagree: bool
    looks_like: str | None
    """The well-rated site whose address this one imitates."""


class FactCheck(Span):
    """A fact-check, with the sentence that matches its claim."""

    claim: str
    checker: str
    rating: str
    """In the checker's own words."""
    rated_false: bool
    """Whether the rating plainly says false or misleading."""
    date: str
    url: str
    """An http or https address, or an empty string."""


class Data(TypedDict):
    """The state of the downloaded ratings and fact-checks."""

    ratings: str | None
    """The day that they were fetched."""
    fact_checks: str | None
    """The day that they were fetched."""
    due: bool
    """Whether either kind is missing or old."""
    damaged: list[str]
    """A sentence for each downloaded file that could not be read. The other files were still used."""


class Evidence(TypedDict):
    """What others have said of the publisher and the claims. It never changes the verdict."""

    publisher: list[Rating]
    site: Site | None
    fact_checks: list[FactCheck]
    data: Data | None


class NodeStarts(TypedDict):
    """For each field, every captured text node's number, and the offset where its words start."""

    title: list[tuple[int, int]]
    text: list[tuple[int, int]]


class Reply(Evidence):
    """The result of checking one text."""

    verdict: Verdict
    reason: Reason | None
    """Why the verdict is `none` or, for satire, `unsure`."""
    score: float | None
    """The calibrated probability of `unreliable`, where both labels are equally common."""
    label: str
    """The verdict in a few words."""
    meaning: str
    """What the verdict does and does not say."""
    title: str
    text: str
    words: int
    words_read: int
    """How many of the words in `text` the model read."""
    teaser: bool
    """Whether a paywall cuts the page's text short."""
    canonical_url: str
    """Where the page says that its original is, or an empty string."""
    highlights: list[Highlight]
    habits: list[Habit]
    explained: float | None
    """The share of what moved the score that the highlights and habits make up."""
    signals: list[Signal]
    nodes: NotRequired[NodeStarts]
    """For the extension, so that it can find a span on the page."""


class HealthAnswer(TypedDict):
    """Says that the server is Askance, and which API it speaks."""

    name: Literal["askance"]
    api: Literal[1]
    version: str


class HeadlinesAnswer(TypedDict):
    """A reply for each headline, in order."""

    results: list[Reply]


class EvidenceAnswer(Evidence):
    """Ratings and fact-checks, with no verdict."""

    questions: int
    """How many questions /v1/ask would answer."""


class AskAnswer(TypedDict):
    """A signal for each of the reader's questions."""

    signals: list[Signal]


class Cause(TypedDict):
    """Why a request failed."""

    code: str
    """A stable name, for programs."""
    message: str


class Error(TypedDict):
    """What any route answers when it fails."""

    error: Cause
