"""Parse a page's HTML into a tree of what a reader would see."""

import re

from lxml import etree, html

from askance.errors import AskanceError

MAX_ELEMENTS = 100_000
MAX_ATTRIBUTES = 1000

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
"""Characters that lxml refuses to store."""

# The parser's time grows with the square of one tag's attributes. A small page cannot hold enough to matter.
_ATTRIBUTE = r"""\s*+[\w:-]++(?>="[^"]*+"|='[^']*+'|=[^\s<>]*+|)"""
_CROWDED_TAG = re.compile(rf"<\w++(?:{_ATTRIBUTE}){{{MAX_ATTRIBUTES}}}")
_SMALL_PAGE_CHARACTERS = 200_000

_UNSEEN_TAGS = "script style noscript template textarea select svg iframe object video audio".split()
_CONTENT_IN_HEAD = etree.XPath("head/*[not(self::title or self::meta or self::link or self::base)]")
_MAYBE_HIDDEN = etree.XPath("//body//*[@hidden or @contenteditable or @style]")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


def parse(source: str) -> html.HtmlElement:
    """Return the root of a page's tree, without scripts, hidden elements or text that the reader is typing.

    Any string parses. Raises `AskanceError` (`too_large`) for a page with too many elements or attributes.
    """
    if len(source) > _SMALL_PAGE_CHARACTERS and _CROWDED_TAG.search(source):
        raise AskanceError("too_large", f"A tag in the page has {MAX_ATTRIBUTES:,} attributes or more.")
    storable = NOT_XML.sub(" ", source.lstrip("\ufeff"))
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_pis=True)
    # The opening tag gives even an empty page a root.
    tree = html.document_fromstring(b"<html>" + storable.encode(), parser)
    if tree.xpath(f"count(//*) > {MAX_ELEMENTS} or count(//comment()) > {MAX_ELEMENTS}"):
        raise AskanceError("too_large", f"The page has more than {MAX_ELEMENTS:,} elements or pieces of text.")

    etree.strip_elements(tree, *_UNSEEN_TAGS, with_tail=False)
    _move_content_out_of_head(tree)
    _remove_hidden_elements(tree)
    return tree


def _move_content_out_of_head(tree: html.HtmlElement) -> None:
    """Where a page leaves out `<body>`, the parser keeps HTML5 elements such as `<article>` in the head."""
    content = _CONTENT_IN_HEAD(tree)
    if not content:
        return
    body = tree.find("body")
    if body is None:
        body = etree.SubElement(tree, "body")
    body[:0] = content


def _remove_hidden_elements(tree: html.HtmlElement) -> None:
    # Renaming them lets lxml remove them all in one pass.
    for element in filter(_is_hidden, _MAYBE_HIDDEN(tree)):
        element.tag = "template"
    etree.strip_elements(tree, "template", with_tail=False)


def _is_hidden(element: html.HtmlElement) -> bool:
    editable = element.get("contenteditable", "false") != "false"
    styled_away = _HIDING_STYLE.search(element.get("style", "")) is not None
    return editable or styled_away or element.get("hidden") is not None
