"""Put together the reply, once, from what each stage of a check has returned."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from askance.explain.highlights import Explanation
from askance.limits import MIN_WORDS
from askance.messages import say
from askance.model.model import Judgement, Model
from askance.model.tokeniser import TextKind, Tokenised
from askance.reply import Evidence, Finding, Link, NodeStarts, Reply, Signal, Verdict
from askance.story import Story
from askance.story_dates import NO_DATES, StoryDates


class PageDetails(NamedTuple):
    """What is known of the page that a story came from."""

    teaser: bool = False
    canonical_url: str = ""
    nodes: NodeStarts | None = None
    links: Sequence[Link] = ()
    site_names: Sequence[str] = ()
    labels: Sequence[str] = ()
    """What the page files its story under: a section, a schema.org type, a line above the headline."""
    bylines: Sequence[str] = ()
    """The short lines between the headline and the story."""
    dates: StoryDates = NO_DATES


NO_PAGE = PageDetails()


def no_evidence() -> Evidence:
    """Return the evidence of a check that looked nothing up."""
    return {"publisher": [], "site": None, "fact_checks": [], "data": None}


@cache
def label_and_meaning(verdict: Verdict, reason: str | None, kind: TextKind) -> tuple[str, str]:
    """Return a verdict in a few words, and what it does and does not say, for a model of this kind."""
    name = "too_few_words" if (reason, kind) == ("too_short", "short") else reason or verdict
    return say(f"{name}Label"), say(f"{name}Meaning", MIN_WORDS)


def assemble_reply(
    story: Story,
    model: Model[Tokenised],
    judgement: Judgement,
    explanation: Explanation,
    signals: list[Signal],
    evidence: Evidence,
    findings: list[Finding],
    page: PageDetails = NO_PAGE,
) -> Reply:
    """Return the reply for a story that `model` has judged."""
    label, meaning = label_and_meaning(judgement.verdict, judgement.reason, model.tokeniser.kind)
    findings = sorted(findings, key=lambda finding: finding["rank"])
    was_looked_up = evidence["data"] is not None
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
        "genres": list(dict.fromkeys(finding["genre"] for finding in findings if finding["genre"])),
        "findings": findings,
        "links": [] if was_looked_up else list(page.links),
        "site_names": [] if was_looked_up else list(page.site_names),
        "publisher": evidence["publisher"],
        "site": evidence["site"],
        "fact_checks": evidence["fact_checks"],
        "data": evidence["data"],
    }
    if page.nodes is not None:
        reply["nodes"] = page.nodes
    return reply
