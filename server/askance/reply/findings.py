"""What a reply tells a reader, as separate findings."""

from typing import Literal, TypedDict

from askance.reply.evidence import Rating, Tone
from askance.reply.text import Span

FindingKind = Literal["publisher", "look_alike", "site", "links", "genre", "age", "claim", "writing"]
FindingTone = Literal["warning", "note", "fine"]
Genre = Literal["opinion", "sponsored", "press_release", "satire", "scam", "chain_message"]


class Link(Span):
    """Words of the story that link to another site."""

    url: str
    """An http or https address, without its query."""


class CitedSite(TypedDict):
    """A site that the story links to."""

    host: str
    tone: Tone | None
    """Its ratings taken together, or null if it has none."""
    ratings: list[Rating]
    passages: list[Span]
    """The words of its links."""


class Finding(TypedDict):
    """One thing that a reader should know. No finding changes the verdict or the score."""

    kind: FindingKind
    tone: FindingTone
    rank: int
    """The lower, the more important. Use it to merge the findings of two requests."""
    label: str
    """The finding in a few words."""
    text: str
    genre: Genre | None
    """The kind of page that it names, if any."""
    passages: list[Span]
    """The words that show it, strongest first."""
    sources: list[CitedSite]
    """For `links`, each site that the story links to, the worst rated first."""
