"""List a page's visible text as blocks: headings, paragraphs, list items and so on."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lxml import etree, html

from askance.extract.parsing import NOT_XML

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCK_SEPARATOR = "\n\n"

_INLINE_TAGS = frozenset(
    "a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr picture q rp rt ruby s samp "
    "small source span strike strong sub sup time tt u var wbr".split()
)
_MOST_NODE_NUMBER_DIGITS = 9
# A headline can end in a question or an exclamation, but hardly ever in a full stop.
_FULL_STOP = re.compile(r"""[.。:]["'”’»)\]]*$|[?!…]["'”’»]$""")
_SENTENCE_END = re.compile(r"""[.。!?…:]["'”’»)\]]*$""")
_LONGEST_ENDING = 5  # characters
_MOSTLY_LINKED = 0.9
_FEWEST_HEADLINE_WORDS = 5
_FEWEST_PROSE_WORDS = 8
_LONGER_THAN_A_HEADLINE = 25  # words
_CHARACTERS_IN_A_LONG_WORD = 12


@dataclass(slots=True)
class TextNode:
    """The `text` or the `tail` of an element."""

    text: str
    element: html.HtmlElement
    side: Literal["text", "tail"]
    number: int | None
    """The number that the extension gave the node, in a comment just before it."""
    linked: bool


class Block:
    """A run of text that a browser would set on lines of its own. Two blocks are equal only if they are one."""

    __slots__ = ("element", "is_link", "is_prose", "linked_share", "nodes", "tag", "text", "words")

    def __init__(self, element: html.HtmlElement, nodes: list[TextNode], text: str) -> None:
        self.element = element
        """The nearest element around the text that is not inline."""
        self.tag = str(element.tag)
        self.nodes = nodes
        self.text = text
        """The nodes' text, with each run of white space as one space."""
        # Chinese and Japanese have no spaces to count.
        self.words = max(text.count(" ") + 1, len(text) // _CHARACTERS_IN_A_LONG_WORD)
        self.linked_share = _linked_share(nodes)
        """The share of its characters that are inside links."""
        self.is_link = self.linked_share > _MOSTLY_LINKED and not (self.tag == "p" and self._is_sentence(_FULL_STOP))
        """Whether it leads somewhere else, as a menu item or a headline does. A linked sentence does not count."""
        self.is_prose = not self.is_link and self.tag not in HEADINGS and self._is_sentence(_SENTENCE_END)
        """Whether it reads as a paragraph, and not as a heading, a label or a link."""

    @property
    def is_quotation(self) -> bool:
        """Whether it is a `<blockquote>`, or a paragraph of one."""
        outer = self.element.getparent()
        return self.tag == "blockquote" or (outer is not None and outer.tag == "blockquote")

    @property
    def is_linked_headline(self) -> bool:
        """Whether it is a link with enough words to be another story's headline."""
        return self.is_link and self.words >= _FEWEST_HEADLINE_WORDS

    def _is_sentence(self, ending: re.Pattern[str]) -> bool:
        if self.words < _FEWEST_PROSE_WORDS:
            return False
        return self.words > _LONGER_THAN_A_HEADLINE or ending.search(self.text[-_LONGEST_ENDING:]) is not None


def _linked_share(nodes: list[TextNode]) -> float:
    if len(nodes) == 1:
        return float(nodes[0].linked)
    linked = total = 0
    for node in nodes:
        length = len(node.text.strip())
        total += length
        if node.linked:
            linked += length
    return linked / total


def count_words(blocks: Iterable[Block]) -> int:
    """Return the number of words in all these blocks."""
    return sum(block.words for block in blocks)


def blocks_inside(element: html.HtmlElement, blocks: Iterable[Block]) -> list[Block]:
    """Return those of the blocks that lie inside an element, in the order given."""
    descendants = set(element.iter(etree.Element))
    return [block for block in blocks if block.element in descendants]


def find_blocks(tree: html.HtmlElement) -> list[Block]:
    """Return the blocks that hold text, in page order. One `<br>` is a space, and two end a block."""
    blocks: list[Block] = []
    open_elements = [tree]
    nodes: list[TextNode] = []
    open_links = 0
    after_line_break = False

    def end_block() -> None:
        if text := " ".join("".join([node.text for node in nodes]).split()):
            blocks.append(Block(open_elements[-1], nodes.copy(), text))
        nodes.clear()

    walk = etree.iterwalk(tree, events=("start", "end", "comment"))
    for event, element in walk:
        tag, opening, number = element.tag, event == "start", None
        if event == "comment":
            number = _node_number(element.text or "")
        elif tag == "a":
            open_links += 1 if opening else -1
        elif tag in ("head", "title"):
            if opening:
                walk.skip_subtree()
                continue
        elif tag == "br":
            if opening:
                if after_line_break:
                    end_block()
                nodes.append(TextNode(" ", element, "tail", None, linked=False))
                after_line_break = True
        elif tag not in _INLINE_TAGS:
            if nodes:
                end_block()
            if opening:
                open_elements.append(element)
            else:
                open_elements.pop()

        text = element.text if opening else element.tail
        if text and (nodes or not text.isspace()):
            text = NOT_XML.sub(" ", text)  # these can also come from character references
            nodes.append(TextNode(text, element, "text" if opening else "tail", number, linked=open_links > 0))
            after_line_break = after_line_break and text.isspace()
    end_block()
    return blocks


def _node_number(comment: str) -> int | None:
    return int(comment) if comment.isdecimal() and len(comment) <= _MOST_NODE_NUMBER_DIGITS else None


def node_offsets(blocks: Iterable[Block]) -> list[tuple[int, int]]:
    """Return each numbered text node's number, with the offset where its words start in the blocks' joined text."""
    offsets = []
    block_start = 0
    for block in blocks:
        position = 0
        for node in block.nodes:
            words = " ".join(node.text.split())
            if not words:
                continue
            if block.text[position] == " ":
                position += 1
            if node.number is not None:
                offsets.append((node.number, block_start + position))
            position += len(words)
        block_start += len(block.text) + len(BLOCK_SEPARATOR)
    return offsets
