"""A rating is shown for the publisher that it is about, and says no more than its author did."""

import shutil
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from askance.evidence.lookup import look_up
from support import DATA, EVIDENCE, FALSE_CLAIM, ROOT, SOBER, needs_data, news_page, run, serving

WIKIPEDIA = """source_name,status,domain
The Steady Herald (TSH),gr,steady-herald.com
"The Daily Alarm (UK) (Alarm Online, daily-alarm.com)",d,daily-alarm.com
Public Opinion (including its Sunday edition),gu,public-opinion.com
Gadget Week (news); Gadget Week (sponsored content),gu,gadget-week.com
Check It; The Town Caller,d,town-caller.com
Open Post contributors (The Open Post),gu,open-post.com
Sky Watch (Opinion),gu,sky-watch.com
Reel Guide (2024present),gu,reel-guide.com
Money Insider (culture),gr,money-insider.com
Zee News,d,india.com
ABC News (USA),gr,go.com
"""
MORE_SCORES = "go.com,0.85\narchive.org,0.9\ngoogle.com,0.8\nportal-news.com,0.8\nmoney-insider.com/tv?from=alarm,0.1\n"
LOW = "https://www.daily-alarm.com/2026/story"


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    sources = shutil.copytree(EVIDENCE, tmp_path_factory.mktemp("sources"), dirs_exist_ok=True)
    (sources / "ratings/wikipedia-rsp-2026.csv").write_text(WIKIPEDIA)
    with (sources / "ratings/lin2023.csv").open("a") as scores:
        scores.write(MORE_SCORES)
    folder = tmp_path_factory.mktemp("home")
    assert run("update", "--from", sources, ASKANCE_HOME=folder).returncode == 0
    return folder


@pytest.fixture(autouse=True)
def evidence(updated, home):
    return shutil.copytree(updated / "evidence", home / "evidence")


def rated(url="", canonical_url=""):
    return {rating["rated"] for rating in look_up(url=url, canonical_url=canonical_url)["publisher"]}


def wikipedia_on(url):
    [rating] = [rating for rating in look_up(url=url)["publisher"] if rating["author"] == "Wikipedia's editors"]
    return rating["rating"], rating["tone"]


@pytest.mark.parametrize(
    ("site", "shown", "tone"),
    [
        ("steady-herald.com", "The Steady Herald (TSH): generally reliable", "high"),
        ("daily-alarm.com", "(UK) (Alarm Online, daily-alarm.com): deprecated", "low"),
        ("public-opinion.com", "generally unreliable", "low"),
        ("gadget-week.com", "Gadget Week (news); Gadget Week (sponsored content). The lowest", "middling"),
        ("town-caller.com", "Separate entries for Check It; The Town Caller", "middling"),
        ("open-post.com", "contributors (The Open Post): generally unreliable. This covers only part", "middling"),
        ("sky-watch.com", "(Opinion)", "middling"),
        ("reel-guide.com", "(2024–present)", "middling"),
        ("money-insider.com", "(culture): generally reliable. This covers only part", "middling"),
    ],
)
def test_a_wikipedia_entry_shows_its_scope_and_counts_only_if_it_covers_the_site(site, shown, tone):
    text, found_tone = wikipedia_on(site)
    assert shown in text
    assert found_tone == tone


@pytest.mark.parametrize(
    ("url", "names"),
    [
        ("https://disney.go.com/a", set()),
        ("https://abcnews.go.com/a", {"abcnews.go.com"}),
        ("https://m.go.com/", {"go.com"}),
        ("https://www.india.com/a", set()),
        ("https://zeenews.india.com/a", {"zeenews.india.com"}),
        ("https://archive.org/details/a-pamphlet", set()),
        ("https://money-insider.com/tv/a", {"money-insider.com"}),
    ],
)
def test_a_rating_does_not_pass_to_a_neighbour_on_the_same_domain(url, names):
    assert rated(url) == names


@needs_data
def test_the_real_lists_warn_of_whole_sites_only():
    assert run("update", "--from", DATA).returncode == 0
    for site in ("mashable.com", "newsnationnow.com", "huffpost.com", "rollingstone.com", "cnet.com"):
        assert wikipedia_on(site)[1] == "middling"
    for site in ("dailymail.co.uk", "thesun.co.uk", "globalresearch.ca", "zeenews.india.com"):
        assert wikipedia_on(site)[1] == "low"
    assert rated("https://disney.go.com/") == set()


@pytest.mark.parametrize(
    "url",
    [
        f"https://web.archive.org/web/20260101000000/{LOW}",
        "https://web.archive.org/web/2026id_/http:/daily-alarm.com:80/a",
        "https://web.archive.org/web/2026*/daily-alarm.com",
        f"https://archive.org/web/2026/{quote(LOW, safe='')}",
        f"https://wayback.archive-it.org/123/20260101/{LOW}",
        f"https://archive.ph/2026.01.01-101010/{LOW}",
        f"https://archive.is/o/Ab3dE/{LOW}",
        f"https://archive.today/?run=1&url={LOW}",
        "https://www.google.com/amp/s/www.daily-alarm.com/a/amp",
        "https://www.google.co.uk/amp/daily-alarm.com/a",
        "https://www-daily--alarm-com.cdn.ampproject.org/v/s/www.daily-alarm.com/a?amp_js_v=0.1",
        "https://daily--alarm-com.bing-amp.com/c/s/daily-alarm.com/a",
        "https://webcache.googleusercontent.com/search?q=cache:AbCdEfGh1234:daily-alarm.com/a+words&hl=en",
        "https://www-daily--alarm-com.translate.goog/a?_x_tr_sl=en",
        "https://alarm-com.translate.goog/a?_x_tr_hp=www-daily--",
        f"https://translate.google.de/translate?sl=en&u={quote(LOW, safe='')}",
        "https://translated.turbopages.org/proxy_u/en-ru.ru.1a2b/https/daily-alarm.com/a",
        f"https://12ft.io/{LOW}",
        f"https://www.removepaywall.com/search?url={LOW}",
        "https://www-daily-alarm-com.ezproxy.library.example.edu/a",
        "https://news-daily-alarm-com.college.idm.oclc.org/a",
        "https://www.daily-alarm.com.proxy.example.ac.uk/a",
        f"https://login.ezproxy.example.edu/login?url={LOW}",
        f"https://www.google.com/url?sa=t&q=&url={quote(LOW, safe='')}",
        f"https://l.facebook.com/l.php?u={quote(LOW, safe='')}&h=1",
        "https://web.archive.org/web/2026/https://www.google.com/amp/s/daily-alarm.com/a",
        f"https://web-archive-org.translate.goog/web/2026/https://archive.ph/newest/{LOW}",
        f"https://archive.ph/newest/https://www.google.com/url?q={LOW}",
    ],
)
def test_a_relayed_page_gets_the_originals_ratings_and_never_the_relays(url):
    found = look_up(url=url)
    assert found["publisher"] == look_up(url=LOW)["publisher"] != []
    assert found["site"]["host"].endswith("daily-alarm.com")
    assert "comes through" in found["site"]["text"]


def test_a_relay_keeps_the_originals_path_and_its_look_alike_warning():
    archive = "https://web.archive.org/web/2026/https://"
    assert "steady-herald.com/humour" in rated(f"{archive}steady-herald.com/humour/a")
    assert look_up(url=f"{archive}steady-hera1d.com/")["site"]["looks_like"] == "steady-herald.com"


@pytest.mark.parametrize(
    "url", ["https://archive.ph/Ab3dE", "https://web.archive.org/", "https://web.archive.org/web/1/" * 20 + LOW]
)
def test_a_relay_that_hides_the_original_gives_no_rating_and_says_so(url):
    found = look_up(url=url)
    assert found["publisher"] == []
    assert "was not looked up" in found["site"]["text"]


@pytest.mark.parametrize(
    "url",
    [
        "https://unknown-relay.com/https://steady-herald.com/a",
        "https://web.archive.org.unknown-relay.com/web/2026/https://steady-herald.com/",
        "https://steady--herald-com.translate.goog.unknown-relay.com/",
        "https://steady-herald-com.proxy.unknown-relay.com/",
        "https://web.archive.org/web/2026/https://unknown-relay.com/https://steady-herald.com/",
        "https://web.archive.org/web/2026/http://203.0.113.7/steady-herald.com/",
        f"https://unknown-relay.com/search?q={LOW}",
    ],
)
def test_a_site_cannot_borrow_a_rating_by_posing_as_a_relay(url):
    assert rated(url) == set()


def test_an_unknown_relay_still_passes_on_a_warning():
    assert rated(f"https://unknown-relay.com/read/{LOW}") == {"daily-alarm.com"}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(["https://web.archive.org/web/1/", "https://google.com/url?q=", "a--b-com.translate.goog/"])
        | st.text("[]:/@%?#.-\\ aé\0\ud800", max_size=6),
        max_size=6,
    ).map("".join)
)
def test_no_odd_address_earns_a_rating_or_counts_as_damage(url):
    found = look_up(url=url, canonical_url=url)
    assert (found["publisher"], found["data"]["damaged"]) == ([], [])


@pytest.mark.parametrize(
    ("url", "canonical", "names"),
    [
        ("https://portal-news.com/a", LOW, {"portal-news.com", "daily-alarm.com"}),
        ("https://portal-news.com/a", "https://steady-herald.com/a", {"portal-news.com", "steady-herald.com"}),
        ("https://unheard-of.com/a", LOW, {"daily-alarm.com"}),
        ("https://archive.ph/Ab3dE", f"https://archive.ph/2026.01.01-101010/{LOW}", {"daily-alarm.com"}),
        ("", LOW, {"daily-alarm.com"}),
        ("file:///saved/page.html", LOW, {"daily-alarm.com"}),
        ("https://unheard-of.com/a", "https://steady-herald.com/a", set()),
        ("http://203.0.113.7/a", "https://steady-herald.com/a", set()),
        ("https://county-courier.co.uk/a", "https://steady-herald.com/a", {"county-courier.co.uk"}),
        (LOW, "https://steady-herald.com/a", {"daily-alarm.com"}),
    ],
)
def test_a_canonical_link_adds_the_originals_ratings_unless_they_flatter_the_page(url, canonical, names):
    assert rated(url, canonical) == names


def test_a_pages_own_word_is_marked_as_such_and_hides_nothing():
    assert "names daily-alarm.com as its original" in look_up(url="portal-news.com", canonical_url=LOW)["site"]["text"]
    assert look_up(url=LOW, canonical_url=LOW) == look_up(url=LOW)
    impostor = look_up(url="https://steady-hera1d.com/a", canonical_url="https://steady-herald.com/a")
    assert (impostor["publisher"], impostor["site"]["looks_like"]) == ([], "steady-herald.com")
    saved = look_up(canonical_url="https://steady-herald.com/a")
    assert {rating["tone"] for rating in saved["publisher"]} == {"middling"}
    assert "Any page could say so" in saved["site"]["text"]


def test_a_saved_page_shows_its_originals_ratings_on_the_command_line(tmp_path):
    page = tmp_path / "saved.html"
    page.write_text(news_page(SOBER).replace("<title>", f'<link rel="canonical" href="{LOW}"><title>'), "utf-8")
    shown = run("check", page).stdout
    assert "Lin et al. on daily-alarm.com" in shown
    assert "The page says that it is from daily-alarm.com" in shown


def overwritten(path):
    path.write_bytes(b"not a database")


def cut_short(path):
    path.write_bytes(path.read_bytes()[:8192])


def damaged_past_its_start(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * (len(content) - 8192))


def from_a_later_version(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize("damage", [overwritten, cut_short, damaged_past_its_start, from_a_later_version])
@pytest.mark.parametrize(("name", "ratings"), [("ratings-lin.sqlite", 3), ("claims-table.jsonl.sqlite", 4)])
def test_a_damaged_file_is_named_and_the_others_are_used(evidence, damage, name, ratings):
    damage(evidence / name)
    found = look_up(text=FALSE_CLAIM, url=LOW)
    [sentence] = found["data"]["damaged"]
    assert name in sentence
    assert (len(found["publisher"]), len(found["fact_checks"])) == (ratings, 1)
    is_called_unrated = "is not rated" in look_up(url="https://unheard-of.com/")["site"]["text"]
    assert is_called_unrated == name.startswith("claims")


def test_a_stored_value_of_the_wrong_kind_counts_as_damage(evidence):
    with closing(sqlite3.connect(evidence / "ratings-lin.sqlite", isolation_level=None)) as database:
        database.execute("UPDATE entries SET date = x'ff'")
    found = look_up(url=LOW)
    assert (len(found["publisher"]), len(found["data"]["damaged"])) == (3, 1)


def test_a_home_whose_path_starts_as_a_network_shares_does_is_read(home, monkeypatch):
    if home.drive:
        pytest.skip("only POSIX reads //folder as a local path")
    monkeypatch.setenv("ASKANCE_HOME", f"/{home.rename(home.with_name('a #1? 100%'))}")
    assert rated(LOW) == {"daily-alarm.com"}


def test_the_evidence_route_takes_a_canonical_link(home):
    with serving(home) as server:
        _, found = server.post("/v1/evidence", {"url": "https://portal-news.com/a", "canonical_url": LOW})
    assert {rating["rated"] for rating in found["publisher"]} == {"portal-news.com", "daily-alarm.com"}


@pytest.mark.parametrize("version", [1, 2])
def test_each_stored_format_gives_the_same_ratings(evidence, version):
    shutil.copytree(ROOT / f"tests/fixtures/formats/ratings-{version}", evidence, dirs_exist_ok=True)
    assert [(rating["author"], rating["rating"], rating["tone"]) for rating in look_up(url=LOW)["publisher"][1:]] == [
        ("Media Bias/Fact Check", "Questionable source. Factual reporting: very low", "low"),
        ("Lin et al.", "Quality 0.12, on a scale from 0 to 1", "low"),
        ("CRED-1 (Loth, Kappes and Pahl)", "Listed as “conspiracy”", "low"),
    ]
    sites = ("daily-alarm.com", "mashable.com", "county-courier.co.uk", "abcnews.go.com")
    assert [wikipedia_on(site)[1] for site in sites] == ["low", "middling", "middling", "high"]
    assert rated("disney.go.com") == set()
    assert look_up(url="steady-hera1d.com")["site"]["looks_like"] == "steady-herald.com"
