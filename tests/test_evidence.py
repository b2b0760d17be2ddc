"""Publisher ratings, fact-checks and the built-in signals."""

import json
from datetime import date, timedelta

import pytest

import askance
from askance.evidence import lookup
from support import ALARMING, EVIDENCE, FALSE_CLAIM, SOBER, news_page, replies, run


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evidence")
    assert run("update", "--from", EVIDENCE, ASKANCE_HOME=folder).returncode == 0
    return folder


@pytest.fixture(autouse=True)
def home(updated, monkeypatch):
    monkeypatch.setenv("ASKANCE_HOME", str(updated))


def lin_on(url):
    ratings = askance.check("", url=url)["publisher"]
    return next((rating["rated"] for rating in ratings if rating["author"] == "Lin et al."), None)


@pytest.mark.parametrize(
    ("url", "rated"),
    [
        ("https://steady-herald.com/2026/story", "steady-herald.com"),
        ("HTTP://user@M.Steady-Herald.COM.:8080/", "steady-herald.com"),
        ("steady-herald.com", "steady-herald.com"),
        ("https://www.steady-herald.com/Humour/a?b", "steady-herald.com/humour"),
        ("https://steady-herald.com/humourless", "steady-herald.com"),
        ("https://daily-alarm.com/", "daily-alarm.com"),
        ("https://news.county-courier.co.uk/", "county-courier.co.uk"),
        ("https://ranter.blogspot.com/post", "ranter.blogspot.com"),
        ("https://medium.com/", "medium.com"),
        ("https://unsteady-herald.com/", None),
        ("https://steady-herald.com.example.org/", None),
        ("https://example.org/steady-herald.com", None),
        ("https://steady-herald.com@example.org/", None),
        ("https://example.org\\@steady-herald.com/", None),
        ("https://someone.blogspot.com/", None),
        ("https://someone.wordpress.com/", None),
        ("https://medium.com/@someone/story", None),
        ("file:///steady-herald.com", None),
        ("https://[broken", None),
    ],
)
def test_ratings_match_whole_labels_and_paths_and_never_pass_to_a_platforms_users(url, rated):
    assert lin_on(url) == rated


def test_each_rating_has_its_author_date_and_link():
    ratings = {rating["author"]: rating for rating in askance.check("", url="https://herald.news/")["publisher"]}
    assert ratings == {
        "Media Bias/Fact Check": {
            "author": "Media Bias/Fact Check",
            "rated": "herald.news",
            "rating": "Factual reporting: high",
            "tone": "high",
            "date": "2026-08-01",
            "fetched": date.today().isoformat(),
            "url": "https://ratings.example/herald",
        }
    }


@pytest.mark.parametrize(
    ("host", "copies"),
    [
        *((host, True) for host in ("steady-herald.com.co", "steady-herald.ltd", "steady-herald.com.news-site.org")),
        *((host, True) for host in ("steadyherald.com", "steady-hera1d.com", "steady-herlad.com", "stеady-herald.com")),
        *(
            (host, False)
            for host in ("m.steady-herald.com", "steady-herald.co.uk", "ready-herald.com", "dai1y-alarm.com")
        ),
    ],
)
def test_a_look_alike_of_a_well_rated_site_is_pointed_out(host, copies):
    assert askance.check("", url=f"https://{host}/")["site"]["looks_like"] == ("steady-herald.com" if copies else None)


def test_evidence_stands_beside_the_verdict_and_never_changes_it():
    story = SOBER | {"text": f"😀 {SOBER['text']}\n\n{FALSE_CLAIM} {FALSE_CLAIM}"}
    reply, alone = (askance.check(**story, url="https://split-opinion.org/", evidence=on) for on in (True, False))
    assert (reply["verdict"], reply["score"], alone["fact_checks"]) == ("reliable", alone["score"], [])
    assert reply["site"]["lists_disagree"]
    [match] = reply["fact_checks"]
    assert (reply["text"][match["start"] : match["end"]], match["rated_false"]) == (FALSE_CLAIM, True)
    assert match["stance"] == "mentions"  # the mayor said it
    in_own_voice = askance.check(f"{SOBER['text']} {FALSE_CLAIM.replace(', the mayor said', '')}")
    signals = (*reply["signals"], *in_own_voice["signals"])
    assert [signal["value"] for signal in signals if signal["name"] == "fact_checks"] == [0, 1]


@pytest.mark.parametrize(
    ("sentence", "matches"),
    [
        ("She claims that a morning drink of seawater will reverse baldness in 11 days.", True),
        ("No, drinking seawater does not reverse baldness within eleven days.", True),
        ("Seawater flooded the cellars on Tuesday morning, and took eleven days to drain.", False),
        ("The harbour reopened after three years.", False),
    ],
)
def test_a_rewording_or_a_debunk_matches_and_a_shared_topic_does_not(sentence, matches):
    assert bool(askance.check(sentence)["fact_checks"]) == matches


def test_a_front_page_gets_its_publishers_ratings_and_nothing_else():
    reply = askance.check_page(f"<h1>Log in</h1><form>{FALSE_CLAIM}</form>", "https://daily-alarm.com/")
    assert (reply["reason"], len(reply["publisher"]), reply["fact_checks"]) == ("not_article", 4, [])


def test_data_is_due_once_it_is_old(monkeypatch):
    assert not askance.check("")["data"]["due"]
    monkeypatch.setattr(lookup, "OLD_AFTER", timedelta(days=-1))
    assert askance.check("")["data"]["due"]


def test_the_command_line_shows_the_evidence():
    page = news_page(SOBER, f"<p>{FALSE_CLAIM}</p>").encode()
    shown = run("check", "--url", "https://mock-gazette.com/2026/a-long-story-here", "-", stdin=page).stdout
    assert "Media Bias/Fact Check on mock-gazette.com, 2026-08-01: Satire" in shown
    assert "The checked claim: “Drinking seawater" in shown
    row = json.dumps(SOBER | {"url": "https://daily-alarm.com/"}).encode()
    assert len(replies(run("check", "--json", "-", stdin=row))[0]["publisher"]) == 4


def signals(**article):
    reply = askance.check(**article)
    for passage in (passage for signal in reply["signals"] for passage in signal["passages"]):
        assert reply[passage["field"]][passage["start"] : passage["end"]] == passage["text"] != ""
    return {signal["name"]: signal for signal in reply["signals"]}


def test_the_eight_signals_tell_the_two_examples_apart():
    alarming, sober = signals(**ALARMING), signals(**SOBER)
    assert len(alarming) == len(sober) == 8
    for name in ("subjectivity", "unusual_language"):
        assert (alarming[name]["notable"], sober[name]["notable"]) == (True, False)
        assert "Reliable news" in alarming[name]["text"]
    assert alarming["sentiment"]["value"] < sober["sentiment"]["value"]
    assert "propaganda" in [passage["text"] for passage in alarming["unusual_language"]["passages"]]


def test_paraphrase_and_sources_are_counted_by_the_sentence():
    reported = (
        'Mayor Quill said the bridge would reopen soon. "We are nearly there," Mayor Quill told the meeting. '
        "Experts say the repairs were rushed. The work reportedly cost a fortune. "
    )
    plain = "The river runs through the middle of the town, and the old road follows it past the mill and the school. "
    found = signals(text=reported + plain * 2)
    assert found["paraphrase"]["text"].startswith("It paraphrases in 2 of the 3 ")
    assert found["sourcing"]["text"].startswith("It names a source in 2 of 6 ")
    assert [passage["text"][:11] for passage in found["sourcing"]["passages"]] == ["Experts say", "The work re"]


def test_a_headline_can_be_clickbait_or_about_something_else():
    found = signals(text=SOBER["text"], title="17 Things You Will Only Understand If You Have A Cat")
    assert found["clickbait"]["notable"]
    found = signals(text=SOBER["text"], title="Champions beat rivals in extra time to lift the cup")
    assert (found["clickbait"]["notable"], found["headline_agreement"]["notable"]) == (False, True)
    assert not {"clickbait", "headline_agreement"} & signals(text=SOBER["text"]).keys()
