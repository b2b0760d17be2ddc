import json
import lzma
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from support import DATA, needs_data

ALARMING = "BREAKING: The Shocking TRUTH They Don't Want You To Know, EXPOSED!"
BAIT = "17 Things You Will Only Understand If You Have A Cat"
SOBER = "Council approves budget after lengthy debate over road repairs"


def scores(*headlines):
    return [reply["score"] for reply in askance.check_headlines(headlines, explain="none")]


def test_each_headline_gets_a_reply_in_order_and_none_is_cleared(server):
    headlines = [ALARMING, BAIT, SOBER, "Read more", "Правительство утвердило новый бюджет на следующий год", ""]
    status, answer = server.post("/v1/headlines", {"headlines": headlines})
    assert (status, answer["results"]) == (200, askance.check_headlines(headlines))
    assert [(reply["title"], reply["verdict"], reply["reason"]) for reply in answer["results"]] == [
        (ALARMING, "unreliable", None),
        (BAIT, "unsure", None),
        (SOBER, "unsure", None),
        (headlines[3], "none", "too_short"),
        (headlines[4], "none", "not_english"),
        ("", "none", "too_short"),
    ]


def test_clickbait_is_told_apart_and_only_flagged_headlines_get_words():
    alarming, bait, sober = askance.check_headlines([ALARMING, BAIT, SOBER])
    assert "TRUTH" in [highlight["text"] for highlight in alarming["highlights"]]
    assert (bait["highlights"], sober["highlights"]) == ([], [])
    assert [reply["signals"][0]["notable"] for reply in (bait, sober)] == [True, False]
    assert "You" in [passage["text"] for passage in bait["signals"][0]["passages"]]


@pytest.mark.parametrize(
    "changed",
    [
        "Trump Slams The New York Times Over Its Shocking Report",
        "trump slams the new york times over its shocking report",
        "TRUMP SLAMS THE NEW YORK TIMES OVER ITS SHOCKING REPORT",
        "Hillary Clinton slams the Daily Mail over its shocking report",
        "Xqzlor slams the FBI over its shocking report | The Example Bugle",
    ],
)
def test_case_names_and_an_outlets_suffix_change_nothing(changed):
    assert scores(changed) == scores("Trump slams the New York Times over its shocking report")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 400, "list of strings"),
        ({"headlines": "One headline"}, 400, "list of strings"),
        ({"headlines": [1]}, 400, "list of strings"),
        ({"headlines": [], "explain": "all"}, 400, "explain"),
        ({"headlines": ["a"] * 2001}, 413, "2,000"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(server, body, status, cause):
    found, answer = server.post("/v1/headlines", body)
    assert (found, cause in answer["error"]["message"]) == (status, True)


@given(st.text(max_size=20), st.text(max_size=20))
def test_highlights_slice_back_exactly(before, after):
    [reply] = askance.check_headlines([f"{before} {ALARMING} {after}"])
    for found in (*reply["highlights"], *(passage for signal in reply["signals"] for passage in signal["passages"])):
        assert reply["title"][found["start"] : found["end"]] == found["text"] != ""


@needs_data
def test_few_of_a_wire_services_headlines_are_flagged_though_it_was_never_trained_on():
    rows = [
        json.loads(line)
        for line in lzma.decompress(Path(DATA, "benchmarks/isot_titles.jsonl.xz").read_bytes()).splitlines()
    ]
    flagged = {}
    for label in ("reliable", "unreliable"):
        replies = askance.check_headlines([row["title"] for row in rows if row["label"] == label][::20], explain="none")
        flagged[label] = sum(reply["verdict"] == "unreliable" for reply in replies) / len(replies)
    assert flagged["reliable"] < 0.01
    assert flagged["unreliable"] > 0.12
