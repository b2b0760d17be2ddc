"""What a kind of finding is given, and how it words what it has found."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from askance.assemble import PageDetails
from askance.model.model import Judgement
from askance.model.tokeniser import TextKind
from askance.reply import CitedSite, Evidence, Finding, FindingKind, FindingTone, Genre, Link, Span
from askance.story import Story

_MOST_PASSAGES = 6


class JudgedStory(NamedTuple):
    """A story with its verdict, and where it was read."""

    story: Story
    judgement: Judgement
    text_kind: TextKind
    """The kind of text that the model behind the verdict is for."""
    url: str
    page: PageDetails


class LookedUp(NamedTuple):
    """What the downloads say of a story, with the addresses that it has."""

    evidence: Evidence
    url: str
    canonical_url: str
    links: Sequence[Link]


class Rank(IntEnum):
    """The order of findings. Every warning comes before every note, and a note before what is fine."""

    IMPOSTOR = 10
    SCAM = 20
    FALSE_CLAIM = 30
    CHAIN_MESSAGE = 40
    LOW_RATING = 50
    UNRELIABLE_WRITING = 60

    SATIRE = 110
    PAID_OR_PROMOTIONAL = 120
    OLD_STORY = 130
    OPINION = 140
    LOW_RATED_LINKS = 150
    RELATED_CLAIM = 160
    MIXED_RATING = 170
    UNSURE_WRITING = 180
    NO_RATING = 190
    OTHER_LINKS = 195

    HIGH_RATING = 210
    RELIABLE_WRITING = 220

    @property
    def tone(self) -> FindingTone:
        """The tone of a finding of this rank."""
        if self < Rank.SATIRE:
            return "warning"
        return "note" if self < Rank.HIGH_RATING else "fine"


def finding(
    kind: FindingKind,
    rank: Rank,
    label: str,
    text: str,
    *,
    passages: Iterable[Span] = (),
    genre: Genre | None = None,
    sources: Iterable[CitedSite] = (),
) -> Finding:
    """Return a finding as a reply gives it. Its tone follows from its rank, and only its first passages are kept."""
    return {
        "kind": kind,
        "tone": rank.tone,
        "rank": int(rank),
        "label": label,
        "text": text,
        "genre": genre,
        "passages": list(islice(passages, _MOST_PASSAGES)),
        "sources": list(sources),
    }


def bare_span(span: Span) -> Span:
    """Return the place of a link or of a fact-check's sentence, without its other fields."""
    return {"field": span["field"], "start": span["start"], "end": span["end"], "text": span["text"]}
