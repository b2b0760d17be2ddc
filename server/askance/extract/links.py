"""Find the links in a page's story."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from lxml import html

from askance.extract.article import Page
from askance.extract.blocks import BLOCK_SEPARATOR, Block, TextNode
from askance.limits import MAX_LINKS
from askance.reply import Link

_ADDRESS = re.compile(
    r"(https?:)?//(?:[^/@\s]{0,200}@)?(?P<host>[^/?#\s]{1,260})(?P<path>[^?#\s]{0,300})", re.IGNORECASE
)


def _link_around(node: TextNode) -> html.HtmlElement | None:
    if not node.linked:
        return None
    if node.side == "text" and node.element.tag == "a":
        return node.element
    return next(node.element.iterancestors("a"), None)


def _anchors(block: Block) -> Iterator[tuple[html.HtmlElement, int, int]]:
    """Yield each `<a>` in a block, with the start and the end of its words in the block's text."""
    position = 0
    for anchor, nodes in groupby(block.nodes, key=_link_around):
        words = " ".join("".join(node.text for node in nodes).split())
        start = block.text.index(words, position)
        position = start + len(words)
        if anchor is not None and words:
            yield anchor, start, position


def _links(page: Page, own_hosts: set[str]) -> Iterator[Link]:
    block_start = 0
    for block in page.body:
        for anchor, start, end in _anchors(block) if block.linked_share else ():
            address = _ADDRESS.match(anchor.get("href", "").strip())
            if address and address["host"].lower() not in own_hosts:
                yield {
                    "field": "text",
                    "start": block_start + start,
                    "end": block_start + end,
                    "text": block.text[start:end],
                    "url": f"{address[1] or 'https:'}//{address['host']}{address['path']}",
                }
        block_start += len(block.text) + len(BLOCK_SEPARATOR)


def story_links(page: Page, url: str) -> list[Link]:
    """Return the first links in the story that lead to another host than that of `url` or of its canonical address."""
    own = (_ADDRESS.match(address) for address in (url, page.canonical_url))
    return list(islice(_links(page, {address["host"].lower() for address in own if address}), MAX_LINKS))
