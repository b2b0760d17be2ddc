"""Pick a page's article, and build its text from the page's own characters."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from lxml import html

from askance.extract.blocks import BLOCK_SEPARATOR, Block, find_blocks, node_offsets
from askance.extract.headline import find_headline
from askance.extract.live_blogs import join_live_posts
from askance.extract.metadata import canonical_url, stated_titles
from askance.extract.parsing import parse
from askance.extract.story import find_story
from askance.extract.walls import find_paywall_prompts, remove_cookie_walls


@dataclass(frozen=True)
class Page:
    """A page, with the parts of it that were taken for its article."""

    tree: html.HtmlElement
    blocks: list[Block]
    """All its visible text."""
    headline: Block | None
    body: list[Block]
    stated_title: str = ""
    """The title in its metadata."""
    live: bool = False
    """Whether it is a live blog."""
    teaser: bool = False
    """Whether a paywall cuts the text short."""
    canonical_url: str = ""
    """Where the page says that its original is."""

    @property
    def title(self) -> str:
        """The headline that the page shows, or else the one in its metadata."""
        return self.headline.text if self.headline else self.stated_title

    @cached_property
    def text(self) -> str:
        """The body, with a blank line between its blocks."""
        return BLOCK_SEPARATOR.join(block.text for block in self.body)

    def nodes(self) -> dict[str, list[tuple[int, int]]]:
        """For `title` and `text`, return each numbered text node with the offset where its words start."""
        return {"title": node_offsets([self.headline] if self.headline else []), "text": node_offsets(self.body)}


def read_page(source: str) -> Page:
    """Find the article in a whole saved page, or in the extension's skeleton of a live one.

    Any page gives a result, with whatever is most like an article: `Gate.is_article` says whether it is one.
    Raises `AskanceError` (`too_large`) for a page with too many elements.
    """
    tree = parse(source)
    remove_cookie_walls(tree)
    live = join_live_posts(tree)
    blocks = find_blocks(tree)
    titles = stated_titles(tree)
    headline = find_headline(blocks, titles)
    story = find_story(tree, blocks, headline, live)
    prompts = find_paywall_prompts(tree, blocks, story)
    return Page(
        tree=tree,
        blocks=blocks,
        headline=headline,
        body=_without_repeats((block for block in story if block not in prompts), headline),
        stated_title=titles[0] if titles else "",
        live=live,
        teaser=bool(prompts),
        canonical_url=canonical_url(tree, source),
    )


def read_whole(source: str) -> Page:
    """Take all the text of a piece of a page, such as a selection, for its body. Raises as `read_page` does."""
    tree = parse(source)
    blocks = find_blocks(tree)
    return Page(tree=tree, blocks=blocks, headline=None, body=blocks)


def _without_repeats(blocks: Iterable[Block], headline: Block | None) -> list[Block]:
    seen = {headline.text} if headline else set()
    distinct = []
    for block in blocks:
        if block.text not in seen:
            seen.add(block.text)
            distinct.append(block)
    return distinct
