"""Find what each list says of a page's publisher.

A page has up to two addresses. The one where it was read is a fact, and a relay's address stands for the original
inside it. The one that the page gives as its original, its canonical link, is only the page's claim. A claim can bring
a warning, but it never makes a page look better than its own address does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from askance.evidence.ratings.address import host_of, names_for, site_of, split_address, web_link
from askance.evidence.ratings.database import find_rating, well_known_addresses
from askance.evidence.ratings.look_alike import imitated_site
from askance.evidence.ratings.relay_forms import address_in_path
from askance.evidence.ratings.relays import Route, trace
from askance.evidence.store import Download
from askance.messages import say
from askance.reply import Rating, Site

_WARNING_TONES = {"low", "satire"}


class _Standing(IntEnum):
    """How a publisher's ratings look when taken together, from worst to best."""

    WARNED_OF = 0
    UNRATED = 1
    MIDDLING = 2
    HIGH = 3


@dataclass(frozen=True)
class _Publisher:
    host: str
    ratings: list[Rating]

    @property
    def tones(self) -> set[str]:
        return {rating["tone"] for rating in self.ratings}

    @property
    def standing(self) -> _Standing:
        if not self.ratings:
            return _Standing.UNRATED
        if self.tones & _WARNING_TONES:
            return _Standing.WARNED_OF
        return _Standing.HIGH if "high" in self.tones else _Standing.MIDDLING

    @property
    def lists_disagree(self) -> bool:
        return "high" in self.tones and self.standing is _Standing.WARNED_OF


def _publisher_on(route: Route, lists: Sequence[Download]) -> _Publisher | None:
    """Return the first of the route's originals that is rated, or else the first that is a registered site."""
    publishers = []
    for host, path in map(split_address, route.originals):
        if names := names_for(host, path):
            found = (find_rating(download, names) for download in reversed(lists))
            publishers.append(_Publisher(host, [rating for rating in found if rating]))
    return max(publishers, key=lambda publisher: bool(publisher.ratings), default=None)


def _look_alike(publisher: _Publisher, lists: Sequence[Download]) -> str | None:
    """Return the site that this one imitates. One that is rated high, or only middling, is taken to be genuine."""
    if "high" in publisher.tones or publisher.standing is _Standing.MIDDLING:
        return None
    well_known = (address for download in lists for address in well_known_addresses(download))
    return imitated_site(publisher.host, well_known)


def _without_praise(ratings: list[Rating]) -> list[Rating]:
    """Keep the lists' words, but count no high rating in the page's favour."""
    return [{**rating, "tone": "middling"} if rating["tone"] == "high" else rating for rating in ratings]


def _added_ratings(claimed: _Publisher, actual: _Publisher) -> list[Rating]:
    """Return the ratings of the claimed original that are shown beside those of the page's actual site."""
    if claimed.standing > actual.standing:
        return []
    added = [rating for rating in claimed.ratings if rating not in actual.ratings]
    return added if actual.standing is _Standing.HIGH else _without_praise(added)


def _site(publisher: _Publisher, lists: Sequence[Download], opening: list[str], has_every_list: bool) -> Site:
    """Return what is said of a publisher beside its ratings, after the sentences in `opening`."""
    sentences = list(opening)
    if publisher.lists_disagree:
        sentences.append(say("siteDisagree"))
    looks_like = _look_alike(publisher, lists)
    if not publisher.ratings and not has_every_list:
        sentences.append(say("siteNotFullyLookedUp", publisher.host))
    elif not publisher.ratings and not looks_like:
        sentences.append(say("siteNotRated", publisher.host))
    if looks_like:
        sentences.append(say("siteLooksLike", publisher.host, looks_like))
    return {
        "host": publisher.host,
        "text": " ".join(sentences),
        "lists_disagree": publisher.lists_disagree,
        "looks_like": looks_like,
    }


def _rate_by_claim(
    route: Route, claimed: _Publisher | None, lists: Sequence[Download], has_every_list: bool
) -> tuple[list[Rating], Site | None]:
    """Rate a page whose address names no site: a saved file, an IP address, or a relay that hides the original."""
    # A page at an IP address is on an unrated host, so its claim can only bring a warning.
    has_host = any(host_of(original) for original in route.originals)
    if claimed and (not has_host or claimed.standing is _Standing.WARNED_OF):
        opening = [say("siteClaimed", claimed.host)]
        return _without_praise(claimed.ratings), _site(claimed, lists, opening, has_every_list)
    if route.relay_host:
        text = say("siteRelayHides", route.relay_host)
        return [], {"host": route.relay_host, "text": text, "lists_disagree": False, "looks_like": None}
    return [], None


def rate_publisher(
    url: str, canonical_url: str, lists: Sequence[Download], *, has_every_list: bool
) -> tuple[list[Rating], Site | None]:
    """Return each list's rating of a page's publisher, and what else is to be said of its site.

    Either address may be empty. The site is None if neither leads to a registered one. Unless `has_every_list`, a site
    without ratings is not called unrated. Raises DamagedDownloadError.
    """
    route = trace(url)
    actual = _publisher_on(route, lists)
    claimed = _publisher_on(trace(web_link(canonical_url)), lists)
    if actual is None:
        return _rate_by_claim(route, claimed, lists, has_every_list)

    opening = []
    if route.relay_host:
        relay_site = site_of(route.relay_host) or route.relay_host
        opening.append(say("siteRelayed", relay_site, actual.host))
    site = _site(actual, lists, opening, has_every_list)

    if not actual.ratings and (claimed is None or not claimed.ratings):
        # The site may be a relay that Askance does not know. An address inside its own counts as a claim.
        claimed = _publisher_on(trace(address_in_path(url)), lists)
    if claimed is None or not (added := _added_ratings(claimed, actual)):
        return actual.ratings, site
    site["text"] = f"{site['text']} {say('siteOriginal', claimed.host)}".lstrip()
    return [*actual.ratings, *added], site
