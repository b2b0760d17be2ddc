"""Read a web address as the rating lists name one: a host without www, and a path.

A "site" is the part of a host that one owner has registered, such as example.co.uk in news.example.co.uk.
"""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

from publicsuffixlist import PublicSuffixList

LONGEST_ADDRESS = 2000
_LONGEST_HOST = 253
_DEEPEST_PATH = 11
"""No list names a path with more segments than this."""

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://", re.IGNORECASE)
_WEB_LINK = re.compile(r"https?://[^\s\\]+", re.IGNORECASE)
_HOST = re.compile(r"[\w.-]+")

COUNTRY_CODE_LENGTH = 2
_USUAL_SUFFIXES = ("com", "org", "net", "edu", "gov")
_INSTITUTION = re.compile(r"\.(oclc\.org|edu|gov|(edu|ac|gov)\.\w\w)$")

_PLATFORMS = frozenset(
    "altervista.org archive.org atavist.com beehiiv.com bitchute.com blogger.com bsky.app dzen.ru facebook.com gab.com "
    "gettr.com ghost.io github.com google.com hubpages.com instagram.com linkedin.com livejournal.com locals.com "
    "medium.com myblog.it odysee.com over-blog.com parler.com patreon.com quora.com reddit.com rumble.com "
    "squarespace.com steemit.com substack.com t.me telegra.ph threads.com threads.net tiktok.com truthsocial.com "
    "tumblr.com twitter.com typepad.com vk.com vocal.media weebly.com weibo.com wordpress.com x.com youtube.com".split()
)
"""Sites where anyone can publish, and which the Public Suffix List does not mark as such."""

_PORTALS = frozenset("apple.com baidu.com go.com india.com indiatimes.com qq.com radio.com sky.com".split())
"""Sites whose subdomains are separate publications or businesses, such as abcnews.go.com and disney.go.com."""
_EDITION_LABELS = frozenset({"amp", "m", "mobile"})
"""Subdomains that hold the same publication as the host above them."""


def web_link(url: object) -> str:
    """Return `url` if it is a plain http(s) address that is safe to link to, and otherwise an empty string."""
    if not isinstance(url, str):
        return ""
    link = url.strip()
    is_plain = len(link) <= LONGEST_ADDRESS and _WEB_LINK.fullmatch(link) and link.isprintable()
    return link if is_plain else ""


def with_scheme(url: str) -> str:
    """Return an address as a browser reads it: cut to length, with forward slashes, and https if it has no scheme."""
    url = url.strip()[:LONGEST_ADDRESS].replace("\\", "/")
    return url if _SCHEME.match(url) else f"https://{url}"


def split_address(url: str) -> tuple[str, str]:
    """Return the host, in ASCII and without www, and the path, in lower case and without a final slash.

    Both are empty for anything that is not a web address.
    """
    try:
        parts = urlsplit(with_scheme(url))
        ascii_host = (parts.hostname or "").rstrip(".").encode("idna").decode()
    except ValueError:
        return "", ""
    host = ascii_host.removeprefix("www.")
    if parts.scheme not in ("http", "https") or len(host) > _LONGEST_HOST or not _HOST.fullmatch(host):
        return "", ""
    return host, unquote(parts.path).lower().rstrip("/")


def host_of(url: str) -> str:
    """Return the host that `split_address` gives."""
    return split_address(url)[0]


@cache
def _public_suffixes() -> PublicSuffixList:
    """Load the list that the package carries, private section included. It is never downloaded."""
    return PublicSuffixList(accept_unknown=False)


def site_of(host: str) -> str | None:
    """Return the registered part of a host, or None for an IP address, a local name or a bare suffix."""
    site: str | None = _public_suffixes().privatesuffix(host)
    return site


def is_platform(site: str) -> bool:
    """Return whether anyone can publish on this site."""
    return site in _PLATFORMS or site.startswith("blogspot.")


def is_institution(host: str) -> bool:
    """Return whether a host is a college's, a government's or a library service's, which an impostor cannot get."""
    return _INSTITUTION.search(host) is not None


def is_odd_suffix(suffix: str) -> bool:
    """Return whether publishers seldom use a suffix. They hold .com and their country's, but not .ltd or .co."""
    is_country = len(suffix.rpartition(".")[2]) == COUNTRY_CODE_LENGTH and suffix not in ("co", "com.co")
    return suffix not in _USUAL_SUFFIXES and not is_country


def names_for(host: str, path: str) -> list[str]:
    """Return each name under which a list might rate this page, from the most exact to the least.

    For news.example.com/a these are news.example.com/a, news.example.com, example.com/a and example.com. The rating of
    a platform or a portal says nothing of what it hosts, so its bare name is left out for those pages.
    """
    site = site_of(host)
    if site is None:
        return []
    labels = host.split(".")
    subdomains = labels[: len(labels) - len(site.split("."))]
    hosts = [".".join(labels[start:]) for start in range(len(subdomains) + 1)]
    segments = path.split("/")[: _DEEPEST_PATH + 1]  # the first is the empty one before the leading slash
    paths = ["/".join(segments[:depth]) for depth in range(len(segments), 0, -1)]
    names = [one_host + one_path for one_host in hosts for one_path in paths]

    is_users_page = is_platform(site) and bool(subdomains or path)
    is_other_publication = site in _PORTALS and not _EDITION_LABELS.issuperset(subdomains)
    if is_users_page or is_other_publication:
        names.remove(site)
    return names
