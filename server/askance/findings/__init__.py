"""The separate things that a check tells a reader.

Each kind of finding is a module with a function `find`, which returns a list that is often empty. To add a kind, write
such a module and name it in one of the two lists below.
"""

from collections.abc import Callable, Sequence

from askance.evidence.lookup import look_up
from askance.findings import age, claim, genre, links, look_alike, publisher, writing
from askance.findings.finding import JudgedStory, LookedUp
from askance.reply import Evidence, Finding, Link

_FROM_THE_STORY: tuple[Callable[[JudgedStory], list[Finding]], ...] = (
    genre.find,
    age.find,
    writing.find,
)
_FROM_THE_EVIDENCE: tuple[Callable[[LookedUp], list[Finding]], ...] = (
    look_alike.find,
    publisher.find,
    claim.find,
    links.find,
)


def story_findings(judged: JudgedStory) -> list[Finding]:
    """Return the findings that need only the story and its page, and nothing that is downloaded."""
    return [finding for find in _FROM_THE_STORY for finding in find(judged)]


def evidence_findings(
    title: str, text: str, url: str, canonical_url: str, story_links: Sequence[Link], site_names: Sequence[str]
) -> tuple[Evidence, list[Finding]]:
    """Look a story up in what is downloaded. Return the evidence, and the findings in it, the most important first.

    Any argument may be empty. `site_names` are what the page calls its site.
    """
    evidence = look_up(title, text, url, canonical_url)
    if url:
        # Only a check that has an address waits for the list of public suffixes.
        from askance.evidence.ratings.impostors import with_impostor_named

        evidence = with_impostor_named(evidence, url, site_names)
    looked_up = LookedUp(evidence, url, canonical_url, story_links)
    findings = [finding for find in _FROM_THE_EVIDENCE for finding in find(looked_up)]
    return evidence, sorted(findings, key=lambda finding: finding["rank"])
