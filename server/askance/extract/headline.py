"""Find the block that shows the article's headline."""

import re
from collections.abc import Sequence

from lxml import etree, html

from askance.extract.blocks import Block

_SHARING_TITLES = etree.XPath("//meta[@property='og:title' or @name='og:title' or @name='twitter:title']/@content")
_WORD = re.compile(r"\w+")
_LONGEST = 400


def stated_titles(tree: html.HtmlElement) -> list[str]:
    """Return the titles in the page's metadata. The first is the least likely to name the site."""
    titles = (
        " ".join(title.split())[:_LONGEST] for title in (*_SHARING_TITLES(tree)[:3], tree.findtext(".//title", ""))
    )
    return [title for title in titles if title]


def find_headline(blocks: Sequence[Block], body: Sequence[Block], titles: Sequence[str]) -> Block | None:
    """Return the block before the body's middle that best matches the stated titles. An `<h1>` has a head start."""
    stated = [set(_WORD.findall(title.lower())) for title in titles]
    middle = body[len(body) // 2] if body else None
    best, best_score = None, 0.55
    for block in blocks:
        if block is middle and best:
            break
        outer = block.parent.getparent()
        tag = "h1" if outer is not None and outer.tag == "h1" else block.tag
        words = set(_WORD.findall(block.text.lower())) if len(block.text) <= _LONGEST else set()
        if len(words) >= 2:
            overlap = max((len(words & title) / len(words | title) for title in stated), default=0)
            score = overlap + {"h1": 0.6 if len(words) > 3 else 0.2, "h2": 0.15}.get(tag, 0) - 0.1 * block.linked_share
            if score > best_score:
                best, best_score = block, score
    return best
