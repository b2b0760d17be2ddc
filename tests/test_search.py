"""Asking about a claim: `askance search`, /v1/search, and a short text in `askance check`."""

import json

import pytest

from askance.evidence.fact_checks.explorer import explorer_search
from support import ROOT, run, serving

SEAWATER = "Drinking seawater every morning reverses baldness within eleven days."
UNCHECKED = "My neighbour's parrot drinks seawater with its breakfast."


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    assert run("update", "--from", ROOT / "tests/fixtures/evidence", ASKANCE_HOME=folder).returncode == 0
    return folder


def test_a_false_claim_is_set_under_its_sentence_and_is_not_listed_again(home):
    printed = run("search", SEAWATER, ASKANCE_HOME=home).stdout
    assert printed.startswith(f"Seems to repeat a claim rated false or misleading\n  It says: “{SEAWATER}”\n")
    assert printed.count(f"The checked claim: “{SEAWATER}”") == 1


def test_a_question_about_a_myth_is_answered_in_our_own_words_with_nothing_downloaded(tmp_path):
    printed = run("search", "Do", "vaccines", "cause", "autism?", ASKANCE_HOME=tmp_path).stdout
    assert "The myth: “Vaccines cause autism.”\n  What is known, in Askance's own words: " in printed
    assert "Seems to repeat" not in printed
    assert "Rated:" not in printed


def test_with_no_match_the_nearest_are_called_perhaps_unrelated(home):
    printed = run("search", UNCHECKED, ASKANCE_HOME=home).stdout
    assert printed.startswith("No matching fact-check\n  Askance searched ")
    assert f"Perhaps unrelated\n  The checked claim: “{SEAWATER}”" in printed
    assert "https://toolbox.google.com/factcheck/explorer/search/" in printed


def test_a_short_post_is_looked_up_in_place_of_a_verdict_unless_evidence_is_off(home):
    looked_up = run("check", "-", stdin=UNCHECKED.encode(), ASKANCE_HOME=home).stdout
    assert "No matching fact-check" in looked_up
    assert "Too little to judge" not in looked_up
    assert "Too little" in run("check", "-", "--no-evidence", stdin=UNCHECKED.encode(), ASKANCE_HOME=home).stdout


def test_the_route_and_the_command_give_the_same_answer_and_refuse_a_blank_query(home):
    with serving(home) as server:
        status, answer = server.post("/v1/search", {"query": UNCHECKED})
        refusals = [server.post("/v1/search", body) for body in ({}, {"query": 3}, {"query": " \n"})]
    assert (status, answer["results"][0]["claim"]) == (200, SEAWATER)
    assert answer == json.loads(run("search", "--json", UNCHECKED, ASKANCE_HOME=home).stdout)
    assert [(status, "query" in body["error"]["message"]) for status, body in refusals] == [(400, True)] * 3
    assert run("search", " ", ASKANCE_HOME=home).returncode == 1


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("Is it true that NASA doesn't own the Moon?", "NASA own Moon"),
        ("I heard that the council is putting lithium in the tap water in Leeds", "council lithium water Leeds"),
        ("5G towers are spreading the coronavirus, wake up", "5G towers spreading coronavirus"),
        ("Garlic, garlic! See https://a.example/private or ask jo@a.example", "Garlic See ask"),
    ],
)
def test_the_outside_search_takes_a_few_telling_words_and_no_address(query, words):
    assert explorer_search(query) == {
        "words": words,
        "url": "https://toolbox.google.com/factcheck/explorer/search/" + words.replace(" ", "%20"),
    }


def test_a_query_of_stop_words_has_no_outside_search():
    assert explorer_search("Is it really true? \ud800") is None
