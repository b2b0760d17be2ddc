"""Ask trafilatura which blocks are a page's main text."""

import re
from collections.abc import Sequence
from copy import deepcopy

import trafilatura
from lxml import etree, html
from trafilatura.utils import line_processing, trim

from askance.extract.blocks import Block

_DELIMITER = "\ufdd0"  # Unicode reserves it for use inside programs
_LABEL = re.compile(f"{_DELIMITER}([0-9]{{1,7}}){_DELIMITER}")


def find_main_text(region: html.HtmlElement, blocks: Sequence[Block]) -> set[Block]:
    """Return those of a region's blocks that trafilatura takes for the main text.

    trafilatura returns text without its place, so each block's index is written into the region's text, and
    looked for in what comes back. The blocks themselves are unchanged.
    """
    for index, block in enumerate(blocks):
        node = max(block.nodes, key=lambda node: len(node.text.strip()))
        setattr(node.element, node.side, f"{node.text.rstrip()}{_DELIMITER}{index}{_DELIMITER} ")
    found = trafilatura.bare_extraction(_as_page(region), fast=True, include_comments=False)
    _forget_text()
    if not isinstance(found, trafilatura.settings.Document):
        return set()
    indexes = {int(index) for index in _LABEL.findall("".join(found.body.itertext()))}
    return {block for index, block in enumerate(blocks) if index in indexes}


def _as_page(region: html.HtmlElement) -> html.HtmlElement:
    """Return a whole page that holds only this region, and no comments."""
    if region.getparent() is None:
        page = region
    else:
        page = html.Element("html")
        etree.SubElement(page, "body").append(deepcopy(region))
    etree.strip_tags(page, etree.Comment)
    return page


def _forget_text() -> None:
    """Empty the two caches in which trafilatura would keep the page's text.

    Its public `reset_caches` also runs a full garbage collection. That takes 14 ms, as long as reading a page does.
    """
    trim.cache_clear()
    line_processing.cache_clear()
