"""Read what a page says about itself: its titles, its writers, and the address of its original."""

import re
from urllib.parse import urlsplit

from lxml import etree, html

LONGEST_TITLE = 400  # characters

_SHARING_TITLES = etree.XPath("//meta[@property='og:title' or @name='og:title' or @name='twitter:title']/@content")
_MOST_SHARING_TITLES = 3
_AUTHORS = etree.XPath("//meta[@property='author' or @name='author']/@content")
_MOST_AUTHORS = 5
_SHARING_ADDRESSES = etree.XPath("//meta[@property='og:url' or @name='og:url']/@content")
# Chrome, Edge and Internet Explorer write this comment above a page that they save. The digits are the length.
_SAVED_FROM = re.compile(r"<!--\s*saved from url=\(\d{4}\)(\S+?)\s*-->")
_SAVED_FROM_WITHIN = 5000  # characters
_LONGEST_ADDRESS = 2048


def stated_titles(tree: html.HtmlElement) -> list[str]:
    """Return the titles in the page's metadata. The first is the least likely to name the site."""
    written = [*_SHARING_TITLES(tree)[:_MOST_SHARING_TITLES], tree.findtext(".//title", "")]
    titles = (" ".join(title.split())[:LONGEST_TITLE] for title in written)
    return [title for title in titles if title]


def stated_authors(tree: html.HtmlElement) -> list[str]:
    """Return the writers' names in the page's metadata."""
    return [" ".join(name.split()) for name in _AUTHORS(tree)[:_MOST_AUTHORS]]


def canonical_url(tree: html.HtmlElement, source: str) -> str:
    """Return the address that a page gives for its original, or "" if it gives no whole http or https address.

    That is its canonical link, or else its `og:url`, or else the address that a browser saved it from.
    """
    links = [link.get("href", "") for link in tree.iter("link") if "canonical" in link.get("rel", "").lower().split()]
    saved_from = _SAVED_FROM.findall(source[:_SAVED_FROM_WITHIN])
    written = (address.strip() for address in (*links, *_SHARING_ADDRESSES(tree), *saved_from))
    addresses = (f"https:{address}" if address.startswith("//") else address for address in written)
    return next(filter(_is_web_address, addresses), "")


def _is_web_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    is_one_line = len(address) <= _LONGEST_ADDRESS and address.isprintable()
    return is_one_line and parts.scheme in ("http", "https") and bool(parts.hostname)
