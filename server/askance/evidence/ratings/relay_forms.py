"""The ways in which a relay writes the original's address inside its own. `relays.py` says which relay uses which.

Each function takes the relay's address in parts. It returns the possible originals, likeliest first, and none if the
address does not give one.
"""

import re
from urllib.parse import SplitResult, parse_qs, unquote

from askance.evidence.ratings.address import host_of, site_of, split_address

# An archive may fold the two slashes after the scheme into one.
_SCHEME = re.compile(r"^(https?):?/+", re.IGNORECASE)
_ADDRESS_IN_PATH = re.compile(r"/(https?:/.*)", re.IGNORECASE)
_HOST_SEGMENT = re.compile(r"(?:[\w-]+\.)+[a-z][\w-]*\.?(?::\d+)?", re.IGNORECASE)
_IP_SEGMENT = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?")
_ADDRESS_PARAMETERS = ("url", "u", "q", "qurl", "uddg", "a", "text", "to", "strURL")
_CACHE_QUERY = re.compile(r"^cache:(?:[\w-]{12}:)?(\S*).*", re.DOTALL)
PROXY_WORD = r"(?:proxy|ezp|libaccess|myaccess|\bidm\b)"
"""Matches the word by which a library names its proxy."""
_FROM_PROXY_LABEL = re.compile(rf"(?:\.[\w-]+\.idm\.oclc\.org|\.[\w-]*{PROXY_WORD}.*)$")


def _if_address(text: str) -> list[str]:
    """Return a list of the one address that `text` is, or an empty list if it names no registered site."""
    address = _SCHEME.sub(r"\1://", text)
    return [address] if site_of(host_of(address)) else []


def from_path(relay: SplitResult) -> list[str]:
    """Read an original that starts at the first segment that is a scheme or a host: /web/2020/https://example.com/a."""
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


def from_query(relay: SplitResult) -> list[str]:
    """Read an original that is the whole query, or a parameter: ?url=https://example.com/a, ?q=cache:example.com/a."""
    parameters = parse_qs(relay.query)
    values = [value for name in _ADDRESS_PARAMETERS for value in parameters.get(name, [])]
    if _SCHEME.match(relay.query):
        values.insert(0, relay.query)
    for value in values:
        if found := _if_address(_CACHE_QUERY.sub(r"\1", value)):
            return found
    return []


def from_path_or_query(relay: SplitResult) -> list[str]:
    """Read a relay that has both forms."""
    return from_path(relay) or from_query(relay)


def from_google_host(relay: SplitResult) -> list[str]:
    """Read a first label in which a dot is written as a hyphen, and a hyphen as two: my--site-com.translate.goog."""
    parameters = parse_qs(relay.query)
    # The start of a host that is too long for one label is moved to the query.
    label = "".join(parameters.get("_x_tr_hp", [])) + (relay.hostname or "").partition(".")[0]
    # A name in other alphabets is marked with "0-" in place of "xn--", and one that needed a prefix with "1-".
    encodings = "".join(parameters.get("_x_tr_enc", [])).split(",")
    is_punycode = "0" in encodings
    if "1" in encodings:
        label = label.removeprefix("1-")
    if is_punycode:
        label = label.removeprefix("0-")
    host = "-".join(part.replace("-", ".") for part in label.split("--"))
    return _if_address(f"{'xn--' if is_punycode else ''}{host}{relay.path}?{relay.query}")


def from_amp_cache(relay: SplitResult) -> list[str]:
    """Read an AMP cache, which gives the original in its path, /c/s/example.com/a, and its host in the first label."""
    return from_path(relay) or from_google_host(relay)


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


def from_library_host(relay: SplitResult) -> list[str]:
    """Read an original that comes before the proxy's own labels, with its dots kept or written as hyphens."""
    written = _FROM_PROXY_LABEL.sub("", relay.hostname or "")
    hosts = [written] if site_of(written) else _hosts_written_as(written.partition(".")[0])
    found = [address for host in hosts for address in _if_address(f"{host}{relay.path}?{relay.query}")]
    return found or from_query(relay)


def hidden(_: SplitResult) -> list[str]:
    """Read a relay whose addresses hold only a code, which says nothing of the original."""
    return []


def address_in_path(url: str) -> str:
    """Return the full web address that ends this one's path, as on a relay that is not named here, or else ""."""
    _, path = split_address(url)
    found = _ADDRESS_IN_PATH.search(path)
    return _SCHEME.sub(r"\1://", found[1]) if found else ""
