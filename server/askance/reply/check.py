"""The reply to one check."""

from typing import Literal, NotRequired

from askance.reply.evidence import Evidence
from askance.reply.findings import Finding, Genre, Link
from askance.reply.text import Habit, Highlight, NodeStarts, Signal

Verdict = Literal["unreliable", "unsure", "reliable", "none"]
Reason = Literal["satire", "not_article", "too_short", "not_english", "all_capitals"]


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
    genres: list[Genre]
    """The kinds of page that the findings name."""
    findings: list[Finding]
    """The most important first."""
    links: list[Link]
    """For /v1/evidence, the story's links to other sites. Empty if the check has looked them up itself."""
    site_names: list[str]
    """For /v1/evidence, what the page calls its site. Empty if the check has looked that up itself."""
    nodes: NotRequired[NodeStarts]
    """For the extension, so that it can find a span on the page."""
