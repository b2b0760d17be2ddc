"""Choose the blocks of a page that are its story.

trafilatura's main text is the starting point. It can stop at an advertisement, miss a story in an `<aside>`, or prefer
a biography to a brief. So the page's paragraphs are also grouped by layout, and the group most like a story leads:
all of it is kept, and the main text is kept where it lies among or beside that group.
"""

from collections.abc import Sequence
from itertools import islice, zip_longest

from lxml import html

from askance.extract.blocks import HEADINGS, Block, blocks_inside
from askance.extract.feeds import blocks_before_next_story
from askance.extract.furniture import find_furniture, is_named_as_body, is_standfirst, unmask_story_column
from askance.extract.groups import ParagraphGroup, common_ancestor, group_paragraphs
from askance.extract.main_text import find_main_text
from askance.extract.metadata import stated_authors
from askance.extract.notes import Notes, is_insert, names_in_bylines

_NESTED_ARTICLES = 3
_WORDS_IN_A_WHOLE_STORY = 100
_BLOCKS_TO_THE_BYLINE = 8
_FEWEST_PARAGRAPHS_IN_A_SECTION = 2
_FEWEST_WORDS_IN_A_SECTION = 40

# A group weighs its number of words, times each of these that applies.
_NOT_MAIN_TEXT = 0.3
_LINKED = 0.5
_STANDFIRST = 0.1
_TEASERS = 0.1
_LIST = 0.5
_NAMED_AS_BODY = 2
_OUTSIDE_THE_ARTICLE = 0.1
_DISTANCE_THAT_HALVES = 20  # blocks from the headline


def find_story(tree: html.HtmlElement, blocks: Sequence[Block], headline: Block | None, live: bool) -> list[Block]:
    """Return the blocks of the story under this headline, in page order. They can include a paywall's prompt.

    `blocks` are all the page's, and `live` is whether it is a live blog. This writes into the tree's text.
    """
    region = tree
    if headline and not live:
        blocks = blocks_before_next_story(blocks, headline)
        unmask_story_column(headline, _after_headline(blocks, headline))
        article = _article_with_whole_story(blocks, headline)
        if article is not None:
            region, blocks = article, blocks_inside(article, blocks)
    main_text = find_main_text(region, blocks)

    blocks = _after_headline(blocks, headline)
    notes = Notes([*stated_authors(tree), *names_in_bylines(blocks[:_BLOCKS_TO_THE_BYLINE])])
    left_out = find_furniture(blocks, headline, main_text)
    groups = group_paragraphs(blocks, ignored=left_out)
    boxes = _boxes_of_notes(groups, notes)
    left_out.update(block for box in boxes for block in box.paragraphs)
    candidates = [block for block in blocks if block not in left_out]
    groups = [group for group in groups if group not in boxes]
    if not groups:
        return [block for block in candidates if block in main_text and not is_insert(block)]

    leading = max(groups, key=lambda group: _weight(group, main_text, headline))
    if headline:
        candidates = blocks_inside(common_ancestor(headline.element, leading.element), candidates)
    sections = [group for group in groups if _is_further_section(group, leading, main_text, notes)]
    before, among, after = _split_around(leading, candidates)
    story = [
        *(block for block in before if block in main_text and _opens_story(block, notes)),
        *_story_in_container(among, leading, main_text),
        *_in_groups(after, sections),
    ]
    return [block for block in notes.trim(story) if not is_insert(block)]


def _boxes_of_notes(groups: Sequence[ParagraphGroup], notes: Notes) -> set[ParagraphGroup]:
    boxes = set()
    follows_prose = False
    for group in groups:
        if notes.is_box_of_notes(group.paragraphs, follows_prose):
            boxes.add(group)
        follows_prose = follows_prose or not is_standfirst(group.paragraphs[0])
    return boxes


def _article_with_whole_story(blocks: Sequence[Block], headline: Block) -> html.HtmlElement | None:
    """Return the `<article>` around the headline, if it holds so much prose that the story must be there."""
    following = blocks[blocks.index(headline) + 1 :]
    for article in islice(headline.element.iterancestors("article"), _NESTED_ARTICLES):
        prose = [block for block in blocks_inside(article, following) if block.is_prose]
        furniture = find_furniture(prose, headline, main_text=set(prose))
        words = 0
        for block in prose:
            if block not in furniture and not is_standfirst(block):
                words += block.words
            if words >= _WORDS_IN_A_WHOLE_STORY:
                return article
    return None


def _after_headline(blocks: Sequence[Block], headline: Block | None) -> Sequence[Block]:
    """With no prose after it, the block was not a headline, or the page's styles move it to the top."""
    following = blocks[blocks.index(headline) + 1 :] if headline else blocks
    return following if any(block.is_prose for block in following) else blocks


def _weight(group: ParagraphGroup, main_text: set[Block], headline: Block | None) -> float:
    """Return how much a group is like a story."""
    weight = 0.0
    for block in group.paragraphs:
        words = block.words * (1 - _LINKED * block.linked_share)
        weight += words if block in main_text else words * _NOT_MAIN_TEXT

    first, container = group.paragraphs[0], group.containers[0]
    if is_standfirst(first):
        weight *= _STANDFIRST
    if 2 * group.teasers > len(group.paragraphs):
        weight *= _TEASERS
    if first.tag == "li":
        weight *= _LIST
    if any(map(is_named_as_body, (container, *islice(container.iterancestors(), 2)))):
        weight *= _NAMED_AS_BODY
    if headline is None:
        return weight
    article = next(headline.element.iterancestors("article"), None)
    if article is not None and article not in (container, *container.iterancestors("article")):
        weight *= _OUTSIDE_THE_ARTICLE
    return weight / (1 + group.distance / _DISTANCE_THAT_HALVES)


def _split_around(leading: ParagraphGroup, blocks: list[Block]) -> tuple[list[Block], list[Block], list[Block]]:
    """Return the blocks before, inside and after the element that holds the leading group."""
    inside = blocks_inside(leading.element, blocks)
    return blocks[: blocks.index(inside[0])], inside, blocks[blocks.index(inside[-1]) + 1 :]


def _opens_story(block: Block, notes: Notes) -> bool:
    """Some sites set a story's first paragraph apart from the rest."""
    return block.is_prose and block.tag != "li" and not is_standfirst(block) and not notes.is_note(block)


def _story_in_container(blocks: list[Block], leading: ParagraphGroup, main_text: set[Block]) -> list[Block]:
    """Keep the leading group and the main text, with the subheadings and quotations that trafilatura passed over."""
    paragraphs, containers = set(leading.paragraphs), set(leading.containers)
    first = blocks.index(leading.paragraphs[0])
    story = [block for block in blocks[:first] if block in main_text and not is_standfirst(block)]
    for block, following in zip_longest(blocks[first:], blocks[first + 1 :]):
        is_paragraph = block in paragraphs or (block.tag == "p" and block.element.getparent() in containers)
        is_subheading = block.tag in HEADINGS and following in paragraphs
        is_quotation = block.is_quotation and block.is_prose
        if is_paragraph or is_subheading or is_quotation or block in main_text:
            story.append(block)
    while story[-1].tag in HEADINGS:
        story.pop()
    return story


def _is_further_section(group: ParagraphGroup, leading: ParagraphGroup, main_text: set[Block], notes: Notes) -> bool:
    """Return whether a group carries the story on, though it is set out in another way."""
    first = group.paragraphs[0]
    if group is leading or first.tag != "p" or group.teasers or is_standfirst(first):
        return False
    if len(group.paragraphs) < _FEWEST_PARAGRAPHS_IN_A_SECTION or group.words < _FEWEST_WORDS_IN_A_SECTION:
        return False
    beside_leading = group.containers[0].getparent() is leading.containers[-1].getparent()
    if not (first in main_text or beside_leading):
        return False
    return not notes.is_note(first)


def _in_groups(blocks: Sequence[Block], groups: Sequence[ParagraphGroup]) -> list[Block]:
    paragraphs = {block for group in groups for block in group.paragraphs}
    return [block for block in blocks if block in paragraphs]
