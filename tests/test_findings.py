"""The list of findings, a story's age, the sites that it cites, and impostors."""

import json
from datetime import date, timedelta

import pytest

import askance
from support import SOBER

PARAGRAPHS = "".join(f"<p>{paragraph}</p>" for paragraph in SOBER["text"].split("\n\n"))
URL = "https://valley-courier.com/news/a-story-of-the-day"


def page(head="", above="", below="", more=""):
    title = SOBER["title"]
    story = f"<article>{above}<h1>{title}</h1>{below}{PARAGRAPHS}{more}</article>"
    return f"<html><head><title>{title}</title>{head}</head><body>{story}</body></html>"


def meta(name, content):
    return f'<meta property="{name}" content="{content}">'


def linked_data(**properties):
    described = {"@graph": [{"@type": "WebSite"}, {"@type": "NewsArticle", **properties}]}
    return f'<script type="application/ld+json">{json.dumps(described)}</script>'


def of_kind(reply, kind):
    return [finding for finding in reply["findings"] if finding["kind"] == kind]


def age_of(html, url=URL):
    return " ".join(finding["text"] for finding in of_kind(askance.check_page(html, url, explain="none"), "age"))


def test_plain_news_has_only_its_writing():
    reply = askance.check(SOBER["text"], SOBER["title"])
    [finding] = reply["findings"]
    assert (finding["kind"], finding["label"], finding["text"]) == ("writing", reply["label"], reply["meaning"])
    assert reply["genres"] == []


def test_a_warning_leads_and_changes_no_verdict():
    html = page(meta("article:published_time", "2015-03-04") + meta("article:section", "Opinion"))
    reply, plain = askance.check_page(html, "https://reuters-news.co/a/b"), askance.check_page(page(), URL)
    assert [finding["kind"] for finding in reply["findings"]] == ["look_alike", "age", "genre", "writing"]
    assert [finding["tone"] for finding in reply["findings"][:3]] == ["warning", "note", "note"]
    assert (reply["verdict"], reply["score"]) == (plain["verdict"], plain["score"])


@pytest.mark.parametrize(
    ("html", "url"),
    [
        (page(meta("article:published_time", "2015-03-04T10:00:00Z")), URL),
        (page(linked_data(datePublished="2015-03-04T10:00:00+01:00")), URL),
        (page(below="<div>By Ann Lee | March 4, 2015</div>"), URL),
        (page(below="<div>Published 4th Mar 2015</div>"), URL),
        (page(below='<div><time datetime="2015-03-04">Wednesday</time></div>'), URL),
        (page(), "https://valley-courier.com/2015/03/04/a-story"),
        (page(), "https://valley-courier.com/world/2015/mar/04/a-story"),
        (page(), "https://web.archive.org/web/20200101000000/https://valley-courier.com/2015/03/a-story"),
        (page('<link rel="canonical" href="https://origin-post.com/2015/03/04/a-story">'), URL),
    ],
    ids=range(9),
)
def test_an_old_story_is_dated(html, url):
    assert "to March 2015, over" in age_of(html, url)


@pytest.mark.parametrize(
    ("html", "url"),
    [
        (page(meta("article:published_time", date.today() - timedelta(days=360))), URL),
        (page(meta("article:published_time", "0001-01-01") + meta("article:modified_time", "2015-03-04")), URL),
        (page(meta("article:published_time", "2015-13-45") + linked_data(datePublished={"a": [1]})), URL),
        (page(below="<div>Photo: the clinic on March 4, 2015</div>"), URL),
        (page(more="<p>The council first took up the matter on March 4, 2015, and has not met since.</p>"), URL),
        (page(), "https://web.archive.org/web/20150304/https://valley-courier.com/news/a-story"),
        (page(), "https://archive.ph/2015/03/04/abcde"),
        (page(), "https://valley-courier.com/2015/what-happened-on-2015-03-04-and-why"),
    ],
    ids=range(8),
)
def test_no_other_date_makes_a_story_old(html, url):
    assert age_of(html, url) == ""


def test_an_update_is_named_beside_the_first_date():
    said = age_of(page(below="<div>Updated 9 June 2021. First published 4 March 2015</div>"))
    assert "to March 2015" in said
    assert "updated in June 2021" in said


def test_pasted_text_is_dated_by_its_byline_and_not_by_what_it_tells():
    def is_old(opening):
        return bool(of_kind(askance.check(f"{opening}\n\n{SOBER['text']}", explain="none"), "age"))

    assert is_old("Published: March 4, 2015")
    assert not is_old("A study published on March 4, 2015 said so.")


@pytest.mark.parametrize(
    ("host", "outlet"),
    [
        ("bbc-news-finance.top", "bbc.com"),
        ("reuters-news.co", "reuters.com"),
        ("foxnews-today.com", "foxnews.com"),
        ("cnnworldtoday.com", "cnn.com"),
        ("new-york-times-daily.net", "nytimes.com"),
        ("cnn.breaking-news24.com", "cnn.com"),
        ("guardian-uk-news.xyz", "theguardian.com"),
        ("bbcnews-live.wordpress.com", "bbc.com"),
        *(
            (host, None)
            for host in ("news.bbc.co.uk", "bbcgoodfood.com", "cnnindonesia.com", "forbes.fr", "abbcon.com")
        ),
        *((host, None) for host in ("guardian-series.co.uk", "reutersinstitute.politics.ox.ac.uk", "abcnews4.com")),
        *((host, None) for host in ("reuters.zendesk.com", "web.archive.org/web/2020/https://bbc.com", "127.0.0.1")),
    ],
)
def test_an_outlets_name_in_another_address_is_a_warning_with_nothing_downloaded(host, outlet):
    reply = askance.check("", url=f"https://{host}/story")
    assert (reply["site"] and reply["site"]["looks_like"]) == outlet
    assert [finding["tone"] for finding in of_kind(reply, "look_alike")] == (["warning"] if outlet else [])


@pytest.mark.parametrize(
    ("head", "url", "outlet"),
    [
        (meta("og:site_name", "BBC News"), URL, "bbc.com"),
        (meta("og:site_name", "The Guardian") + meta("og:url", "https://theguardian.com/a"), URL, "theguardian.com"),
        (linked_data(publisher={"name": "Reuters"}), URL, "reuters.com"),
        (meta("og:site_name", "Valley Courier") + linked_data(publisher={"name": "Reuters"}), URL, None),
        (meta("og:site_name", "BBC News"), "https://www.bbc.co.uk/news/a", None),
        (meta("og:site_name", "BBC News"), "https://archive.ph/abcde", None),
        (meta("og:site_name", "BBC News"), "file:///saved.html", None),
        (meta("og:site_name", "The Guardian"), "https://www.guardian-series.co.uk/news/a", None),
    ],
    ids=range(8),
)
def test_a_page_that_calls_itself_an_outlet_is_an_impostor(head, url, outlet):
    site = askance.check_page(page(head), url, explain="none")["site"]
    assert (site and site["looks_like"]) == outlet
