"""See through a relay: a service that shows or forwards to another site's page under an address of its own.

Archives, caches, AMP viewers, translators, library proxies and link redirectors are all relays. Most put the original's
address inside theirs, in the path, the query or the host. Only the services named here are believed, since any site
can put a good publisher's name in its own addresses.
"""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

from askance.evidence.ratings.address import host_of, site_of, split_address, with_scheme

_MOST_NESTED = 8

# An archive may fold the two slashes after the scheme into one.
_SCHEME = re.compile(r"^(https?):?/+", re.IGNORECASE)
_ADDRESS_IN_PATH = re.compile(r"/(https?:/.*)", re.IGNORECASE)
_HOST_SEGMENT = re.compile(r"(?:[\w-]+\.)+[a-z][\w-]*\.?(?::\d+)?", re.IGNORECASE)
_IP_SEGMENT = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?")
_ADDRESS_PARAMETERS = ("url", "u", "q", "qurl", "uddg", "a", "text", "to", "strURL")
_CACHE_QUERY = re.compile(r"^cache:(?:[\w-]{12}:)?(\S*).*", re.DOTALL)
_PROXY_WORD = r"(?:proxy|ezp|libaccess|myaccess|\bidm\b)"
_FROM_PROXY_LABEL = re.compile(rf"(?:\.[\w-]+\.idm\.oclc\.org|\.[\w-]*{_PROXY_WORD}.*)$")
_GOOGLE = r"google\.(?:com|[a-z]{2}|com?\.[a-z]{2})"
_INSTITUTION = r"(?:edu|(?:edu|ac)\.[a-z]{2}|oclc\.org|openathens\.net)"


def _if_address(text: str) -> list[str]:
    """Return a list of the one address that `text` is, or an empty list if it names no registered site."""
    address = _SCHEME.sub(r"\1://", text)
    return [address] if site_of(host_of(address)) else []


def _from_path(relay: SplitResult) -> list[str]:
    """The original starts at the first segment that is a scheme or a host: /web/2020/https://example.com/a."""
    path = relay.path if _ADDRESS_IN_PATH.search(relay.path) else unquote(relay.path)
    segments = path.split("/")
    for start, segment in enumerate(segments):
        address = f"{'/'.join(segments[start:])}?{relay.query}"
        if segment.lower() in ("http:", "https:") or _IP_SEGMENT.fullmatch(segment):
            # What follows is the original's own path, and any site that is named there is not to be believed.
            return [_SCHEME.sub(r"\1://", address)]
        if _HOST_SEGMENT.fullmatch(segment) and (found := _if_address(address)):
            return found
    return []


def _from_query(relay: SplitResult) -> list[str]:
    """The original is a parameter, as in ?url=https://example.com/a and ?q=cache:example.com/a, or the whole query."""
    parameters = parse_qs(relay.query)
    values = [value for name in _ADDRESS_PARAMETERS for value in parameters.get(name, [])]
    if _SCHEME.match(relay.query):
        values.insert(0, relay.query)
    return next(filter(None, (_if_address(_CACHE_QUERY.sub(r"\1", value)) for value in values)), [])


def _from_path_or_query(relay: SplitResult) -> list[str]:
    return _from_path(relay) or _from_query(relay)


def _from_google_host(relay: SplitResult) -> list[str]:
    """In the first label, a dot is written as a hyphen, and a hyphen as two: my--site-com.translate.goog."""
    parameters = parse_qs(relay.query)
    # The start of a host that is too long for one label is moved to the query.
    label = "".join(parameters.get("_x_tr_hp", [])) + (relay.hostname or "").partition(".")[0]
    encodings = "".join(parameters.get("_x_tr_enc", [])).split(",")
    is_punycode = "0" in encodings
    if "1" in encodings:
        label = label.removeprefix("1-")
    if is_punycode:
        label = label.removeprefix("0-")
    host = "-".join(part.replace("-", ".") for part in label.split("--"))
    return _if_address(f"{'xn--' if is_punycode else ''}{host}{relay.path}?{relay.query}")


def _from_amp_cache(relay: SplitResult) -> list[str]:
    return _from_path(relay) or _from_google_host(relay)


def _hosts_written_as(label: str) -> list[str]:
    """Return the hosts that become `label` when their dots turn into hyphens, the one with the fewest dots first.

    A host's own hyphens stay as they are, so daily-news-com may be daily-news.com or daily.news.com.
    """
    words = label.removeprefix("www-").split("-")
    site = site_of(".".join(words))
    if site is None:
        return []
    _, _, suffix = site.partition(".")
    names = words[: -len(suffix.split("."))]
    hosts = [".".join([*names[:start], "-".join(names[start:]), suffix]) for start in range(len(names))]
    return hosts[:1] if label.startswith("www-") else hosts


def _from_library_host(relay: SplitResult) -> list[str]:
    """The original comes before the proxy's own labels, with its dots kept or written as hyphens."""
    written = _FROM_PROXY_LABEL.sub("", relay.hostname or "")
    hosts = [written] if site_of(written) else _hosts_written_as(written.partition(".")[0])
    found = [address for host in hosts for address in _if_address(f"{host}{relay.path}?{relay.query}")]
    return found or _from_query(relay)


def _hidden(_: SplitResult) -> list[str]:
    return []


class _Relay(NamedTuple):
    hosts: str
    """A pattern for the host, which also covers its subdomains."""
    read: Callable[[SplitResult], list[str]]
    """Returns the possible originals, likeliest first."""
    path: str = ""
    """A pattern for the start of the path, where the host serves other pages too."""


_RELAYS = (
    # Archives
    _Relay(r"(?:web|wayback)\.archive\.org|archive-it\.org|arquivo\.pt|megalodon\.jp|vefsafn\.is", _from_path),
    _Relay(r"archive\.org", _from_path, "/web/"),
    _Relay(r"archive\.(?:today|ph|is|li|vn|fo|md)|ghostarchive\.org|webcitation\.org", _from_path_or_query),
    _Relay(
        r"webarchive\.(?:loc\.gov|nationalarchives\.gov\.uk|nla\.gov\.au|org\.uk)|web\.archive\.org\.au", _from_path
    ),
    _Relay(r"perma\.cc|freezepage\.com", _hidden),
    # Caches and AMP viewers
    _Relay(_GOOGLE, _from_path, "/amp/"),
    _Relay(r"cdn\.ampproject\.org|bing-amp\.com|ampcache\.com", _from_amp_cache),
    _Relay(r"(?:webcache|translate)\.googleusercontent\.com|cc\.bingj\.com|yandexwebcache\.net", _from_query),
    _Relay(r"bing\.com", _from_path_or_query, "/amp"),
    _Relay(r"yandex\.(?:ru|com)", _from_path_or_query, "/turbo"),
    # Translators
    _Relay(r"translate\.goog", _from_google_host),
    _Relay(rf"translate\.(?:{_GOOGLE}|yandex\.(?:ru|com))|translatetheweb\.com|microsofttranslator\.com", _from_query),
    _Relay(r"turbopages\.org", _from_path),
    # Proxies, and services that strip a page to its text
    _Relay(rf"[\w-]*{_PROXY_WORD}[\w.-]*\.{_INSTITUTION}", _from_library_host),
    _Relay(r"12ft\.io|1ft\.io|removepaywalls?\.com|smry\.ai|r\.jina\.ai|outline\.com|txtify\.it", _from_path_or_query),
    _Relay(r"textise\.net|printfriendly\.com|proxysite\.com|croxyproxy\.com|hideproxy\.me", _from_query),
    # Redirectors and link shorteners
    _Relay(_GOOGLE, _from_query, "/url$"),
    _Relay(r"news\.google\.com", _hidden, "/(?:rss/)?(?:articles|read)/"),
    _Relay(r"lm?\.(?:facebook|instagram|messenger|threads)\.com|out\.reddit\.com|href\.li", _from_query),
    _Relay(r"safelinks\.protection\.outlook\.com|go\.openathens\.net", _from_query),
    _Relay(r"youtube\.com|linkedin\.com|duckduckgo\.com|vk\.com", _from_query, r"/(?:redirect|redir/|l$|away\.php)"),
    _Relay(r"t\.co|bit\.ly|tinyurl\.com|ow\.ly|buff\.ly|lnkd\.in|apple\.news", _hidden),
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


def address_in_path(url: str) -> str:
    """Return the full web address that ends this one's path, as on a relay that is not named here, or else ""."""
    _, path = split_address(url)
    found = _ADDRESS_IN_PATH.search(path)
    return _SCHEME.sub(r"\1://", found[1]) if found else ""
