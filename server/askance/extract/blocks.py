"""Parse a page, and list its visible text as blocks: headings, paragraphs, list items and so on."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from lxml import etree, html

from askance.errors import AskanceError

MAX_ELEMENTS, MAX_ATTRIBUTES = 100_000, 1000

# The parser's time grows with the square of one tag's attributes. A small page cannot hold enough to matter.
_CROWDED_TAG = re.compile(rf"""<\w++(?:\s*+[\w:-]++(?>="[^"]*+"|='[^']*+'|=[^\s<>]*+|)){{{MAX_ATTRIBUTES}}}""")
_SMALL_PAGE = 200_000
_UNSEEN = ("script", "style", "noscript", "template", "textarea", "select", "svg", "iframe", "object", "video", "audio")
_STRAYS = etree.XPath("head/*[not(self::title or self::meta or self::link or self::base)]")
_HIDDEN = etree.XPath("//body//*[@hidden or @contenteditable or @style]")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_INLINE = frozenset(
    "a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr picture q rp rt ruby s samp "
    "small source span strike strong sub sup time tt u var wbr".split()
)


@dataclass(slots=True)
class Piece:
    """One text node: the `text` or `tail` of an element."""

    text: str
    element: html.HtmlElement
    side: str
    number: int | None
    """The number that the extension gave the node, in a comment just before it."""
    linked: bool


@dataclass(eq=False)
class Block:
    parent: html.HtmlElement
    pieces: list[Piece] = field(default_factory=list)

    @property
    def tag(self) -> str:
        return str(self.parent.tag)

    @cached_property
    def text(self) -> str:
        return " ".join("".join(piece.text for piece in self.pieces).split())

    @cached_property
    def linked_share(self) -> float:
        lengths = [len(piece.text.strip()) for piece in self.pieces]
        return sum(length for length, piece in zip(lengths, self.pieces, strict=True) if piece.linked) / sum(lengths)


def _is_hidden(element: html.HtmlElement) -> bool:
    editable = element.get("contenteditable", "false") != "false"
    return editable or element.get("hidden") is not None or bool(_HIDING_STYLE.search(element.get("style", "")))


def parse(page: str) -> html.HtmlElement:
    """Return the page's tree, less what a reader would not see."""
    if len(page) > _SMALL_PAGE and _CROWDED_TAG.search(page):
        raise AskanceError("too_large", f"A tag in the page has {MAX_ATTRIBUTES:,} attributes or more.")
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_pis=True)
    # The opening tag gives even an empty page a root.
    tree = html.document_fromstring(b"<html>" + _NOT_XML.sub(" ", page.lstrip("\ufeff")).encode(), parser)
    if tree.xpath(f"count(//*) > {MAX_ELEMENTS} or count(//comment()) > {MAX_ELEMENTS}"):
        raise AskanceError("too_large", f"The page has more than {MAX_ELEMENTS:,} elements or pieces of text.")
    etree.strip_elements(tree, *_UNSEEN, with_tail=False)
    # Where a page leaves out <body>, the parser keeps HTML5 elements such as <article> in the head.
    if strays := _STRAYS(tree):
        body = tree.find("body")
        (etree.SubElement(tree, "body") if body is None else body)[:0] = strays
    for element in filter(_is_hidden, _HIDDEN(tree)):
        element.tag = "template"
    etree.strip_elements(tree, "template", with_tail=False)
    return tree


def find_blocks(tree: html.HtmlElement) -> list[Block]:
    """Return the blocks that hold text, in page order. One `<br>` is a space, and two end a block."""
    parents = [tree]
    blocks = [Block(tree)]
    links = 0
    after_break = False
    walk = etree.iterwalk(tree, events=("start", "end", "comment"))
    for event, element in walk:
        tag, number = element.tag, None
        if event == "comment":
            label = element.text or ""
            number = int(label) if label.isdecimal() and len(label) < 10 else None
        elif tag in ("head", "title"):
            if event == "start":
                walk.skip_subtree()
                continue
        elif tag == "br":
            if event == "start":
                if after_break:
                    blocks.append(Block(parents[-1]))
                blocks[-1].pieces.append(Piece(" ", element, "tail", None, linked=False))
                after_break = True
        elif tag not in _INLINE:
            if event == "start":
                parents.append(element)
            else:
                parents.pop()
            if blocks[-1].pieces:
                blocks.append(Block(parents[-1]))
            blocks[-1].parent = parents[-1]
        elif tag == "a":
            links += 1 if event == "start" else -1

        side = "text" if event == "start" else "tail"
        text = _NOT_XML.sub(" ", getattr(element, side) or "")  # these can also come from character references
        if text and (blocks[-1].pieces or not text.isspace()):
            blocks[-1].pieces.append(Piece(text, element, side, number, linked=links > 0))
            after_break = after_break and text.isspace()
    return [block for block in blocks if any(not piece.text.isspace() for piece in block.pieces)]
