"""On a page with several whole stories, one after another, find where the headline's own story ends."""

from collections.abc import Sequence

from lxml import html

from askance.extract.blocks import Block, blocks_inside, count_words

_FEWEST_HEADLINE_WORDS = 4
_FEWEST_WORDS_WITHOUT_A_WRAPPER = 6
_STORY_CLASSES = frozenset({"article", "entry", "hentry", "post", "story"})
_FEWEST_WORDS_IN_A_STORY = 20
_MOST_HEADINGS_COMPARED = 50
_BLOCKS_IN_AN_OPENING = 60


def blocks_before_next_story(blocks: Sequence[Block], headline: Block) -> Sequence[Block]:
    """Return the page's blocks up to the next story's headline, or all of them if no story follows this one."""
    start = blocks.index(headline) + 1
    opening = blocks[start : start + _BLOCKS_IN_AN_OPENING]
    headings = [index for index in range(start, len(blocks)) if _could_be_headline(blocks[index], headline)]
    for index in headings[:_MOST_HEADINGS_COMPARED]:
        before = opening[: index - start]
        after = blocks[index + 1 : index + 1 + _BLOCKS_IN_AN_OPENING]
        if _opens_another_story(headline, before, blocks[index], after):
            return blocks[:index]
    return blocks


def _could_be_headline(block: Block, first_headline: Block) -> bool:
    return block.tag in ("h1", "h2") and block.words >= _FEWEST_HEADLINE_WORDS and block.text != first_headline.text


def _opens_another_story(headline: Block, before: Sequence[Block], heading: Block, after: Sequence[Block]) -> bool:
    """Tell a second headline from a subheading, by whether the page sets it out as it does the first.

    `before` are the blocks that follow the headline, and `after` those that follow the heading.
    """
    headline_wrappers = _wrappers(headline, apart_from=heading)
    heading_wrappers = _wrappers(heading, apart_from=headline)
    if not headline_wrappers or not heading_wrappers:
        return False
    if _wraps_a_story(headline_wrappers, before) and _wraps_a_story(heading_wrappers, after):
        return not _wraps_a_story(heading_wrappers, before)

    same_class = heading.element.get("class") == headline.element.get("class")
    same_nesting = [element.tag for element in heading_wrappers] == [element.tag for element in headline_wrappers]
    set_alike = heading.tag == "h1" and same_class and same_nesting
    long_enough = len(heading_wrappers) > 1 or heading.words >= _FEWEST_WORDS_WITHOUT_A_WRAPPER
    return set_alike and long_enough and _has_prose(before) and _has_prose(after)


def _wrappers(block: Block, apart_from: Block) -> list[html.HtmlElement]:
    """Return the elements that hold one block and not the other, from the innermost."""
    shared = {apart_from.element, *apart_from.element.iterancestors()}
    return [element for element in (block.element, *block.element.iterancestors()) if element not in shared]


def _wraps_a_story(wrappers: Sequence[html.HtmlElement], blocks: Sequence[Block]) -> bool:
    for wrapper in reversed(wrappers):
        if wrapper.tag == "article" or not _STORY_CLASSES.isdisjoint(wrapper.get("class", "").split()):
            return _has_prose(blocks_inside(wrapper, blocks))
    return False


def _has_prose(blocks: Sequence[Block]) -> bool:
    return count_words(block for block in blocks if block.is_prose) >= _FEWEST_WORDS_IN_A_STORY
