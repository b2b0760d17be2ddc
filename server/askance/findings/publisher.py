"""The publisher's ratings, as one finding."""

from askance.findings.finding import LookedUp, Rank, finding
from askance.messages import say
from askance.reply import Finding, Rating, Tone


def _standing(tones: set[Tone]) -> tuple[Rank, str, list[Tone]]:
    """Return the rank and the label for ratings of these tones, and the tones of the ratings to quote."""
    if "satire" in tones and "high" not in tones:
        return Rank.SATIRE, say("publisherSatireLabel"), ["satire"]
    if "high" in tones and tones & {"low", "satire"}:
        return Rank.MIXED_RATING, say("publisherDisputedLabel"), ["low", "satire", "high"]
    if "low" in tones:
        return Rank.LOW_RATING, say("publisherLowLabel"), ["low"]
    if "high" in tones:
        return Rank.HIGH_RATING, say("publisherHighLabel"), ["high", "middling"]
    return Rank.MIXED_RATING, say("publisherMiddlingLabel"), ["middling"]


def _quoted(rating: Rating) -> str:
    return say("publisherRating", rating["author"], rating["rated"], rating["rating"].removesuffix("."))


def find(looked_up: LookedUp) -> list[Finding]:
    """Return what the lists say under their authors' names, or that they say nothing, if a site was looked up."""
    ratings, site, data = (looked_up.evidence["publisher"], looked_up.evidence["site"], looked_up.evidence["data"])
    if not (site and data and data["ratings"]):
        return []
    if not ratings:
        # "Neither good nor bad" would soften the warning that an impostor gets.
        unrated = finding("publisher", Rank.NO_RATING, say("publisherUnratedLabel"), site["text"])
        return [] if site["looks_like"] else [unrated]

    rank, label, quoted_tones = _standing({rating["tone"] for rating in ratings})
    first_of_tone = {rating["tone"]: rating for rating in reversed(ratings)}
    text = " ".join(_quoted(first_of_tone[tone]) for tone in quoted_tones if tone in first_of_tone)
    return [finding("publisher", rank, label, text, genre="satire" if rank is Rank.SATIRE else None)]
