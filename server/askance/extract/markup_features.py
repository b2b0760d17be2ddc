"""The gate's features that come from a page's markup and address, and not from its text."""

import math
import re
from urllib.parse import urlsplit

from lxml import html

from askance.extract.article import Page
from askance.language import pages as english

Features = dict[str, float]

MARKUP_WORD = "markup:"
"""The prefix of a feature for one word in the tags, classes and ids around the body."""

_WORD = re.compile(r"[a-z]+")
_NEWS_PATH = re.compile(english.NEWS_PATH)
_OTHER_PATH = re.compile(english.OTHER_PATH)
_STORY_NUMBER = re.compile(r"\d{5}")
_MARKUP = {
    "forum": ("forum", "thread", "topic-", "reply", "postbit", "message-"),
    "shop": ("product", "price", "cart"),
    "byline": ("author", "byline"),
    "date": ("publish", "timestamp", "date"),
    "article": ("article", "story", "entry-content", "post-content"),
    "docs": ("docs", "toc ", "highlight"),
}
_LOOPBACK = (None, "localhost", "127.0.0.1", "::1")

_SAMPLED_BLOCKS = 200
_WORDS_IN_A_SHORT_SLUG = 3
_TIMES_ON_ONE_STORY = 3
_ENOUGH_SLUG_WORDS = 8
_CEILING = 50


def markup_features(page: Page) -> Features:
    """Return counts of telling elements and class names, and a feature for each word in the markup around the body."""
    around_body: set[html.HtmlElement] = set()
    for block in page.body[:_SAMPLED_BLOCKS]:
        element: html.HtmlElement | None = block.element
        while element is not None and element not in around_body:
            around_body.add(element)
            element = element.getparent()
    attributes = [element.get(name, "") for element in around_body for name in ("class", "id", "itemtype")]
    tags = [str(element.tag) for element in around_body]
    names_around = " ".join([*attributes, ""]).lower()
    names_anywhere = " ".join(page.tree.xpath("//body//@class", smart_strings=False)).lower()

    features: Features = {
        "in_article": "article" in tags,
        "inputs": damped(page.tree.xpath("count(//input)")),
        "code": damped(page.tree.xpath("count(//pre) + count(//code)")),
        "times": damped(page.tree.xpath("count(//time)") - _TIMES_ON_ONE_STORY),
    }
    for kind, names in _MARKUP.items():
        features[f"{kind}_around"] = any(name in names_around for name in names)
        features[f"{kind}_anywhere"] = damped(sum(map(names_anywhere.count, names)))
    markup_words = sorted({*tags, *_WORD.findall(names_around)})
    # The words together have a length of 1, however many there are.
    return features | {MARKUP_WORD + word: len(markup_words) ** -0.5 for word in markup_words}


def damped(count: float) -> float:
    """Return a count on a logarithmic scale that starts at 0 and has a ceiling."""
    return math.log1p(min(max(count, 0), _CEILING))


def metadata_features(tree: html.HtmlElement) -> Features:
    """Return whether the page's Open Graph tags call it an article, and give it a date."""
    metadata = {meta.get("property") or meta.get("name"): meta.get("content", "") for meta in tree.iter("meta")}
    stated_type = metadata.get("og:type")
    says_article = stated_type is not None and stated_type.lower() == "article"
    return {
        "says_article": says_article,
        "says_other": stated_type is not None and not says_article,
        "says_published": "article:published_time" in metadata,
    }


def address_features(url: str) -> Features:
    """Return the features of an address. There are none for a malformed one, or for a page on this machine."""
    try:
        parts = urlsplit(url.lower())
    except ValueError:
        return {}
    if parts.hostname in _LOOPBACK:
        return {}
    slug_words = max(len(_WORD.findall(segment)) for segment in parts.path.split("/"))
    is_short = slug_words <= _WORDS_IN_A_SHORT_SLUG
    return {
        "home_page": not parts.path.strip("/") and not parts.query,
        "long_slug": 0 if is_short else min(slug_words, _ENOUGH_SLUG_WORDS) / _ENOUGH_SLUG_WORDS,
        "short_slug": is_short and not _STORY_NUMBER.search(url),
        "news_path": bool(_NEWS_PATH.search(parts.path)),
        "other_path": bool(_OTHER_PATH.search(parts.netloc + parts.path)),
    }
