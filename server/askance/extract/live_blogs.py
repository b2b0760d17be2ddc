"""Recognise a live blog, and join its posts into one story."""

import re

from lxml import etree, html

from askance.messages import say

_LIVE_BLOG = re.compile(say("liveBlogPattern"), re.IGNORECASE)
_SELF_DESCRIPTIONS = etree.XPath("//@itemtype | //title/text() | //h1//text() | //article/@class | //article/../@class")
_MOST_CHARACTERS_SEARCHED = 20_000
# A teaser for another story has a time and a paragraph too, but its heading is a link.
_IS_WRITTEN_OUT = etree.XPath(
    "string-length(.//p) > 40 and not(.//*[self::h2 or self::h3 or self::h4][.//a or ancestor::a])"
)
_FEWEST_POSTS = 3
_MOST_POSTS_COMPARED = 200


def join_live_posts(tree: html.HtmlElement) -> bool:
    """Return whether the page is a live blog. If so, rewrite its posts in the tree as one article's body."""
    posts = [article for article in tree.iter("article") if _could_be_post(article)]
    if len(posts) < _FEWEST_POSTS or not _calls_itself_live(tree):
        return False
    parents = [parent for post in posts[:_MOST_POSTS_COMPARED] if (parent := post.getparent()) is not None]
    stream = max(dict.fromkeys(parents), key=len)
    written_out = [post for post in posts if post.getparent() is stream and _IS_WRITTEN_OUT(post)]
    if len(written_out) < _FEWEST_POSTS:
        return False

    for element in (stream, *stream.iterdescendants("article", "div", "section")):
        element.tag = "div"
        element.attrib.clear()
    stream.tag = "article"
    stream.set("itemprop", "articleBody")
    return True


def _could_be_post(article: html.HtmlElement) -> bool:
    return article.find(".//h1") is None and article.find(".//time") is not None


def _calls_itself_live(tree: html.HtmlElement) -> bool:
    descriptions = " ".join(_SELF_DESCRIPTIONS(tree))
    return _LIVE_BLOG.search(descriptions[:_MOST_CHARACTERS_SEARCHED]) is not None
