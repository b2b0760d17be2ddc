"""Gather a site's articles for `askance site`, through its feed or its front page."""

import io
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.pool import ThreadPool
from typing import NamedTuple
from urllib.parse import urljoin

import feedparser

from askance.errors import AskanceError
from askance.evidence.ratings.address import with_scheme
from askance.inputs.decoding import decode_html
from askance.site import links
from askance.site.fetch import FetchError, Response
from askance.site.links import ARTICLES_WANTED, Link
from askance.site.sample import Sample
from askance.site.scope import SiteScope
from askance.site.visit import Visit

_REQUESTS_AT_ONCE = 4
_USUAL_FEED_NAMES = ("feed", "rss.xml")
_PAGE_TYPES = ("text/html", "application/xhtml+xml")


class Unread(NamedTuple):
    """A page that could not be had."""

    url: str
    reason: str


def _is_page(response: Response) -> bool:
    return "Content-Type" not in response.headers or response.headers.get_content_type() in _PAGE_TYPES


def _html_of(response: Response) -> str:
    return decode_html(response.content, response.headers["Content-Type"])


def _feed_links(response: Response) -> list[Link]:
    """Return the link of each entry of an RSS or Atom feed. Anything else has none."""
    # Given bytes, feedparser would try them as the name of a file.
    feed = feedparser.parse(io.BytesIO(response.content), sanitize_html=False, resolve_relative_uris=False)
    addresses = (links.absolute_address(entry.get("link", ""), response.url) for entry in feed.entries)
    return [Link(address, is_headline=True) for address in addresses if address]


def _first_feed(visit: Visit, addresses: list[str]) -> list[Link]:
    """Return the links of the first of these addresses that is a feed with entries."""
    for address in addresses:
        with suppress(FetchError):
            if found := _feed_links(visit.open(address)):
                return found
    return []


def _front_page_and_named(visit: Visit, scope: SiteScope, url: str) -> list[Response]:
    """Return the front page and the named page, or whichever can be had. Raise AskanceError if neither can."""
    responses, failure = [], None
    is_front_page = url == scope.front_page or f"{url}/" == urljoin(url, "/")
    for address in [url] if is_front_page else [scope.front_page, url]:
        try:
            responses.append(visit.open(address))
        except FetchError as error:
            failure = error
    if not responses:
        raise AskanceError("unreachable", f"Cannot read {url}: {failure}.")
    return responses


def find_articles(visit: Visit, scope: SiteScope, url: str) -> list[str]:
    """Return the addresses to try, from the site's feed and then its pages. `url` is any page or feed of the site.

    Raise AskanceError, "unreachable", if neither that nor the front page can be read.
    """
    url = with_scheme(url)
    responses = _front_page_and_named(visit, scope, links.absolute_address(url, url))
    in_feed: list[Link] = []
    on_pages: list[Link] = []
    feeds: list[str] = []
    for response in responses:
        if _is_page(response):
            page = _html_of(response)
            on_pages += links.page_links(page, response.url)
            feeds += filter(scope.contains, links.feed_addresses(page, response.url)[:1])
        else:
            in_feed += _feed_links(response)

    passed_over = [response.url for response in responses]
    if not feeds and len(links.pick_articles(on_pages, scope, passed_over)) < ARTICLES_WANTED:
        feeds = [urljoin(scope.front_page, name) for name in _USUAL_FEED_NAMES]
    in_feed = in_feed or _first_feed(visit, list(dict.fromkeys(feeds)))
    return links.pick_articles([*in_feed, *on_pages], scope, passed_over)


def gather(sample: Sample, scope: SiteScope, url: str, on_progress: Callable[[], None]) -> list[Unread]:
    """Add the site's articles to `sample` until enough count, or none is left. Return the pages that failed.

    `on_progress` is called after each page. Raise as `find_articles` does.
    """
    visit = Visit(scope)
    waiting = find_articles(visit, scope, url)
    unread = []
    with ThreadPool(_REQUESTS_AT_ONCE) as pool:  # unlike an executor's, its threads do not hold up Ctrl+C
        while waiting and (missing := ARTICLES_WANTED - len(sample.counted)):
            requests = [(address, pool.apply_async(visit.open, [address])) for address in waiting[:missing]]
            del waiting[:missing]
            for address, request in requests:
                try:
                    response = request.get()
                    if not _is_page(response):
                        raise FetchError("it is not a web page")
                    sample.add_page(_html_of(response), response.url)
                except (FetchError, AskanceError) as error:
                    unread.append(Unread(address, str(error).removesuffix(".")))
                on_progress()
    return unread
