"""The list of findings, a story's age, the sites that it cites, and impostors."""

import json
from datetime import date, timedelta

import pytest

import askance
from support import EVIDENCE, SOBER, run, serving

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
        ("cbs-news.us", "cbsnews.com"),
        ("daily-mail.co.zm", None),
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


CITING = (
    '<p>The notice was <a href="https://daily-alarm.com/a?id=7">mocked <b>by one site</b></a> and reported by '
    '<a href="//steady-herald.com/b">another</a>, as <a href="/earlier">we said</a> and '
    '<a href="https://live.valley-courier.com/c">said again</a>. It was then '
    '<a href="https://web.archive.org/web/2020/https://daily-alarm.com/d">repeated</a> on '
    '<a href="https://unlisted-notes.org/e">a blog</a> and in <a href="javascript:run()">a script</a>.</p>'
)


@pytest.fixture
def updated(home):
    assert run("update", "--from", EVIDENCE, ASKANCE_HOME=home).returncode == 0
    return home


def test_cited_sites_are_counted_once_and_the_low_rated_links_are_marked(updated):
    reply = askance.check_page(page(more=CITING), URL)
    [finding] = of_kind(reply, "links")
    assert finding["tone"] == "note"
    assert "1 of the 3" in finding["text"]
    assert [(source["host"], source["tone"]) for source in finding["sources"]] == [
        ("daily-alarm.com", "low"),
        ("unlisted-notes.org", None),
        ("steady-herald.com", "high"),
    ]
    marked = [reply["text"][passage["start"] : passage["end"]] for passage in finding["passages"]]
    assert marked == ["mocked by one site", "repeated"]


def test_the_lists_give_the_publishers_finding_and_more_names_to_protect(updated):
    def first(host):
        return askance.check("", url=f"https://{host}/")["findings"][0]

    assert (first("daily-alarm.com")["kind"], first("daily-alarm.com")["tone"]) == ("publisher", "warning")
    assert first("mock-gazette.com")["genre"] == "satire"
    assert first("steady-herald-news.com")["kind"] == "look_alike"
    assert "neither good" not in askance.check_page(page(meta("og:site_name", "CNN")), URL)["site"]["text"]
    assert not askance.check_page(page(meta("og:site_name", "CNN")), "https://steady-herald.com/a")["site"][
        "looks_like"
    ]


def test_two_requests_give_the_findings_of_one(updated):
    html = page(meta("og:site_name", "BBC News") + meta("date", "2015-03-04"), more=CITING)
    with serving(updated) as server:
        _, whole = server.check({"page": html, "url": URL})
        _, first = server.check({"page": html, "url": URL, "evidence": False})
        passed_on = {name: first[name] for name in ("title", "text", "canonical_url", "links", "site_names")}
        _, second = server.post("/v1/evidence", {**passed_on, "url": URL})
    assert {"look_alike", "links", "age"} <= {finding["kind"] for finding in whole["findings"]}
    assert sorted(first["findings"] + second["findings"], key=lambda finding: finding["rank"]) == whole["findings"]
