"""Pick the links that are likeliest to lead to a site's articles. Nothing is fetched."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl, urljoin, urlsplit

from lxml import etree, html
from w3lib.url import safe_url_string

from askance.evidence.ratings.address import LONGEST_ADDRESS, host_of
from askance.extract.parsing import parse
from askance.language import sites
from askance.site.scope import SiteScope

ARTICLES_WANTED = 8
MOST_PAGES_OPENED = 12
"""A page that gives no article is made up for with another, up to this many in all."""

_MOST_LINKS_READ = 3000
_FEWEST_HEADLINE_WORDS = 4
_FEWEST_SLUG_WORDS = 4
_NAVIGATION_TAGS = ("nav", "footer", "menu")
_DATE_OR_ID = re.compile(r"/20\d\d/\d\d?/.*[a-z]|\d{5}")
_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|svg|pdf|zip|gz|exe|dmg|apk|mp[34]|docx?|xlsx?|xml|rss|json|css|js)$")
_TRACKING_PARAMETER = re.compile(r"(?:utm_\w+|fbclid|gclid|ref|source)=")
_FEED_ADDRESSES = etree.XPath(
    "//link[@rel='alternate'][@type='application/rss+xml' or @type='application/atom+xml']/@href"
)


class Link(NamedTuple):
    """An absolute address that a page or a feed gives."""

    url: str
    is_headline: bool
    """Whether its text could be a story's headline."""


def absolute_address(address: str, base: str) -> str:
    """Return `address` as it is requested from the page at `base`, or an empty string if it is malformed.

    It loses its fragment and its tracking parameters.
    """
    try:
        parts = urlsplit(safe_url_string(urljoin(base, address.strip().replace("\\", "/"))))
    except ValueError:
        return ""
    query = "&".join(field for field in parts.query.split("&") if not _TRACKING_PARAMETER.match(field))
    url = parts._replace(query=query, fragment="").geturl()
    return url if parts.scheme in ("http", "https") and len(url) <= LONGEST_ADDRESS else ""


def _on_origin_of(page_url: str, url: str) -> str:
    """Return `url` with the page's own scheme and www, where it differs from the page's origin in those alone."""
    page, link = urlsplit(page_url), urlsplit(url)
    is_same_host = page.netloc.removeprefix("www.") == link.netloc.removeprefix("www.")
    return link._replace(scheme=page.scheme, netloc=page.netloc).geturl() if is_same_host else url


def _base_address(tree: html.HtmlElement, url: str) -> str:
    base = tree.find(".//base[@href]")
    return url if base is None else absolute_address(base.get("href", ""), url) or url


def page_links(page: str, url: str) -> list[Link]:
    """Return the links in the HTML of the page at `url`, in order, but for those in its menus and its footer.

    Raise AskanceError, "too_large", for a page with too many elements.
    """
    tree = parse(page)
    base = _base_address(tree, url)
    etree.strip_elements(tree, *_NAVIGATION_TAGS, with_tail=False)
    links = []
    for anchor in tree.findall(".//a[@href]")[:_MOST_LINKS_READ]:
        if address := absolute_address(anchor.get("href", ""), base):
            words = " ".join(anchor.itertext()).split()
            links.append(Link(_on_origin_of(url, address), len(words) >= _FEWEST_HEADLINE_WORDS))
    return links


def feed_addresses(page: str, url: str) -> list[str]:
    """Return the address of each RSS or Atom feed that the page at `url` names. Raise as `page_links` does."""
    tree = parse(page)
    base = _base_address(tree, url)
    return [absolute_address(address, base) for address in _FEED_ADDRESSES(tree)]


def _has_slug(path: str) -> bool:
    """Return whether part of a path is a headline's words, joined by hyphens."""
    return any(len(re.split("[-_]", segment)) >= _FEWEST_SLUG_WORDS for segment in path.split("/"))


def _may_be_story(url: str) -> bool:
    """Return whether an address is worth opening: it is no file, no list of stories, and sets nothing going."""
    parts = urlsplit(url.lower())
    segments = [segment.partition(".")[0] for segment in parts.path.split("/")]
    query_names = [name for name, _ in parse_qsl(parts.query, keep_blank_values=True)]
    if _FILE.search(parts.path) or any(re.fullmatch(sites.ACTION, name) for name in (*segments, *query_names)):
        return False
    return _has_slug(parts.path) or not any(re.fullmatch(sites.LISTING_OR_NOTICE, segment) for segment in segments)


def _signs_of_story(link: Link) -> int:
    """Count the two signs that a link leads to a story: its text, and its address."""
    path = urlsplit(link.url).path
    return link.is_headline + bool(_has_slug(path) or _DATE_OR_ID.search(path))


def _page_identity(url: str) -> tuple[str, str, str]:
    """Return what is the same in all the usual ways to write one page's address."""
    parts = urlsplit(url)
    return host_of(url), parts.path.rstrip("/").removesuffix("/amp"), parts.query


def _without_repeats(urls: Iterable[str], already_seen: Iterable[str]) -> Iterator[str]:
    seen = set(map(_page_identity, already_seen))
    for url in urls:
        if (identity := _page_identity(url)) not in seen:
            seen.add(identity)
            yield url


def pick_articles(links: Iterable[Link], scope: SiteScope, passed_over: Iterable[str] = ()) -> list[str]:
    """Return the addresses on the site that may be articles, each once, likeliest first and otherwise in order.

    There are at most MOST_PAGES_OPENED. The front page and the pages in `passed_over` are never among them.
    """
    likeliest_first = (link.url for link in sorted(links, key=_signs_of_story, reverse=True))
    picked: list[str] = []
    for url in _without_repeats(likeliest_first, (scope.front_page, *passed_over)):
        if _may_be_story(url) and scope.contains(url):
            picked.append(url)
        if len(picked) == MOST_PAGES_OPENED:
            break
    return picked
