"""Group a page's paragraphs by how they are set out.

A site sets all of a story's paragraphs in one container, or in several that are alike, with advertisements between.
"""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from lxml import html

from askance.extract.blocks import Block, count_words

_DIGITS = re.compile(r"\d+")
_CONTAINER_CHILDREN = ("p", "br")


@dataclass(eq=False)
class ParagraphGroup:
    """Paragraphs whose containers are alike, in page order."""

    distance: int
    """How many blocks come before the first."""
    paragraphs: list[Block] = field(default_factory=list)
    containers: list[html.HtmlElement] = field(default_factory=list)
    teasers: int = 0
    """How many of the paragraphs come straight after a linked headline, as another story's summary does."""

    @property
    def words(self) -> int:
        """The number of words in its paragraphs."""
        return count_words(self.paragraphs)

    @property
    def element(self) -> html.HtmlElement:
        """The smallest element that holds all its paragraphs."""
        return common_ancestor(self.containers[0], self.containers[-1])


def common_ancestor(one: html.HtmlElement, other: html.HtmlElement) -> html.HtmlElement:
    """Return the smallest element that is or holds both of two elements in one tree."""
    around_other = {other, *other.iterancestors()}
    return next(element for element in (one, *one.iterancestors()) if element in around_other)


def group_paragraphs(blocks: Sequence[Block], ignored: set[Block]) -> list[ParagraphGroup]:
    """Return the groups that the prose among these blocks falls into, but for the `ignored`, in page order."""
    by_layout: dict[Hashable, ParagraphGroup] = {}
    by_container: dict[html.HtmlElement, ParagraphGroup] = {}
    containers: dict[html.HtmlElement, html.HtmlElement] = {}
    for index, block in enumerate(blocks):
        if block in ignored or not block.is_prose:
            continue
        if block.element not in containers:
            containers[block.element] = _container_of(block)
        container = containers[block.element]
        if container not in by_container:
            group = by_layout.setdefault(_layout_of(container), ParagraphGroup(distance=index))
            group.containers.append(container)
            by_container[container] = group
        group = by_container[container]
        group.paragraphs.append(block)
        group.teasers += index > 0 and blocks[index - 1].is_linked_headline
    return list(by_layout.values())


def _container_of(block: Block) -> html.HtmlElement:
    """A paragraph's container is the element around it, unless it is loose text between line breaks or paragraphs."""
    outer = block.element.getparent()
    is_loose_text = block.tag not in ("p", "li") and any(child.tag in _CONTAINER_CHILDREN for child in block.element)
    return block.element if outer is None or is_loose_text else outer


def _layout_of(container: html.HtmlElement) -> Hashable:
    """Return what alike containers share. One with no name is known by the two elements around it."""
    outer = container.getparent()
    if outer is None:
        return None
    if _name_of(container):
        return str(container.tag), _name_of(container), str(outer.tag)
    around = (container, outer, outer.getparent())
    return tuple((str(element.tag), _name_of(element)) for element in around if element is not None)


def _name_of(element: html.HtmlElement) -> str:
    """Return its first class, or else its id. Later classes, and numbers, only tell a story's sections apart."""
    names = element.get("class", "").split() or element.get("id", "").split()
    return _DIGITS.sub("", names[0]) if names else ""
