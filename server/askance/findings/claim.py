"""The related fact-checks, as one finding."""

from askance.findings.finding import LookedUp, Rank, bare_span, finding
from askance.messages import say
from askance.reply import FactCheck, Finding, is_warning


def _sentence(match: FactCheck) -> str:
    """Return the claim in a sentence. A myth's wording is Askance's, so it never goes under the checker's name."""
    if match["myth"]:
        return say("claimIsMyth", match["claim"], match["known"])
    return say("claimChecked", match["checker"], match["claim"])


def find(looked_up: LookedUp) -> list[Finding]:
    """Return a warning if the story asserts a claim that is rated false, or else a note on any related claim."""
    related = looked_up.evidence["fact_checks"]
    if not related:
        return []
    asserted = list(filter(is_warning, related))
    if asserted:
        rank, label = Rank.FALSE_CLAIM, say("repeatsMyth" if asserted[0]["myth"] else "repeatsClaim")
    else:
        rank, label = Rank.RELATED_CLAIM, say("claimRelatedLabel")
    shown = asserted or related
    return [finding("claim", rank, label, _sentence(shown[0]), passages=map(bare_span, shown))]
