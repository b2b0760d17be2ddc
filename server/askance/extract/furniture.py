"""Recognise a page's furniture by its markup: captions, comments, sidebars, biographies, sign-up boxes and so on."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from itertools import islice

from lxml import html

from askance.extract.blocks import Block, blocks_inside, count_words

_FURNITURE_TAGS = frozenset({"aside", "nav", "footer", "figcaption", "button", "label", "dialog"})
_COLUMN_TAGS = ("aside", "nav", "footer")
_FURNITURE_ROLES = frozenset({"complementary", "contentinfo", "navigation", "dialog", "alertdialog"})
_FURNITURE_NAME = re.compile(
    r"caption|credit|author|byline|contributor|(?<![a-z])bio(?:graphy)?(?![a-z])|newsletter|sign-?up|subscribe(?!r)|"
    r"donat|appeal|fundrais|promo(?!t)|related|recirc|recommend|read-?(?:more|next)|more-(?:stories|from|on)|"
    r"most-?(?:read|popular)|trending|latest|comment(?!ary|isfree)|disqus|cookie|consent|sidebar|footer|"
    r"disclaimer|disclosure|copyright|print-|sponsor|advert|outbrain|taboola|(?<![a-z0-9])(?:cta|ads?)(?![a-z0-9])"
)
# Such a class describes the page's layout or the story's subject, as "has-sidebar" and "tag-cookies" do.
_DESCRIBING_CLASS = re.compile(r"^(?:tag|category|topic)-|(?<![a-z])(?:has|with|without|no|and)[-_]|[:\[]")
_BODY_NAME = re.compile(r"(?:article|story|entry|post)[-_]{0,2}(?:body|content|text)(?![\w-])")
_STANDFIRST_NAME = re.compile(
    r"stand-?first|sub-?(?:head|title|line)|(?<![a-z])de(?:k|ck)(?![a-z])|excerpt|(?<![a-z])(?:header|hero)(?![a-z])"
)
_MORE_WORDS_THAN_A_BOX = 200
_MOST_MISNAMED_LEVELS = 5
_DEPTH_OF_A_HEADER = 8


def _markup_names(element: html.HtmlElement) -> str:
    """Return an element's classes, id and `itemprop`, in lower case."""
    return f"{element.get('class', '')} {element.get('id', '')} {element.get('itemprop', '')}".lower()


def is_named_as_body(element: html.HtmlElement) -> bool:
    """Return whether an element's markup says that it holds an article's body."""
    return _BODY_NAME.search(_markup_names(element)) is not None


def is_standfirst(block: Block) -> bool:
    """Return whether a block is set as a summary: in a story's header, or on a card for another story."""
    for element in (block.element, *islice(block.element.iterancestors(), _DEPTH_OF_A_HEADER)):
        if is_named_as_body(element) or element.tag in ("article", "main", "body"):
            return False
        if element.tag == "header" or _STANDFIRST_NAME.search(_markup_names(element)):
            return True
    return False


def unmask_story_column(headline: Block, following: Sequence[Block]) -> None:
    """Turn an `<aside>` or the like into a `<div>`, if it is the column that holds the story.

    It is if it holds the headline, or else the first of the `following` paragraphs and most of their words.
    """
    columns = list(headline.element.iterancestors(*_COLUMN_TAGS))
    prose = [block for block in following if block.is_prose]
    first = next((block for block in prose if not is_standfirst(block)), None)
    aside = next(first.element.iterancestors("aside"), None) if first else None
    if aside is not None and 2 * count_words(blocks_inside(aside, prose)) > count_words(prose):
        columns.append(aside)
    for column in columns:
        column.tag = "div"


def find_furniture(blocks: Sequence[Block], headline: Block | None, main_text: Container[Block]) -> set[Block]:
    """Return the blocks that lie in an element whose tag, role or name marks it as furniture.

    Sites misname their columns, and leave boxes unclosed. So an element is not furniture if it holds the headline,
    or more paragraphs of `main_text` than a box would.
    """
    cleared = set(headline.element.iterancestors()) if headline else set()
    by_element = _by_outermost_furniture(blocks, cleared)
    for _ in range(_MOST_MISNAMED_LEVELS):
        misnamed = [element for element, inside in by_element.items() if _holds_a_story(inside, main_text)]
        if not misnamed:
            break
        cleared.update(misnamed)
        by_element = _by_outermost_furniture(blocks, cleared)
    return {block for inside in by_element.values() for block in inside}


def _by_outermost_furniture(
    blocks: Sequence[Block], cleared: set[html.HtmlElement]
) -> dict[html.HtmlElement, list[Block]]:
    """Return the blocks in each outermost piece of furniture. Nothing around a `cleared` element counts as one."""
    # Remembering the answer for each element visits it once, however deep the tree is.
    outermost: dict[html.HtmlElement | None, html.HtmlElement | None] = dict.fromkeys([None, *cleared])
    by_element = defaultdict(list)
    for block in blocks:
        unvisited = []
        element: html.HtmlElement | None = block.element
        while element is not None and element not in outermost:
            unvisited.append(element)
            element = element.getparent()
        furniture = outermost[element]
        for inner in reversed(unvisited):
            if furniture is None and _is_furniture(inner):
                furniture = inner
            outermost[inner] = furniture
        if furniture is not None:
            by_element[furniture].append(block)
    return by_element


def _holds_a_story(blocks: Sequence[Block], main_text: Container[Block]) -> bool:
    paragraphs = (block for block in blocks if block in main_text and block.is_prose)
    return count_words(paragraphs) > _MORE_WORDS_THAN_A_BOX


def _is_furniture(element: html.HtmlElement) -> bool:
    if element.tag in _FURNITURE_TAGS or element.get("role") in _FURNITURE_ROLES:
        return True
    if element.tag in ("html", "body", "main"):
        return False
    names = _markup_names(element)
    if not _FURNITURE_NAME.search(names) or _BODY_NAME.search(names) or "hentry" in names:
        return False
    return any(_FURNITURE_NAME.search(name) and not _DESCRIBING_CLASS.search(name) for name in names.split())
