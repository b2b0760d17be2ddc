"""The verdict on a site, through POST /v1/site, and the choice of its articles."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from askance import paths
from askance.errors import AskanceError
from askance.site.calibration import FEWEST_ARTICLES, ArticleResult, SiteCalibration, shipped_site_calibration
from askance.site.links import ARTICLES_WANTED, page_links, pick_articles
from askance.site.sample import warning_label
from askance.site.scope import scope_of
from made_up_sites import RANTS, REPORTS, front_page, pages_of, site_with
from support import EVIDENCE, FALSE_CLAIM, SATIRE, news_page, run, serving
from test_docs import SPEC, conform
from test_privacy import watched

URL = "https://unheard-of-bugle.com/"


def judge(server, articles, url=URL, **fields):
    status, answer = server.post("/v1/site", {"url": url, "articles": articles, **fields})
    assert status == 200, answer
    return answer


def left_out(answer):
    return [page["left_out"] for page in answer["pages"]]


def test_a_site_of_rants_is_a_warning_that_counts_articles(server):
    answer = judge(server, [*RANTS[:6], *REPORTS[:2]])
    assert (answer["verdict"], answer["tone"]) == ("unreliable", "warning")
    assert answer["label"] == "6 of 8 articles read like unreliable sources"
    assert [reply["title"] for reply in answer["articles"]] == [one["title"] for one in [*RANTS[:6], *REPORTS[:2]]]
    assert answer["score"] > 0.9
    conform(answer, SPEC["paths"]["/v1/site"]["post"]["responses"]["200"])


def test_a_sober_site_has_no_warning_and_one_rant_does_not_make_one(server):
    calm = judge(server, REPORTS)
    assert (calm["verdict"], calm["label"]) == ("reliable", "8 of 8 articles read like reliable sources")
    assert calm["score"] < 0.2
    assert judge(server, [RANTS[0], *REPORTS[:7]])["tone"] == "note"


def test_pages_and_texts_give_the_same_verdict(server):
    pages = [{"page": news_page(article), "url": f"{URL}story/{at}"} for at, article in enumerate(RANTS[:8])]
    assert judge(server, pages)["score"] == judge(server, RANTS[:8])["score"]


@pytest.mark.parametrize("count", range(FEWEST_ARTICLES))
def test_too_few_articles_get_no_verdict(server, count):
    unjudged = [{"text": "Too short."}, {"page": front_page(["/a"])}]
    answer = judge(server, [*RANTS[:count], *unjudged])
    assert (answer["verdict"], answer["reason"], answer["score"]) == ("none", "too_few", None)
    assert f"could read {count}." in answer["meaning"]
    assert left_out(answer)[count:] == ["not_judged"] * 2


def test_repeats_count_once(server):
    text = RANTS[0]["text"]
    copies = [text, text.replace("\n\n", " "), f"Updated on Monday. {text}", text.partition("\n\n")[2] + " The end."]
    answer = judge(server, [*REPORTS[:5], *({"title": f"Copy {at}", "text": copy} for at, copy in enumerate(copies))])
    assert left_out(answer) == [None] * 6 + ["repeat"] * 3
    assert answer["score"] == judge(server, [*REPORTS[:5], {"title": "Copy 0", "text": text}])["score"]
    assert judge(server, [RANTS[0]] * 8)["reason"] == "too_few"


def test_another_users_articles_do_not_count(server):
    theirs = [{**article, "url": "https://bob.substack.com/p/a"} for article in RANTS[:8]]
    hers = [{**article, "url": "https://alice.substack.com/p/a"} for article in REPORTS]
    answer = judge(server, theirs + hers, "https://alice.substack.com/")
    assert (answer["name"], answer["verdict"]) == ("alice.substack.com", "reliable")
    assert left_out(answer) == ["other_site"] * 8 + [None] * 8


def test_a_site_that_mostly_reads_like_satire_is_no_warning(server):
    jokes = [{**SATIRE, "text": SATIRE["text"].replace(" the ", f" the {word} ")} for word in ("big", "old", "damn")]
    answer = judge(server, [*jokes, *RANTS[:2]])
    assert (answer["verdict"], answer["reason"]) == ("unsure", "satire")
    assert answer["label"] == "3 of 5 articles read like satire"


def test_a_rating_leads_and_claims_are_looked_up_unless_they_are_to_follow(tmp_path):
    run("update", "--from", EVIDENCE, ASKANCE_HOME=tmp_path)
    articles = [{**RANTS[0], "text": f"{RANTS[0]['text']}\n\n{FALSE_CLAIM}"}, *RANTS[1:8]]
    with serving(tmp_path) as server:
        rated = judge(server, articles, "https://www.steady-herald.com/a")
        quick = judge(server, articles, "https://www.steady-herald.com/a", evidence=False)
    for answer in (rated, quick):
        assert (answer["verdict"], answer["tone"]) == ("unreliable", "note")
        assert {rating["tone"] for rating in answer["publisher"]} == {"high"}
    downloaded = [[match for match in reply["fact_checks"] if not match["myth"]] for reply in rated["articles"]]
    assert list(map(bool, downloaded)) == [True] + [False] * 7
    assert not any(reply["fact_checks"] for reply in quick["articles"])


def test_a_rant_that_shares_a_stray_word_with_a_myth_is_not_said_to_repeat_it(server):
    replies = judge(server, RANTS[:8])["articles"]
    assert "half a brain" in RANTS[6]["text"]
    assert [match["claim"] for reply in replies for match in reply["fact_checks"] if match["stance"] == "asserts"] == []


def test_the_server_fetches_writes_and_prints_nothing(tmp_path):
    def check_site(server):
        with site_with(pages_of(RANTS)) as site:
            pages = [{"page": news_page(article), "url": f"{site.url}/story/0"} for article in RANTS[:8]]
            assert judge(server, pages, site.url)["verdict"] == "unreliable"
            listing = {"page": front_page(["/story/0"]), "url": site.url}
            assert server.post("/v1/site_links", {"url": site.url, "pages": [listing]})[1]["links"]
        assert site.requests == []

    assert watched(tmp_path, check_site) == ""


@pytest.mark.parametrize(
    ("verdicts", "label"),
    [
        (
            "unsure unsure unsure reliable",
            "3 of 4 articles lean toward unreliable sources, though none is a clear case",
        ),
        ("unreliable unsure unsure reliable", "1 of 4 articles read like unreliable sources, and 2 more lean that way"),
    ],
)
def test_a_warning_that_rests_on_leaning_articles_says_so(verdicts, label):
    scores = {"unreliable": 0.95, "unsure": 0.8, "reliable": 0.3}
    assert warning_label([{"verdict": verdict, "score": scores[verdict]} for verdict in verdicts.split()]) == label


def test_calm_articles_do_not_clear_a_site_that_has_a_flagged_one():
    calm = [ArticleResult(-0.9, "reliable")] * 7
    assert shipped_site_calibration().judge(calm).verdict == "reliable"
    assert shipped_site_calibration().judge([*calm, ArticleResult(0.2, "unreliable")]).verdict == "unsure"


def test_a_readers_own_model_changes_nothing(server, tmp_path):
    with serving(tmp_path, ("serve", "--model", str(paths.HEADLINE_MODEL))) as with_own_model:
        assert judge(with_own_model, RANTS[:8]) == judge(server, RANTS[:8])


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        ({"articles": []}, 400, '"url"'),
        ({"url": URL}, 400, '"articles"'),
        ({"url": URL, "articles": ["text"]}, 400, '"articles"'),
        ({"url": URL, "articles": [{"text": 1}]}, 400, '"articles"'),
        ({"url": URL, "articles": [{"text": ""}, {"title": "A"}]}, 400, "Article 2"),
        ({"url": URL, "articles": [{"text": "", "page": ""}]}, 400, "Article 1"),
        ({"url": URL, "articles": [{"text": ""}] * 101}, 413, "100 articles"),
        ({"url": "file:///story.html", "articles": []}, 400, "http or https"),
        ({"url": "https://medium.com/", "articles": []}, 400, "Many different publishers"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(server, body, status, named):
    got, answer = server.post("/v1/site", body)
    assert (got, named in answer["error"]["message"]) == (status, True)


def test_every_size_is_calibrated_and_a_damaged_file_is_named(tmp_path):
    calibration = shipped_site_calibration()
    assert list(calibration.by_size) == list(range(FEWEST_ARTICLES, ARTICLES_WANTED + 1))
    assert np.all(np.diff([*calibration.typical["reliable"], *calibration.typical["unreliable"]]) > 0)
    calibration.save(tmp_path)
    assert SiteCalibration.load(tmp_path).by_size == calibration.by_size
    (tmp_path / "site.json").write_text(json.dumps({"format": 1, "by_size": {"4": {}}}))
    with pytest.raises(AskanceError, match=r"site\.json"):
        SiteCalibration.load(tmp_path)


@pytest.mark.parametrize(
    ("named", "inside", "outside"),
    [
        ("https://www.bugle.com/a", "http://bugle.com:80/b", "https://bugle.com.evil.com/"),
        ("bugle.com", "https://news.bugle.com/b", "https://notbugle.com/"),
        ("https://bugle.com", "https://BUGLE.com./b", "https://bugle.com:8443/"),
        ("https://bugle.com", "https://bugle.com/?a@b", "https://bugle.com@evil.com/"),
        ("https://bugle.com", "https://bugle.com/b", "ftp://bugle.com/b"),
        ("https://news.bugle.com", "https://news.bugle.com/b", "https://blogs.bugle.com/b"),
        ("https://alice.substack.com/p/a", "https://alice.substack.com/p/b", "https://bob.substack.com/p/b"),
        ("https://alice.blogspot.com/", "https://alice.blogspot.com/b", "https://bob.blogspot.com/b"),
        ("https://alice.github.io/", "https://alice.github.io/b", "https://bob.github.io/b"),
        ("https://medium.com/@alice/a-1f", "https://medium.com/@Alice/b", "https://medium.com/@alice2/b"),
        ("https://medium.com/@alice", "https://medium.com/@alice/b", "https://medium.com/@alice/%2e%2e/@bob/b"),
        ("https://medium.com/the-bugle/a", "https://medium.com/the-bugle/b", "https://medium.com/the-horn/b"),
        ("https://blogs.org/", "https://blogs.org/b", "https://blogs.org/~bob/b"),
        ("http://127.0.0.1:8000/", "http://127.0.0.1:8000/b", "http://127.0.0.1:8001/b"),
        ("http://[::1]:8000/", "http://[::1]:8000/b", "http://localhost:8000/b"),
    ],
)
def test_what_is_one_site(named, inside, outside):
    assert (scope_of(named).contains(inside), scope_of(named).contains(outside)) == (True, False)


@pytest.mark.parametrize(
    "url", ["substack.com", "medium.com/p/1f", "m.facebook.com/a", "web.archive.org/web/2020/https://bugle.com/"]
)
def test_an_address_that_names_no_one_publisher_is_refused(url):
    with pytest.raises(AskanceError, match="Many different publishers"):
        scope_of(url)


def test_links_are_picked_once_each_from_the_site_and_likeliest_first(server):
    passed_over = [
        *("/", "#top", "/this-is-the-open-story", "mailto:a@bugle.com", "javascript:go()", "https://[", "/photo.jpg"),
        *("https://other.com/a-story-on-another-site", "/tag/politics", "/about-us", "/logout", "/x?action=delete"),
    ]
    slug = "/council-approves-the-budget"
    repeats = [f"{slug}?utm_source=home#comments", f"http://bugle.com{slug}/", f"{slug}/amp"]
    page = "<a href='/sport'>Sport</a>" + front_page([*passed_over, "/?p=12", *repeats, "café"])
    url = "https://www.bugle.com/this-is-the-open-story"
    _, answer = server.post("/v1/site_links", {"url": url, "pages": [{"url": url, "page": page}]})
    assert answer["links"] == [f"https://www.bugle.com{path}" for path in (slug, "/?p=12", "/caf%C3%A9", "/sport")]
    assert answer["front_page"] == "https://www.bugle.com/"
    conform(answer, SPEC["paths"]["/v1/site_links"]["post"]["responses"]["200"])


_PIECES = [
    "http://",
    "https://",
    "//",
    "/",
    "\\",
    "bugle.com",
    "evil.com",
    "@",
    ":",
    "[",
    "..",
    "%",
    "?",
    "\t",
    "é",
    "1",
]


@given(st.lists(st.sampled_from(_PIECES), max_size=8).map("".join))
def test_no_link_however_written_leaves_the_site(address):
    picked = pick_articles(page_links(front_page([address]), "https://bugle.com/a/b"), scope_of("bugle.com"))
    for url in picked:
        host = url.split("/")[2].partition("?")[0].rstrip(":")
        assert host == "bugle.com" or host.endswith(".bugle.com")
