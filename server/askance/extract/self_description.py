"""Read what a page says about its story: its site's name, its section and labels, and its dates."""

import re
from collections import defaultdict
from typing import NamedTuple

from askance.extract.article import Page
from askance.extract.blocks import Block
from askance.extract.linked_data import article_node, strings
from askance.story_dates import StoryDates, dates_in_bylines, first_date

_SITE_NAME_TAGS = ("og:site_name", "application-name")
_SECTION_TAGS = ("article:section", "parsely-section")
_PUBLISHED_TAGS = (
    "article:published_time article:published datepublished parsely-pub-date pubdate publishdate dc.date.issued "
    "dc.date date"
).split()
_UPDATED_TAGS = ("article:modified_time", "article:modified", "datemodified", "og:updated_time")

_TITLE_SEPARATOR = re.compile(r" [|·•–—-] ")
_LONGEST_VALUE = 120  # characters
_MOST_VALUES = 10
_BLOCKS_ABOVE = 3
_BLOCKS_BELOW = 12
_MOST_WORDS_IN_A_BYLINE = 20
_MOST_LINKS_IN_A_BREADCRUMB = 3


class SelfDescription(NamedTuple):
    """What a page says about its story. Any page could say any of it."""

    site_names: list[str]
    labels: list[str]
    """Its sections, its schema.org types, and the short lines just above its headline."""
    bylines: list[str]
    """The short lines between its headline and its story."""
    dates: StoryDates


def _tidy(values: list[str]) -> list[str]:
    lines = (" ".join(value.split()) for value in values if len(value) <= _LONGEST_VALUE)
    return list(dict.fromkeys(line for line in lines if line and line.isprintable()))[:_MOST_VALUES]


def _meta_tags(page: Page) -> defaultdict[str, list[str]]:
    """Return the content of the page's `<meta>` tags, by their names in lower case."""
    tags = defaultdict(list)
    for meta in page.tree.iter("meta"):
        name = meta.get("property") or meta.get("name") or meta.get("itemprop") or ""
        tags[name.lower()].append(meta.get("content", "")[:_LONGEST_VALUE])
    return tags


def _is_in_a_menu(block: Block) -> bool:
    """Return whether a block is one of a row of links, such as "News, Opinion, Sport, Culture"."""
    element, outer = block.element, block.element.getparent()
    is_in_long_list = element.tag == "li" and outer is not None and len(outer) > _MOST_LINKS_IN_A_BREADCRUMB
    return is_in_long_list or next(element.iterancestors("nav", "aside"), None) is not None


def _around_headline(page: Page) -> tuple[list[Block], list[Block]]:
    """Return the short blocks just above the headline, and those between it and the story's first paragraph."""
    if page.headline is None:
        return [], []
    position = page.blocks.index(page.headline)
    above = page.blocks[max(position - _BLOCKS_ABOVE, 0) : position]
    below = page.blocks[position + 1 : position + 1 + _BLOCKS_BELOW]
    first_paragraph = next((block for block in page.body if block.words > _MOST_WORDS_IN_A_BYLINE), None)
    if first_paragraph in below:
        below = below[: below.index(first_paragraph)]

    def is_label(block: Block) -> bool:
        return block.words <= _MOST_WORDS_IN_A_BYLINE and not (block.is_prose or _is_in_a_menu(block))

    return list(filter(is_label, above)), list(filter(is_label, below))


def _site_names(page: Page, tags: defaultdict[str, list[str]], publishers: list[str]) -> list[str]:
    """A site that reprints a story may keep the original's publisher and title, so its stated name comes first."""
    stated = _tidy([name for tag in _SITE_NAME_TAGS for name in tags[tag]])
    if stated:
        return stated
    _, *after_headline = _TITLE_SEPARATOR.split(page.tree.findtext(".//title", ""))
    first = page.blocks[0] if page.blocks else None
    masthead = [first.text] if first and first.element.xpath("ancestor-or-self::header") else []
    return _tidy(after_headline[-1:]) or _tidy([*publishers, *masthead])


def _visible_dates(bylines: list[Block]) -> StoryDates:
    """Return the dates in the bylines. A `<time>` element's own date is read as if it ended its line."""
    lines = []
    for block in bylines:
        times = dict.fromkeys(node.element for node in block.nodes if node.element.tag == "time")
        lines.append(" ".join([block.text, *(time.get("datetime", "")[:_LONGEST_VALUE] for time in list(times)[:1])]))
    return dates_in_bylines(lines)


def describe(page: Page, source: str) -> SelfDescription:
    """Return what a page, whose HTML is `source`, says in its metadata and beside its headline."""
    tags, article = _meta_tags(page), article_node(source)
    above, below = _around_headline(page)

    sections = [*(name for tag in _SECTION_TAGS for name in tags[tag]), *strings(article, "articleSection")]
    kinds = [*strings(article, "@type"), *strings(article, "genre")]
    if "true" in tags["article:opinion"]:
        kinds.append("OpinionNewsArticle")
    labels = [*_tidy([block.text for block in above]), *_tidy(sections), *_tidy(kinds)]

    visible = _visible_dates(below)
    published = [*_tidy(strings(article, "datePublished")), *(day for tag in _PUBLISHED_TAGS for day in tags[tag])]
    updated = [*_tidy(strings(article, "dateModified")), *(day for tag in _UPDATED_TAGS for day in tags[tag])]
    dates = StoryDates(first_date(published) or visible.published, first_date(updated) or visible.updated)

    site_names = _site_names(page, tags, strings(article, "publisher"))
    return SelfDescription(site_names, labels, _tidy([block.text for block in below]), dates)
