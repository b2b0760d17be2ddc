"""Put together the reply, once, from what each stage of a check has returned."""

from functools import cache
from typing import NamedTuple

from askance.explain.highlights import Explanation
from askance.limits import MIN_WORDS
from askance.messages import say
from askance.model.model import Judgement, Model
from askance.model.tokeniser import TextKind, Tokenised
from askance.reply import Evidence, NodeStarts, Reply, Signal, Verdict
from askance.story import Story


class PageDetails(NamedTuple):
    """What a reply says of the page that its story came from."""

    teaser: bool = False
    canonical_url: str = ""
    nodes: NodeStarts | None = None


NO_PAGE = PageDetails()


def no_evidence() -> Evidence:
    """Return the evidence of a check that looked nothing up."""
    return {"publisher": [], "site": None, "fact_checks": [], "data": None}


@cache
def _label_and_meaning(verdict: Verdict, reason: str | None, kind: TextKind) -> tuple[str, str]:
    name = "too_few_words" if (reason, kind) == ("too_short", "short") else reason or verdict
    return say(f"{name}Label"), say(f"{name}Meaning", MIN_WORDS)


def assemble_reply(
    story: Story,
    model: Model[Tokenised],
    judgement: Judgement,
    explanation: Explanation,
    signals: list[Signal],
    evidence: Evidence,
    page: PageDetails = NO_PAGE,
) -> Reply:
    """Return the reply for a story that `model` has judged."""
    label, meaning = _label_and_meaning(judgement.verdict, judgement.reason, model.tokeniser.kind)
    is_scored = judgement.score is not None
    reply: Reply = {
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "score": judgement.score,
        "label": label,
        "meaning": meaning,
        "title": story.title,
        "text": story.text,
        "words": len(story.text.split()),
        "words_read": story.read_by(model).tokenised.count_words_read() if is_scored else 0,
        "teaser": page.teaser,
        "canonical_url": page.canonical_url,
        "highlights": explanation.highlights,
        "habits": explanation.habits,
        "explained": explanation.explained,
        "signals": signals,
        "publisher": evidence["publisher"],
        "site": evidence["site"],
        "fact_checks": evidence["fact_checks"],
        "data": evidence["data"],
    }
    if page.nodes is not None:
        reply["nodes"] = page.nodes
    return reply
