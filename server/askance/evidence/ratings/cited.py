"""Rate the sites that a story links to."""

from collections.abc import Iterable, Sequence

from askance.evidence import store
from askance.evidence.ratings.address import is_platform, names_for, site_of, split_address, web_link
from askance.evidence.ratings.database import find_rating
from askance.evidence.ratings.lists import wikipedia
from askance.evidence.ratings.relays import trace
from askance.limits import MAX_LINKS
from askance.reply import CitedSite, Link, Rating, Tone

_WORST_FIRST: tuple[Tone | None, ...] = ("low", "satire", "middling", None, "high")


def _original(url: str) -> tuple[str, str]:
    """Return the host and the path that an address leads to, through any relay. Both are empty if that is hidden."""
    originals = trace(url).originals
    return split_address(originals[0]) if originals else ("", "")


def _owner(host: str) -> str | None:
    """Return the name that all of one publisher's hosts share. A platform's users are different publishers."""
    site = site_of(host)
    return host if site and is_platform(site) else site


def _overall_tone(ratings: Sequence[Rating]) -> Tone | None:
    """Return a tone that no list contradicts, or "middling".

    Wikipedia's list alone does not make a source low. It rules out shops, wikis and archives, which news rightly cites.
    """
    if not ratings:
        return None
    tones = {rating["tone"] for rating in ratings}
    if "high" in tones:
        return "middling" if tones & {"low", "satire"} else "high"
    if "satire" in tones:
        return "satire"
    is_low = any(rating["tone"] == "low" and rating["author"] != wikipedia.LIST.author for rating in ratings)
    return "low" if is_low else "middling"


def _gather(links: Sequence[Link], own: set[str | None], lists: Sequence[store.Download]) -> list[CitedSite]:
    by_name: dict[str, CitedSite] = {}
    for link in links[:MAX_LINKS]:
        host, path = _original(web_link(link["url"]))
        owner = _owner(host)
        if owner is None or owner in own:
            continue
        found = (find_rating(download, names_for(host, path)) for download in reversed(lists))
        ratings = [rating for rating in found if rating]
        name = max((rating["rated"] for rating in ratings), key=len, default=owner)
        new: CitedSite = {"host": name, "tone": _overall_tone(ratings), "ratings": ratings, "passages": []}
        passages = by_name.setdefault(name, new)["passages"]
        passages.append({"field": link["field"], "start": link["start"], "end": link["end"], "text": link["text"]})
    return sorted(by_name.values(), key=lambda cited: _WORST_FIRST.index(cited["tone"]))


def cited_sites(links: Sequence[Link], own_addresses: Iterable[str]) -> list[CitedSite]:
    """Return each site that these links lead to, once, with its ratings. The worst rated comes first.

    The sites of `own_addresses` are left out. The list is empty if a downloaded file proves to be damaged, since a
    count from the other files would understate how many are rated low.
    """
    own = {_owner(_original(address)[0]) for address in own_addresses if address}
    with store.opened("ratings") as lists:
        try:
            return _gather(links, own, lists)
        except store.DamagedDownloadError:
            return []
