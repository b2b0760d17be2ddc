"""A page that passes for a well-known outlet's, as a finding."""

from askance.findings.finding import LookedUp, Rank, finding
from askance.messages import say
from askance.reply import Finding


def find(looked_up: LookedUp) -> list[Finding]:
    """Return a warning if the page's address or its name imitates an outlet's."""
    site = looked_up.evidence["site"]
    if not (site and site["looks_like"]):
        return []
    text = say("lookAlikeText", site["looks_like"], site["host"])
    return [finding("look_alike", Rank.IMPOSTOR, say("lookAlikeLabel"), text)]
