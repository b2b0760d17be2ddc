"""Put together the reply, once, from what each stage of a check has returned."""

from typing import NamedTuple

from askance.explain.highlights import Explanation
from askance.limits import MIN_WORDS
from askance.messages import say
from askance.model.model import Judgement, Model
from askance.model.tokeniser import Tokenised
from askance.reply import Evidence, Reply, Signal
from askance.story import Story


class PageDetails(NamedTuple):
    """What a reply says of the page that its story came from."""

    teaser: bool = False
    canonical_url: str = ""
    nodes: dict[str, list[tuple[int, int]]] | None = None


NO_PAGE = PageDetails()


def no_evidence() -> Evidence:
    """Return the evidence of a check that looked nothing up."""
    return {"publisher": [], "site": None, "fact_checks": [], "data": None}


def _message_name(judgement: Judgement, model: Model[Tokenised]) -> str:
    """Return the name that the verdict's label and its meaning have in common."""
    if judgement.reason == "too_short" and model.tokeniser.kind == "short":
        return "too_few_words"
    return judgement.reason or judgement.verdict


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
    message = _message_name(judgement, model)
    is_scored = judgement.score is not None
    reply: Reply = {
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "score": judgement.score,
        "label": say(f"{message}Label"),
        "meaning": say(f"{message}Meaning", MIN_WORDS),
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
