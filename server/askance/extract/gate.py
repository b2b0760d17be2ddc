"""Tell an article's page from front pages, shops, forums and forms, with a small linear model."""

import json
import math
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from askance import paths
from askance.extract.article import Page

FORMAT = 1
FILE = "page_gate.json"

_NEWS_PATH = re.compile(r"\b(news|articles?|story|stories|blogs?|posts?|opinion|politics|world|20\d\d)\b")
_OTHER_PATH = re.compile(
    r"\b(docs?|documentation|reference|api|manual|wiki|lectures?|courses?|forums?|community|discuss\w*|threads?|topics?|"
    r"t|questions|products?|collections?|shop|store|services?|solutions?|category|tags?|search|"
    r"log-?in|sign-?\w\w|account|contact)\b"
)
_REPORTING = re.compile(r"\b(?:said|says|told|according|was|were|had|he|she|his|her)\b")
_SELLING = re.compile(r"\b(?:[Yy]ou|[Yy]our|[Oo]ur|[Ww]e)\b")
_TEACHING = re.compile(
    r"=|\b(?:[Cc]onsider|[Ss]uppose|[Ll]et|[Ee]xample|[Ee]xercise|[Nn]ote|defined?|function|value|equation|variable|"
    r"parameter|constant|method|object|returns|following|above|below|therefore|section|chapter|lecture)s?\b"
)
_TEACHING_TITLE = re.compile(r"\b(lecture|lesson|chapter|notes|tutorial|documentation|docs|reference|manual|faq)\b")
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Tt]hanks)\b")
_MARKUP = {
    "forum": re.compile(r"forum|thread|topic-|reply|postbit|message-"),
    "shop": re.compile(r"product|price|cart"),
    "byline": re.compile(r"author|byline"),
    "date": re.compile(r"publish|timestamp|date"),
    "article": re.compile(r"article|story|entry-content|post-content"),
    "docs": re.compile(r"docs?\b|toc\b|highlight"),
}


def _address_features(url: str) -> dict[str, float]:
    """There are none for a page with no address, or one served from this machine, whose path says nothing."""
    try:
        parts = urlsplit(url.lower())
    except ValueError:
        return {}
    if parts.hostname in (None, "localhost", "127.0.0.1", "::1"):
        return {}
    slug = max(len(re.findall(r"[a-z]+", segment)) for segment in parts.path.split("/"))
    return {
        "home_page": not parts.path.strip("/") and not parts.query,
        "long_slug": min(slug, 8) / 4 if slug > 3 else 0,
        "short_slug": slug <= 3 and not re.search(r"\d{5}", url),
        "news_path": bool(_NEWS_PATH.search(parts.path)),
        "other_path": bool(_OTHER_PATH.search(parts.netloc + parts.path)),
    }


def page_features(page: Page, url: str) -> dict[str, float]:
    """Return measures that are alike for a whole saved page and for its skeleton."""
    tree, body, text = page.tree, page.body, page.text[:20_000]
    sizes = [block.text.count(" ") + 1 for block in body]
    words, sample_words = sum(sizes) + 1, text.count(" ") + 20
    prose = [size for size, block in zip(sizes, body, strict=True) if size >= 20 and block.tag != "li"]
    by_parent: dict[object, int] = {}
    for size, block in zip(sizes, body, strict=True):
        by_parent[block.parent.getparent()] = by_parent.get(block.parent.getparent(), 0) + size
    teasers = sum(block.text.count(" ") >= 5 and block.linked_share > 0.8 for block in page.blocks)
    ancestors = {ancestor for block in body[:200] for ancestor in (block.parent, *block.parent.iterancestors())}
    markup = " ".join(f"{a.get('class', '')} {a.get('id', '')} {a.get('itemtype', '')}" for a in ancestors).lower()
    page_markup = " ".join(tree.xpath("//body//@class")).lower()
    metadata = {meta.get("property") or meta.get("name"): meta.get("content", "") for meta in tree.iter("meta")}

    features = {
        "prose_words": math.log1p(min(sum(prose), 600) / 20),
        "prose_share": sum(prose) / words,
        "block_length": math.log1p(words / (len(body) + 1)),
        "one_container": max(by_parent.values(), default=0) / words,
        "page_share": math.sqrt(words / (sum(block.text.count(" ") + 1 for block in page.blocks) + 1)),
        "headings": math.sqrt(sum(block.tag in ("h2", "h3", "h4") for block in body) / (len(body) + 1)),
        "teasers": math.log1p(teasers / (len(prose) + 1)),
        "reporting": math.sqrt(len(_REPORTING.findall(text)) / sample_words),
        "selling": math.sqrt(len(_SELLING.findall(text)) / sample_words),
        "teaching": len(_TEACHING.findall(text)) / sample_words,
        "teaching_title": bool(_TEACHING_TITLE.search(f"{page.title} {page.stated_title}".lower())),
        "first_person": math.sqrt(len(_FIRST_PERSON.findall(text)) / sample_words),
        "headline_words": min(len(page.title.split()), 10),
        "bare": len(page.blocks) <= 2 * len(body) + 2,
        "headline_shown": page.headline is not None,
        "says_article": metadata.get("og:type", "").lower() == "article",
        "says_other": metadata.get("og:type", "article").lower() != "article",
        "says_published": "article:published_time" in metadata,
        "code": math.log1p(min(sum(1 for _ in tree.iter("pre", "code")), 30)),
        "times": math.log1p(max(sum(1 for _ in tree.iter("time")) - 3, 0)),
        "in_article": any(ancestor.tag == "article" for ancestor in ancestors),
    }
    for name, pattern in _MARKUP.items():
        features[f"{name}_around"] = bool(pattern.search(markup))
        features[f"{name}_anywhere"] = math.log1p(min(len(pattern.findall(page_markup)), 50))
    return features | _address_features(url)


@dataclass(frozen=True)
class Gate:
    weights: dict[str, float]
    threshold: float

    def margin(self, features: dict[str, float]) -> float:
        return sum(self.weights.get(name, 0) * value for name, value in features.items()) - self.threshold

    def is_article(self, page: Page, url: str) -> bool:
        """The model has seen few live blogs or teasers, and a page that shows itself to be one is a story."""
        shows_itself = page.headline is not None and (page.live or page.teaser)
        return bool(page.body) and (shows_itself or self.margin(page_features(page, url)) >= 0)

    def save(self, folder: Path) -> None:
        stored = {"format": FORMAT, "threshold": self.threshold, "weights": self.weights}
        (folder / FILE).write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


@cache
def shipped_gate() -> Gate:
    stored = json.loads((paths.PAGE_GATE / FILE).read_bytes())
    return Gate(stored["weights"], stored["threshold"])
