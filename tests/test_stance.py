"""An article's stance to a claim decides whether it is warned of, with the real encoder and without it."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import askance
from askance.evidence.fact_checks import context
from askance.evidence.fact_checks.myths import shipped_myths
from askance.evidence.lookup import look_up, search_claims
from askance.reply import Span, is_warning
from askance_train.data.fact_checks import load_fact_checks
from support import DATA, SOBER_TEXTS, needs_data, run

TOLL = "Mayor Edith Quill spent 40 million dollars of the harbour fund on a private yacht."
SINGER = "The singer Marla Fenwick has died in a car crash."
BRIDGE = "The Dunwick railway bridge was closed because its steel girders had cracked."
TABLE = [
    {"claim": TOLL, "rating": "False", "checker": "Harbour Facts", "url": "https://checker.example/yacht"},
    {"claim": TOLL.upper()},
    {"claim": SINGER, "rating": "Hoax"},
    {"claim": BRIDGE, "rating": "True"},
    {"claim": "harbour fund.", "rating": "False"},
]
BEFORE, AFTER = "The council met on Monday evening.", "The next meeting is in March."


@pytest.fixture(scope="module", params=["wording", "meaning"])
def updated_home(request, tmp_path_factory):
    sources, home = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("home")
    (sources / "factchecks").mkdir()
    (sources / "factchecks/mine.jsonl").write_text("\n".join(map(json.dumps, TABLE)))
    if request.param == "meaning":
        shutil.copytree(request.getfixturevalue("encoder_copy"), sources / "models/all-MiniLM-L6-v2")
    assert run("update", "--from", sources, ASKANCE_HOME=home).returncode == 0
    return home


@pytest.fixture
def updated(updated_home, monkeypatch):
    monkeypatch.setenv("ASKANCE_HOME", str(updated_home))


def stances(text, title=""):
    return {found["claim"]: found["stance"] for found in look_up(title, f"{BEFORE} {text} {AFTER}")["fact_checks"]}


@pytest.mark.usefixtures("updated")
@pytest.mark.parametrize(
    ("text", "stance"),
    [
        (TOLL, "asserts"),
        (
            "Records show that Quill, the mayor, took $40 million from the harbour fund for her private yacht.",
            "asserts",
        ),
        (
            "Mayor Edith Quill took 40 million dollars from the harbour fund. She spent it on a private yacht.",
            "asserts",
        ),
        ("Mayor Edith Quill did not spend 40 million dollars of the harbour fund on a private yacht.", "denies"),
        (f"{TOLL} That is not true.", "denies"),
        (f"A caller claimed that {TOLL}", "mentions"),
        (f"“{TOLL[:-1]},” one post said.", "mentions"),
        (f"One post said: “Wake up, people. {TOLL} Share this.”", "mentions"),
        ("Did Mayor Edith Quill spend 40 million dollars of the harbour fund on a private yacht?", "mentions"),
    ],
)
def test_the_stance_is_the_articles_own(text, stance):
    assert stances(text) == {TOLL: stance}


@pytest.mark.usefixtures("updated")
@pytest.mark.parametrize(
    "text",
    [
        TOLL.replace("Edith Quill", "Thomas Garrow"),
        TOLL.replace("40 million", "300"),
        "The nominees are the singer Marla Fenwick, the drummer Silas Cole and the band Car Crash.",
        "The harbour fund.",
    ],
)
def test_a_changed_name_or_number_or_a_bare_name_asserts_nothing(text):
    assert "asserts" not in stances(text).values()


@pytest.mark.usefixtures("updated")
def test_warnings_come_first_in_their_fullest_copy_and_a_true_claim_is_none():
    text = f"😀 {BRIDGE} {TOLL}"
    false, true = look_up(text=text)["fact_checks"]
    assert (is_warning(false), false["checker"], text[false["start"] : false["end"]]) == (True, "Harbour Facts", TOLL)
    assert (is_warning(true), true["stance"], true["myth"], true["known"]) == (False, "asserts", False, "")


@pytest.mark.usefixtures("updated")
def test_a_search_puts_the_nearest_claim_first_and_gives_it_no_stance():
    answer = search_claims("did the mayor buy a yacht?")
    assert (answer["results"][0]["claim"], answer["searched"]) == (TOLL, len(TABLE) + len(shipped_myths()))
    assert "stance" not in answer["results"][0]
    assert search_claims("?!")["results"] == []


@pytest.mark.usefixtures("updated")
def test_sober_explainers_and_debunks_are_seldom_warned_of():
    warned = [
        row["title"]
        for row in SOBER_TEXTS[::2]
        if any(map(is_warning, look_up(row["title"], row["text"])["fact_checks"]))
    ]
    assert len(warned) <= 1, warned


@settings(max_examples=25)
@given(st.lists(st.text(max_size=9) | st.sampled_from(["Vaccines cause autism.", "\ud800", "“", "\n\n", "x" * 900])))
def test_any_text_gives_spans_that_lie_in_it(parts):
    text = " ".join(parts)
    for found in look_up(text[:30], text)["fact_checks"]:
        assert found["text"] == text[found["start"] : found["end"]] != ""


def test_a_myth_is_found_with_no_download_and_is_not_put_in_the_checkers_mouth():
    reply = askance.check("Parents have a right to know. The MMR vaccine causes autism in children.")
    [myth] = reply["fact_checks"]
    assert (myth["myth"], myth["claim"], myth["rating"], is_warning(myth)) == (True, "Vaccines cause autism.", "", True)
    assert "autism" in myth["known"]
    assert (reply["data"]["fact_checks"], reply["data"]["meaning"]) == (None, "off")


def test_the_catalogue_is_whole():
    myths = shipped_myths()
    wordings = [wording for myth in myths for wording in (myth.claim, *myth.wordings)]
    assert len({myth.id for myth in myths}) == len(myths) >= 200
    assert len(set(wordings)) == len(wordings)
    assert [myth.id for myth in myths if not (len(myth.wordings) >= 3 and myth.known and myth.checker)] == []


@needs_data
def test_every_myths_link_is_a_real_fact_checks():
    urls = {row.get("url") for rows in load_fact_checks(Path(DATA)).values() for row in rows}
    assert [myth.id for myth in shipped_myths() if myth.url not in urls] == []


@pytest.mark.parametrize(
    ("before", "after", "is_quoted", "is_corrected"),
    [
        ("It rained. ", " Buy some today.", False, False),
        ('He wrote, "Listen. ', ' Share this."', True, False),
        ("He wrote, “Listen.” ", "", False, False),
        ("“An open quotation\n\n", "", False, False),
        ("Myth 3:\n", "\nFact: It does not.", True, True),
        ("", " Except that none of it happened.", False, True),
        ("", " The claim is simply\nfalse.", False, True),
        ("", " It is not expensive.", False, False),
        ("", " It rained again." * 20 + " That is wrong.", False, False),
    ],
)
def test_a_quotation_and_a_correction_are_told_from_their_surroundings(before, after, is_quoted, is_corrected):
    text = before + TOLL + after
    span = Span(field="text", start=len(before), end=len(before + TOLL), text=TOLL)
    assert (context.is_quoted(text, span), context.is_corrected(text, span)) == (is_quoted, is_corrected)
