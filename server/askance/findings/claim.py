"""The related fact-checks, as one finding."""

from askance.findings.finding import LookedUp, Rank, bare_span, finding
from askance.messages import say
from askance.reply import FactCheck, Finding


def _asserts_a_falsehood(fact_check: FactCheck) -> bool:
    return fact_check["rated_false"] and fact_check.get("stance") == "asserts"


def find(looked_up: LookedUp) -> list[Finding]:
    """Return a warning if the story asserts a claim that is rated false, or else a note on any related claim."""
    related = looked_up.evidence["fact_checks"]
    if not related:
        return []
    asserted = list(filter(_asserts_a_falsehood, related))
    shown = asserted or related
    first = shown[0]
    if first.get("myth"):
        # A myth's wording is Askance's own, so no checker is said to have rated it.
        warning, text = say("claimMythLabel"), say("claimMyth", first["claim"])
    else:
        warning, text = say("claimFalseLabel"), say("claimChecked", first["checker"], first["claim"])
    rank, label = (Rank.FALSE_CLAIM, warning) if asserted else (Rank.RELATED_CLAIM, say("claimRelatedLabel"))
    return [finding("claim", rank, label, text, passages=map(bare_span, shown))]
