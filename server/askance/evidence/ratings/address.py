"""Read a web address as the rating lists name one: a host without www, and a path."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

from publicsuffixlist import PublicSuffixList

_LONGEST_LINK, _LONGEST_HOST = 2000, 253
_PLATFORMS = frozenset(
    "altervista.org beehiiv.com bitchute.com blogger.com bsky.app facebook.com ghost.io github.com google.com "
    "hubpages.com instagram.com linkedin.com livejournal.com locals.com medium.com odysee.com over-blog.com "
    "patreon.com quora.com reddit.com rumble.com squarespace.com steemit.com substack.com t.me telegra.ph "
    "threads.com threads.net tiktok.com tumblr.com twitter.com typepad.com vk.com vocal.media weebly.com "
    "wordpress.com x.com youtube.com".split()
)
"""Where anyone can publish, and the Public Suffix List does not say so."""


def web_link(url: object) -> str:
    """Return the address if it is a plain http(s) one, and otherwise nothing."""
    link = url.strip() if isinstance(url, str) else ""
    return (
        link
        if len(link) <= _LONGEST_LINK and re.fullmatch(r"(?i)https?://[^\s\\]+", link) and link.isprintable()
        else ""
    )


def split_address(url: str) -> tuple[str, str]:
    """Return the host in ASCII, and the path in lower case. Both are empty for what is no web address."""
    url = url.strip()[:_LONGEST_LINK].replace("\\", "/")
    try:
        parts = urlsplit(url if re.match(r"(?i)[a-z][a-z0-9+.-]*://", url) else f"https://{url}")
        host = (parts.hostname or "").rstrip(".").encode("idna").decode().removeprefix("www.")
    except ValueError:
        return "", ""
    if parts.scheme not in ("http", "https") or len(host) > _LONGEST_HOST or not re.fullmatch(r"[\w.-]+", host):
        return "", ""
    return host, unquote(parts.path).lower().rstrip("/")


def host_of(url: str) -> str:
    return split_address(url)[0]


@cache
def _suffixes() -> PublicSuffixList:
    """The list that the package carries, private section included. It is never downloaded."""
    return PublicSuffixList(accept_unknown=False)


def site_of(host: str) -> str | None:
    """Return the part of a host that one owner has registered."""
    site: str | None = _suffixes().privatesuffix(host)
    return site


def is_platform(site: str) -> bool:
    return site in _PLATFORMS or site.startswith("blogspot.")


def names_for(host: str, path: str) -> list[str]:
    """Return what a list might call this page's publisher, from the most exact name to the least."""
    site = site_of(host)
    if site is None:
        return []
    labels, steps = host.split("."), path.split("/")[:12]
    hosts = [".".join(labels[at:]) for at in range(len(labels) - site.count("."))]
    names = [one + "/".join(steps[:depth]) for one in hosts for depth in range(len(steps), 0, -1)]
    # A platform's own rating says nothing of a blog or an account that it hosts.
    return [name for name in names if name != site] if is_platform(site) and names[0] != site else names
