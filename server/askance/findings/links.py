"""The rated sites that a story links to. It is only ever a note, since a debunk links to what it debunks."""

from askance.findings.finding import LookedUp, Rank, finding
from askance.messages import say
from askance.reply import Finding

_MOST_HOSTS_NAMED = 3


def _named(hosts: list[str]) -> str:
    return ", ".join(hosts if len(hosts) <= _MOST_HOSTS_NAMED else [*hosts[:_MOST_HOSTS_NAMED], "…"])


def find(looked_up: LookedUp) -> list[Finding]:
    """Return a note on the story's sources, unless no list rates any of them high, low or as satire."""
    data = looked_up.evidence["data"]
    if not (looked_up.links and data and data["ratings"]):
        return []
    from askance.evidence.ratings.cited import cited_sites  # only a story with links waits for this

    sources = cited_sites(looked_up.links, own_addresses=(looked_up.url, looked_up.canonical_url))
    low, satirical, high = ([s["host"] for s in sources if s["tone"] == tone] for tone in ("low", "satire", "high"))
    sentences = []
    if low:
        sentences.append(say("linksLow", len(low), len(sources), _named(low)))
    if satirical:
        sentences.append(say("linksSatire", _named(satirical)))
    if sentences:
        doubtful = (source for source in sources if source["tone"] in ("low", "satire"))
        passages = [passage for source in doubtful for passage in source["passages"]]
        text = " ".join(sentences)
        return [finding("links", Rank.LOW_RATED_LINKS, say("linksLabel"), text, passages=passages, sources=sources)]
    if high:
        text = say("linksNoneLow", len(high), len(sources))
        return [finding("links", Rank.OTHER_LINKS, say("linksLabel"), text, sources=sources)]
    return []
