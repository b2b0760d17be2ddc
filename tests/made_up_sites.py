"""Made-up news sites, to serve on loopback."""

from contextlib import contextmanager
from html import escape

from support import ROOT, SOBER_TEXTS, news_page, stand_in

HTML = {"Content-Type": "text/html; charset=utf-8"}

_SENTENCES = (ROOT / "tests/fixtures/site/alarming.txt").read_text(encoding="utf-8").splitlines() * 2


def _rant(number):
    """Each shares half its sentences with the next, which is too few for a repeat."""
    paragraphs = [" ".join(_SENTENCES[start : start + 2]) for start in range(3 * number, 3 * number + 6, 2)]
    return {"title": f"EXPOSED: What They Are Hiding From You, Part {number}", "text": "\n\n".join(paragraphs)}


RANTS = [_rant(number) for number in range(10)]
REPORTS = [{"title": row["title"], "text": row["text"]} for row in SOBER_TEXTS[:14]]
REPORTS = [REPORTS[index] for index in (0, 4, 5, 6, 10, 11, 12, 13)]


def front_page(addresses, head=""):
    links = "".join(f'<li><a href="{escape(address)}">A headline of several words</a>' for address in addresses)
    return f"<!doctype html><title>The Bugle</title>{head}<nav><a href='/menu'>In the menu of the site</a></nav>{links}"


def pages_of(articles, folder=""):
    """Return a front page and a page for each article, by path."""
    pages = {f"{folder}/story/{number}": news_page(article) for number, article in enumerate(articles)}
    return {f"{folder}/": front_page(pages), **pages}


@contextmanager
def site_with(pages):
    """Serve `pages`, each of which is HTML, what `stand_in` takes as an answer, or a function that returns either."""

    def answer(path, _body):
        page = pages.get(path, (404, b""))
        page = page() if callable(page) else page
        return (200, page.encode(), HTML) if isinstance(page, str) else page

    with stand_in(answer) as site:
        site.paths = lambda: [path for path, _ in site.requests]
        yield site


def redirect(location):
    return 302, b"", {"Location": location}
