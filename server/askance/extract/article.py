"""Pick a page's article, and build its text from the page's own characters."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import trafilatura
from lxml import etree, html
from trafilatura.utils import line_processing, trim

from askance.extract.blocks import Block, find_blocks, parse
from askance.extract.headline import find_headline, stated_titles
from askance.extract.shapes import drop_cookie_walls, join_live_posts, paywall_prompts

_LABEL = re.compile("\ufdd0([0-9]{1,7})\ufdd0")  # U+FDD0 is reserved for use inside programs
_CAPTION = re.compile(r"(?<!has-)(?<!with-)caption|photo-?credit", re.IGNORECASE)


@dataclass(frozen=True)
class Page:
    tree: html.HtmlElement
    blocks: list[Block]
    headline: Block | None
    body: list[Block]
    stated_title: str
    live: bool = False
    teaser: bool = False
    """Whether a paywall cuts the text short."""
    canonical_url: str = ""
    """Where the page says that its original is."""

    @property
    def title(self) -> str:
        return self.headline.text if self.headline else self.stated_title

    @cached_property
    def text(self) -> str:
        return "\n\n".join(block.text for block in self.body)

    def nodes(self) -> dict[str, list[tuple[int, int]]]:
        """For `title` and `text`, return each numbered text node with the offset where its words start."""
        return {"title": _node_starts([self.headline] if self.headline else []), "text": _node_starts(self.body)}


def _node_starts(blocks: Iterable[Block]) -> list[tuple[int, int]]:
    starts = []
    offset = 0
    for block in blocks:
        gap = 2 if offset else 0
        for piece in block.pieces:
            words = " ".join(piece.text.split())
            if words:
                offset += gap or (piece.text[0].isspace() and offset > 0)
                if piece.number is not None:
                    starts.append((piece.number, offset))
                offset += len(words)
                gap = 0
            gap = gap or (piece.text[-1].isspace() and offset > 0)
    return starts


def _chosen_by_trafilatura(tree: html.HtmlElement, blocks: Sequence[Block]) -> list[Block]:
    """trafilatura returns text without its place, so each block carries its index through as text."""
    for index, block in enumerate(blocks):
        piece = max(block.pieces, key=lambda piece: len(piece.text.strip()))
        setattr(piece.element, piece.side, f"{piece.text.rstrip()}\ufdd0{index}\ufdd0 ")
    etree.strip_tags(tree, etree.Comment)
    found = trafilatura.bare_extraction(tree, fast=True, include_comments=False)
    kept = "".join(found.body.itertext()) if isinstance(found, trafilatura.settings.Document) else ""
    for remembering in (trim, line_processing):  # their caches would keep the page's text in memory
        remembering.cache_clear()
    indexes = {int(index) for index in _LABEL.findall(kept)}
    return [block for index, block in enumerate(blocks) if index in indexes]


def _is_aside(block: Block) -> bool:
    """A caption, or a link to somewhere else."""
    nearest = (block.parent, *islice(block.parent.iterancestors(), 2))
    return block.linked_share > 0.9 or any(
        element.tag == "figcaption" or _CAPTION.search(element.get("class", "")) for element in nearest
    )


def _body(chosen: Sequence[Block], headline: Block | None) -> list[Block]:
    """Return the chosen blocks, less the headline, asides and repeats."""
    seen = {headline.text} if headline else set()
    body = []
    for block in chosen:
        if block.text not in seen and not _is_aside(block):
            seen.add(block.text)
            body.append(block)
    return body


def read_page(source: str) -> Page:
    """Read a whole saved page, or the extension's skeleton of a live one."""
    tree = parse(source)
    drop_cookie_walls(tree)
    live = join_live_posts(tree)
    blocks = find_blocks(tree)
    titles = stated_titles(tree)
    chosen = _chosen_by_trafilatura(tree, blocks)
    headline = find_headline(blocks, chosen, titles)
    prompts = set(paywall_prompts(tree, blocks, chosen))
    body = _body([block for block in chosen if block not in prompts], headline)
    return Page(tree, blocks, headline, body, titles[0] if titles else "", live, bool(prompts))


def read_whole(source: str) -> Page:
    """Read all the text of a piece of a page."""
    tree = parse(source)
    blocks = find_blocks(tree)
    return Page(tree, blocks, None, blocks, "")
