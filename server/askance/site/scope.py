"""Say which addresses belong to the site that a reader named. Each user of a platform is a site of their own."""

import posixpath
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from askance.errors import AskanceError
from askance.evidence.ratings.address import is_platform, names_for, site_of, split_address, with_scheme
from askance.evidence.ratings.relays import trace
from askance.messages import say

_DEFAULT_PORTS = (80, 443)
_USER_ON_ANY_HOST = r"/[@~][^/]+"
_USER_IN_PATH = {
    "medium.com": r"/(?!(?:p|m|me|tag|topics?|search|feed)(?:/|$))[^/]+",
    "open.substack.com": r"/pub/[^/]+",
    "sites.google.com": r"/(?:view|site)/[^/]+",
}
"""For each host, a pattern for the start of the path, which names the user."""
_USER_IN_SUBDOMAIN = frozenset(
    "altervista atavist beehiiv blogspot ghost livejournal locals medium myblog over-blog quora squarespace substack "
    "tumblr typepad weebly wordpress".split()
)
"""The platforms that give each user a subdomain, by the first label of their name."""


@dataclass(frozen=True)
class SiteScope:
    """One publisher's part of the web: a host with its subdomains, or one user's folder on a host."""

    host: str
    """In ASCII, and without www."""
    port: int | None
    """None for the default port of either scheme."""
    folder: str
    """The start of every path, in lower case, such as /@name. It is empty for a whole host."""
    front_page: str

    @property
    def name(self) -> str:
        """The site, as it is shown to a reader."""
        return f"{self.host}:{self.port}{self.folder}" if self.port else self.host + self.folder

    def contains(self, url: str) -> bool:
        """Return whether `url` is an http(s) address on this site. Any string may be given."""
        try:
            other = scope_of(url)
        except AskanceError:
            return False
        # The lists' rule: a host speaks for its subdomains, unless it is a platform or a portal.
        is_same_host = other.host == self.host or self.host in names_for(other.host, "")
        return is_same_host and (other.port, other.folder) == (self.port, self.folder)


def _user_folder(host: str, path: str) -> str:
    """Return the start of `path` that names one of the host's users, or an empty string."""
    user = re.match(_USER_IN_PATH.get(host, _USER_ON_ANY_HOST), posixpath.normpath(path))
    return user[0] if user else ""


def _is_shared(host: str) -> bool:
    """Return whether many publishers' pages are on this very host."""
    site = site_of(host)
    if site is None or not is_platform(site):
        return False
    is_users_subdomain = host != site and site.partition(".")[0] in _USER_IN_SUBDOMAIN
    return host in _USER_IN_PATH or not is_users_subdomain


def scope_of(url: str) -> SiteScope:
    """Return the site that the page at `url` is on. An address without a scheme is taken to be https.

    Raise AskanceError, "bad_request", for anything but a plain http(s) address, and for one that does not say whose
    page it is, as on an archive or a social network.
    """
    host, path = split_address(url)
    try:
        parts = urlsplit(with_scheme(url))
        port = None if parts.port in _DEFAULT_PORTS else parts.port
        if parts.scheme in ("http", "https") and parts.hostname == "::1":
            host = "[::1]"
        if not host or parts.username is not None:
            raise ValueError
    except ValueError as error:
        message = "A site's address must be an http or https one, with no user name, such as https://example.com."
        raise AskanceError("bad_request", message) from error

    folder = _user_folder(host, path)
    if trace(url).relay_host or (_is_shared(host) and not folder):
        raise AskanceError("bad_request", say("sampleSharedHost", host))
    folder_as_written = "/".join(parts.path.split("/")[: folder.count("/") + 1])
    return SiteScope(host, port, folder, f"{parts.scheme}://{parts.netloc}{folder_as_written}/")
