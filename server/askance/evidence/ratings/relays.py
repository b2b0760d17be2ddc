"""See through a relay: a service that shows or forwards to another site's page under an address of its own.

Archives, caches, AMP viewers, translators, library proxies and link redirectors are all relays. Most put the original's
address inside theirs, in the path, the query or the host. Only the services named here are believed, since any site
can put a good publisher's name in its own addresses.
"""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

from askance.evidence.ratings import relay_forms as forms
from askance.evidence.ratings.address import host_of, split_address, with_scheme

_MOST_NESTED = 8
_GOOGLE = r"google\.(?:com|[a-z]{2}|com?\.[a-z]{2})"
_INSTITUTION = r"(?:edu|(?:edu|ac)\.[a-z]{2}|oclc\.org|openathens\.net)"
"""Suffixes under which only a college or a service for libraries can register."""


class _Relay(NamedTuple):
    hosts: str
    """A pattern for the host, which also covers its subdomains."""
    read: Callable[[SplitResult], list[str]]
    """A function from `relay_forms`."""
    path: str = ""
    """A pattern for the start of the path, where the host serves other pages too."""


_RELAYS = (
    # Archives
    _Relay(r"(?:web|wayback)\.archive\.org|archive-it\.org|arquivo\.pt|megalodon\.jp|vefsafn\.is", forms.from_path),
    _Relay(r"archive\.org", forms.from_path, "/web/"),
    _Relay(r"archive\.(?:today|ph|is|li|vn|fo|md)|ghostarchive\.org|webcitation\.org", forms.from_path_or_query),
    _Relay(
        r"webarchive\.(?:loc\.gov|nationalarchives\.gov\.uk|nla\.gov\.au|org\.uk)|web\.archive\.org\.au",
        forms.from_path,
    ),
    _Relay(r"perma\.cc|freezepage\.com", forms.hidden),
    # Caches and AMP viewers
    _Relay(_GOOGLE, forms.from_path, "/amp/"),
    _Relay(r"cdn\.ampproject\.org|bing-amp\.com|ampcache\.com", forms.from_amp_cache),
    _Relay(r"(?:webcache|translate)\.googleusercontent\.com|cc\.bingj\.com|yandexwebcache\.net", forms.from_query),
    _Relay(r"bing\.com", forms.from_path_or_query, "/amp"),
    _Relay(r"yandex\.(?:ru|com)", forms.from_path_or_query, "/turbo"),
    # Translators
    _Relay(r"translate\.goog", forms.from_google_host),
    _Relay(
        rf"translate\.(?:{_GOOGLE}|yandex\.(?:ru|com))|translatetheweb\.com|microsofttranslator\.com", forms.from_query
    ),
    _Relay(r"turbopages\.org", forms.from_path),
    # Proxies, and services that strip a page to its text
    _Relay(rf"[\w-]*{forms.PROXY_WORD}[\w.-]*\.{_INSTITUTION}", forms.from_library_host),
    _Relay(
        r"12ft\.io|1ft\.io|removepaywalls?\.com|smry\.ai|r\.jina\.ai|outline\.com|txtify\.it", forms.from_path_or_query
    ),
    _Relay(r"textise\.net|printfriendly\.com|proxysite\.com|croxyproxy\.com|hideproxy\.me", forms.from_query),
    # Redirectors and link shorteners
    _Relay(_GOOGLE, forms.from_query, "/url$"),
    _Relay(r"news\.google\.com", forms.hidden, "/(?:rss/)?(?:articles|read)/"),
    _Relay(r"lm?\.(?:facebook|instagram|messenger|threads)\.com|out\.reddit\.com|href\.li", forms.from_query),
    _Relay(r"safelinks\.protection\.outlook\.com|go\.openathens\.net", forms.from_query),
    _Relay(
        r"youtube\.com|linkedin\.com|duckduckgo\.com|vk\.com", forms.from_query, r"/(?:redirect|redir/|l$|away\.php)"
    ),
    _Relay(r"t\.co|bit\.ly|tinyurl\.com|ow\.ly|buff\.ly|lnkd\.in|apple\.news", forms.hidden),
)
_ANY_RELAY_HOST = re.compile(rf"(?:^|\.)(?:{'|'.join(relay.hosts for relay in _RELAYS)})$")


def _relay_at(url: str) -> _Relay | None:
    host, path = split_address(url)
    if not _ANY_RELAY_HOST.search(host):
        return None
    for relay in _RELAYS:
        if re.search(rf"(?:^|\.)(?:{relay.hosts})$", host) and re.match(relay.path, path):
            return relay
    return None


class Route(NamedTuple):
    """How a page was reached."""

    originals: list[str]
    """The page's own address. There are several, likeliest first, if the relay's form is ambiguous, and none if the
    relay does not give it."""
    relay_host: str | None
    """The outermost relay, or None for a page that was read on its own site."""


def trace(url: str) -> Route:
    """Follow an address through any relays, one inside another, to the original's. Nothing is fetched."""
    originals = [url]
    relay_host = None
    for _ in range(_MOST_NESTED):
        relay = _relay_at(originals[0]) if originals else None
        if relay is None:
            return Route(originals, relay_host)
        relay_host = relay_host or host_of(url)
        originals = relay.read(urlsplit(with_scheme(originals[0])))
    return Route([], relay_host)
