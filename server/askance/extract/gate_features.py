"""Measure a page for the gate. Each feature is alike for a whole saved page and for the extension's skeleton of it."""

import math
import re
from collections import Counter
from itertools import groupby
from operator import attrgetter
from urllib.parse import urlsplit

from lxml import html

from askance.extract.article import Page
from askance.extract.blocks import HEADINGS, count_words
from askance.extract.listings import share_of_summaries
from askance.extract.notes import names_in_bylines
from askance.language import pages as english

Features = dict[str, float]

BRIEF = "brief"
"""The feature of a page whose body is a sentence or two."""
MOST_WORDS_IN_A_BRIEF = 50
MARKUP_WORD = "markup:"
"""The prefix of a feature for one word in the tags, classes and ids around the body."""

_NEWS_PATH = re.compile(english.NEWS_PATH)
_OTHER_PATH = re.compile(english.OTHER_PATH)
_TEACHING_TITLE = re.compile(english.TEACHING_TITLE)
_TOKEN = re.compile(r"[a-z]+|[=$£€]")
_WORD_LISTS = {
    "reporting": english.REPORTING_WORDS,
    "selling": english.SELLING_WORDS,
    "first_person": english.FIRST_PERSON_WORDS,
    "shopping": english.SHOPPING_WORDS,
    "days": english.DAY_WORDS,
}
_LABEL_LISTS = {
    "forum_labels": english.FORUM_LABELS,
    "selling_labels": english.SELLING_LABELS,
    "article_labels": english.ARTICLE_LABELS,
}
_MARKUP = {
    "forum": ("forum", "thread", "topic-", "reply", "postbit", "message-"),
    "shop": ("product", "price", "cart"),
    "byline": ("author", "byline"),
    "date": ("publish", "timestamp", "date"),
    "article": ("article", "story", "entry-content", "post-content"),
    "docs": ("docs", "toc ", "highlight"),
}
_LOOPBACK = (None, "localhost", "127.0.0.1", "::1")
_STORY_NUMBER = re.compile(r"\d{5}")
_NUMBER = re.compile(r"\d+")
_DATE = re.compile(r"\b20\d\d\b|\d:\d\d")

_WORDS_IN_A_LONG_PARAGRAPH = 20
_WORDS_IN_A_SHORT_SLUG = 3
_SAMPLED_CHARACTERS = 20_000
_SAMPLED_BLOCKS = 200
_SMOOTHING_WORDS = 20
_BLOCKS_AROUND_THE_HEADLINE = 8
_BLOCKS_BEFORE_THE_BODY = 8
_BLOCKS_AFTER_THE_BODY = 15
_WORDS_IN_A_LABEL = 8
_FEWEST_REPEATS = 3

# Past these, more says nothing more.
_ENOUGH_PROSE_WORDS = 600
_ENOUGH_WORDS = 2000
_ENOUGH_SLUG_WORDS = 8
_ENOUGH_HEADLINE_WORDS = 10
_ENOUGH_ELEMENTS = 50
_TIMES_ON_ONE_STORY = 3


def page_features(page: Page, url: str) -> Features:
    """Return a page's features by name. `url` may be empty or malformed. A feature that is left out counts as 0."""
    return {
        **_body_features(page),
        **_surrounding_features(page),
        **_headline_features(page),
        **_wording_features(page),
        **_markup_features(page),
        **_metadata_features(page.tree),
        **_address_features(url),
    }


def _body_features(page: Page) -> Features:
    """An article is long paragraphs in one container, and much of its page. A front page is links and summaries."""
    body = page.body
    words = count_words(body) + 1
    paragraphs = [block for block in body if block.words >= _WORDS_IN_A_LONG_PARAGRAPH and block.tag != "li"]
    prose_words = count_words(paragraphs)
    words_by_container: Counter[object] = Counter()
    for block in body:
        words_by_container[block.element.getparent()] += block.words
    linked_headlines = sum(block.is_linked_headline for block in page.blocks)
    page_prose_words = count_words(block for block in page.blocks if block.is_prose)
    return {
        BRIEF: words <= MOST_WORDS_IN_A_BRIEF,
        "prose_words": math.log1p(min(prose_words, _ENOUGH_PROSE_WORDS) / _WORDS_IN_A_LONG_PARAGRAPH),
        "prose_share": prose_words / words,
        "block_length": math.log1p(words / (len(body) + 1)),
        "one_container": max(words_by_container.values(), default=0) / words,
        "page_share": math.sqrt(words / (count_words(page.blocks) + 1)),
        "page_prose_share": math.sqrt(min(words / (page_prose_words + 1), 1)),
        "headings": math.sqrt(sum(block.tag in HEADINGS for block in body) / (len(body) + 1)),
        "teasers": math.log1p(linked_headlines / (len(paragraphs) + 1)),
        "summaries": share_of_summaries(page),
        "length": math.log1p(min(words, _ENOUGH_WORDS) / MOST_WORDS_IN_A_BRIEF),
        "paragraph_tags": count_words(block for block in body if block.tag == "p") / words,
        "bare": len(page.blocks) <= 2 * (len(body) + 1),
    }


def _surrounding_features(page: Page) -> Features:
    """Between a forum's posts, or a shop's products, come the same labels and a date each time."""
    if not page.body:
        return {}
    first, last = page.blocks.index(page.body[0]), page.blocks.index(page.body[-1])
    top = min(page.blocks.index(page.headline), first) if page.headline else first
    nearby = page.blocks[max(top - _BLOCKS_BEFORE_THE_BODY, 0) : last + _BLOCKS_AFTER_THE_BODY]
    short_texts = [block.text for block in nearby if block.words <= _WORDS_IN_A_LABEL]
    labels = Counter(_NUMBER.sub("0", text) for text in short_texts)
    runs_of_prose = [count_words(run) for is_prose, run in groupby(nearby, attrgetter("is_prose")) if is_prose]
    label_tokens = _TOKEN.findall(" ".join(short_texts).lower())
    return {
        **{name: _damped(sum(token in words for token in label_tokens)) for name, words in _LABEL_LISTS.items()},
        "repeated_labels": math.log1p(sum(count for count in labels.values() if count >= _FEWEST_REPEATS)),
        "dates": math.log1p(sum(_DATE.search(text) is not None for text in short_texts)),
        "nearby_share": count_words(page.body) / (count_words(nearby) + 1),
        "longest_run": math.log1p(max(runs_of_prose, default=0) / _WORDS_IN_A_LONG_PARAGRAPH),
        "blocks_to_body": math.log1p(first - top),
    }


def _headline_features(page: Page) -> Features:
    features: Features = {
        "headline_words": min(len(page.title.split()), _ENOUGH_HEADLINE_WORDS),
        "teaching_title": bool(_TEACHING_TITLE.search(f"{page.title} {page.stated_title}".lower())),
    }
    if page.headline:
        index = page.blocks.index(page.headline)
        around = page.blocks[max(index - 2, 0) : index + _BLOCKS_AROUND_THE_HEADLINE]
        features["headline_shown"] = True
        features["headline_is_h1"] = page.headline.tag == "h1"
        features["headline_signed"] = bool(names_in_bylines(around))
        features["headline_dated"] = any(not block.is_prose and _DATE.search(block.text) for block in around)
    return features


def _wording_features(page: Page) -> Features:
    tokens = Counter(_TOKEN.findall(page.text[:_SAMPLED_CHARACTERS].lower()))
    total = tokens.total() + _SMOOTHING_WORDS

    def share(words: frozenset[str]) -> float:
        return sum(tokens[word] for word in words) / total

    features = {name: math.sqrt(share(words)) for name, words in _WORD_LISTS.items()}
    # With no square root, since a news story has a few of these words, and only many of them tell.
    features["teaching"] = share(english.TEACHING_WORDS)
    return features


def _markup_features(page: Page) -> Features:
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
        "inputs": _damped(page.tree.xpath("count(//input)")),
        "code": _damped(page.tree.xpath("count(//pre) + count(//code)")),
        "times": _damped(page.tree.xpath("count(//time)") - _TIMES_ON_ONE_STORY),
    }
    for kind, names in _MARKUP.items():
        features[f"{kind}_around"] = any(name in names_around for name in names)
        features[f"{kind}_anywhere"] = _damped(sum(map(names_anywhere.count, names)))
    markup_words = sorted({*tags, *_TOKEN.findall(names_around)})
    # The words together have a length of 1, however many there are.
    return features | {MARKUP_WORD + word: len(markup_words) ** -0.5 for word in markup_words}


def _damped(count: float) -> float:
    return math.log1p(min(max(count, 0), _ENOUGH_ELEMENTS))


def _metadata_features(tree: html.HtmlElement) -> Features:
    metadata = {meta.get("property") or meta.get("name"): meta.get("content", "") for meta in tree.iter("meta")}
    stated_type = metadata.get("og:type")
    says_article = stated_type is not None and stated_type.lower() == "article"
    return {
        "says_article": says_article,
        "says_other": stated_type is not None and not says_article,
        "says_published": "article:published_time" in metadata,
    }


def _address_features(url: str) -> Features:
    """There are none for a page with no address, or one served from this machine, whose path says nothing."""
    try:
        parts = urlsplit(url.lower())
    except ValueError:
        return {}
    if parts.hostname in _LOOPBACK:
        return {}
    slug_words = max(len(_TOKEN.findall(segment)) for segment in parts.path.split("/"))
    is_short = slug_words <= _WORDS_IN_A_SHORT_SLUG
    return {
        "home_page": not parts.path.strip("/") and not parts.query,
        "long_slug": 0 if is_short else min(slug_words, _ENOUGH_SLUG_WORDS) / _ENOUGH_SLUG_WORDS,
        "short_slug": is_short and not _STORY_NUMBER.search(url),
        "news_path": bool(_NEWS_PATH.search(parts.path)),
        "other_path": bool(_OTHER_PATH.search(parts.netloc + parts.path)),
    }
