"""Measure a page for the gate. Each feature is alike for a whole saved page and for the extension's skeleton of it."""

import math
import re
from collections import Counter
from itertools import groupby
from operator import attrgetter

from askance.extract.article import Page
from askance.extract.blocks import HEADINGS, count_words
from askance.extract.listings import share_of_summaries
from askance.extract.markup_features import Features, address_features, damped, markup_features, metadata_features
from askance.extract.notes import names_in_bylines
from askance.language import pages as english

BRIEF = "brief"
"""The feature of a page whose body is a sentence or two."""
MOST_WORDS_IN_A_BRIEF = 50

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
_NUMBER = re.compile(r"\d+")
_DATE = re.compile(r"\b20\d\d\b|\d:\d\d")

_WORDS_IN_A_LONG_PARAGRAPH = 20
_SAMPLED_CHARACTERS = 20_000
_SMOOTHING_WORDS = 20
_BLOCKS_AROUND_THE_HEADLINE = 8
_BLOCKS_BEFORE_THE_BODY = 8
_BLOCKS_AFTER_THE_BODY = 15
_WORDS_IN_A_LABEL = 8
_FEWEST_REPEATS = 3

# Past these, more says nothing more.
_ENOUGH_PROSE_WORDS = 600
_ENOUGH_WORDS = 2000
_ENOUGH_HEADLINE_WORDS = 10


def page_features(page: Page, url: str) -> Features:
    """Return a page's features by name. `url` may be empty or malformed. A feature that is left out counts as 0."""
    return {
        **_body_features(page),
        **_surrounding_features(page),
        **_headline_features(page),
        **_wording_features(page),
        **markup_features(page),
        **metadata_features(page.tree),
        **address_features(url),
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
        **{name: damped(sum(token in words for token in label_tokens)) for name, words in _LABEL_LISTS.items()},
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
