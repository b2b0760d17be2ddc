"""Three shapes of page that would mislead the extractor: a cookie wall, a live blog and a paywall's teaser."""

import re
from collections.abc import Sequence

from lxml import etree, html

from askance.extract.blocks import Block

_DIALOGS = etree.XPath("//body//*[self::dialog or @role='dialog' or @role='alertdialog'][not(.//article)]")
_MOST_DIALOGS = 20
_CONSENT = re.compile(r"cookies|consent|your privacy|our partners", re.IGNORECASE)
_LIVE = re.compile(
    r"live[\s_-]?(blog|updates?|coverage|feed|posts?)|\blive\s*[:|–—-]|as it happened|[–—-]\s*live\b", re.I
)
_MARKUP = etree.XPath("//@itemtype | //title/text() | //h1//text() | //article/@class | //article/../@class")
# A teaser for another story has a time and a paragraph too, but its heading is a link.
_IS_POST = etree.XPath("string-length(.//p) > 40 and not(.//*[self::h2 or self::h3 or self::h4][.//a or ancestor::a])")
_FEWEST_POSTS = 3
_PAYWALL = re.compile(
    r"\b(?:subscribe|sign (?:in|up)|log ?in|register|become a \w+|create (?:an?|your)(?: free)? account|upgrade)\b"
    r"[^.!?]{0,50}\bto "
    r"(?:(?:continue|keep|finish|carry on)(?: reading|\W*$)|read (?:on|more|the (?:rest|full|whole))|unlock th)"
    r"|\b(?:to|and) (?:continue|keep) reading\b[^.!?]{0,60}\b(?:subscri|sign|log|regist|member)"
    r"|\b(?:continue|keep) reading (?:with|for|by|this)\b[^.!?]{0,40}\b(?:subscri|trial|account|member)"
    r"|\bthis (?:\w+ )?(?:article|story|post) is\b[^.!?]{0,30}"
    r"\b(?:for|to) (?:our |paid |paying |premium )*(?:subscribers|members)\b"
    r"|\breached (?:your|the)\b[^.!?]{0,30}\b(?:article|story) limit|\bunlock this (?:article|story)",
    re.IGNORECASE,
)
_PROMPT_WORD = re.compile(r"subscri|reading|unlock|member|limit|account|regist|sign|log")
_LONGEST_PROMPT = 300


def drop_cookie_walls(tree: html.HtmlElement) -> None:
    """A site can open a story in a dialog too, and that one stays."""
    for dialog in _DIALOGS(tree)[:_MOST_DIALOGS]:
        if dialog.getparent() is not None and _CONSENT.search(dialog.text_content()[:2000]):
            dialog.drop_tree()


def join_live_posts(tree: html.HtmlElement) -> bool:
    """Return whether this is a live blog. Its posts become one story, of which the extractor would keep one."""
    posts = [post for post in tree.iter("article") if post.find(".//h1") is None and post.find(".//time") is not None]
    if len(posts) < _FEWEST_POSTS or not _LIVE.search(" ".join(_MARKUP(tree))[:20_000]):
        return False
    stream = max({post.getparent() for post in posts[:200]}, key=lambda parent: 0 if parent is None else len(parent))
    written = [post for post in posts if post.getparent() is stream and _IS_POST(post)]
    if stream is None or len(written) < _FEWEST_POSTS:
        return False
    for element in (stream, *stream.iterdescendants("article", "div", "section")):
        element.tag = "div"
        element.attrib.clear()
    stream.tag = "article"
    stream.set("itemprop", "articleBody")
    return True


def paywall_prompts(tree: html.HtmlElement, blocks: Sequence[Block], chosen: Sequence[Block]) -> list[Block]:
    """Return the blocks that ask for money or a log-in where the chosen text stops, or in a dialog over it."""
    last = next((block for block in reversed(chosen) if len(block.text) > 80 and not _is_prompt(block)), None)
    if not last:
        return []
    end = blocks.index(last)
    in_dialog = {element for dialog in _DIALOGS(tree)[:_MOST_DIALOGS] for element in dialog.iter()}
    return [
        block
        for at, block in enumerate(blocks)
        if (end - 4 <= at <= end + 8 or block.parent in in_dialog) and _is_prompt(block)
    ]


def _is_prompt(block: Block) -> bool:
    text = block.text
    return len(text) <= _LONGEST_PROMPT and bool(_PROMPT_WORD.search(text.lower()) and _PAYWALL.search(text))
