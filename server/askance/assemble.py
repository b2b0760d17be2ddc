"""Build a reply."""

from askance.messages import say
from askance.model.abstain import MIN_WORDS
from askance.reply import Field, Reply, Span, Verdict


def span(reply: Reply, field: Field, start: int, end: int) -> Span:
    return {"field": field, "start": start, "end": end, "text": reply[field][start:end]}


def new_reply(
    verdict: Verdict, reason: str | None, score: float | None, title: str, text: str, wording: str = ""
) -> Reply:
    """`wording` names two messages. By default they are the reason's, or else the verdict's."""
    wording = wording or reason or verdict
    return {
        "verdict": verdict,
        "reason": reason,
        "score": None if score is None else round(score, 4),
        "label": say(f"{wording}Label"),
        "meaning": say(f"{wording}Meaning", MIN_WORDS),
        "title": title,
        "text": text,
        "words": len(text.split()),
        "words_read": 0,
        "teaser": False,
        "canonical_url": "",
        "highlights": [],
        "habits": [],
        "explained": None,
        "signals": [],
        "publisher": [],
        "site": None,
        "fact_checks": [],
        "data": None,
    }
