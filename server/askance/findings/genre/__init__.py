"""What kind of page it is: opinion, sponsored content, a press release, satire, a scam or a chain message.

A page's own marks come first (`marks.py`), and then its wording (`wording.py`).
"""

from askance.findings.finding import JudgedStory, Rank, finding
from askance.findings.genre.marks import Mark, find_marks
from askance.findings.genre.wording import StoryWording
from askance.messages import say
from askance.reply import Finding, Genre, Span

_RANKS: dict[Genre, Rank] = {
    "scam": Rank.SCAM,
    "chain_message": Rank.CHAIN_MESSAGE,
    "satire": Rank.SATIRE,
    "sponsored": Rank.PAID_OR_PROMOTIONAL,
    "press_release": Rank.PAID_OR_PROMOTIONAL,
    "opinion": Rank.OPINION,
}
_WARNINGS = [genre for genre, rank in _RANKS.items() if rank.tone == "warning"]
_PROMOTIONS: tuple[Genre, ...] = ("sponsored", "press_release")
_STYLES: tuple[Genre, ...] = ("satire", "opinion")
"""These are tried last, since satire is written to resemble an announcement, and an advertisement has opinions."""
_EXCESS_WITHOUT_AN_ARTICLE = 2.5
"""A form or a shop also tells its reader to sign up, order and share, so it must read far more like a warning."""
_LONGEST_QUOTED_MARK = 160  # characters


def _finding(genre: Genre, basis: str, passages: list[Span]) -> Finding:
    label, meaning = say(f"genre_{genre}Label"), say(f"genre_{genre}Meaning")
    return finding("genre", _RANKS[genre], label, f"{basis} {meaning}", passages=passages, genre=genre)


def _marked_as(mark: Mark) -> Finding:
    quoted = " ".join(mark.words.split()).removesuffix(".")
    if len(quoted) > _LONGEST_QUOTED_MARK:
        quoted = f"{quoted[:_LONGEST_QUOTED_MARK]}…"
    basis = say("genreMarked", say(f"genre_{mark.genre}Text"), quoted)
    return _finding(mark.genre, basis, [mark.passage] if mark.passage else [])


def _reads_like(genre: Genre, wording: StoryWording) -> Finding:
    return _finding(genre, say("genreReads", say(f"genre_{genre}Text")), wording.strongest_sentences(genre))


def find(judged: JudgedStory) -> list[Finding]:
    """Return a finding for each warning that the wording calls for, and for each genre that the page is marked as.

    Only where there is neither does the wording name another genre, and then just the likeliest. A page with no article
    gets warnings alone: a sales page may need one, but a front page's labels belong to other pages.
    """
    wording = StoryWording(judged.story)
    has_article = judged.judgement.reason != "not_article"
    least_excess = 0 if has_article else _EXCESS_WITHOUT_AN_ARTICLE
    findings = [_reads_like(genre, wording) for genre in _WARNINGS if wording.excess(genre) >= least_excess]
    if not has_article:
        return findings

    marks = find_marks(judged)
    for genre in (*_PROMOTIONS, *_STYLES):
        if genre not in marks and (disclosure := wording.disclosure(genre)):
            marks[genre] = Mark(genre, disclosure["text"], disclosure)
    findings += map(_marked_as, marks.values())
    if findings or judged.judgement.reason == "not_english":
        return findings

    for rivals in (_PROMOTIONS, _STYLES):
        excess, likeliest = max((wording.excess(genre), genre) for genre in rivals)
        if excess >= 0:
            return [_reads_like(likeliest, wording)]
    return []
