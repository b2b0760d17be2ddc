"""A small file of each stored format, which every later release must open. Add to these, and never change one."""

import json
import shutil
import textwrap

import joblib
import pytest

import askance
from askance.evidence.update.background import next_refresh
from support import ALARMING, FALSE_CLAIM, ROOT, run

FORMATS = ROOT / "tests/fixtures/formats"
EXPECTED = {
    name: value for path in FORMATS.glob("scores*.json") for name, value in json.loads(path.read_bytes()).items()
}
OPENED = f"THEY ARE HIDING IT: {EXPECTED['text']}"


@pytest.mark.parametrize("name", ["model-1", "short-model-1", "model-2", "short-model-2"])
def test_a_model_gives_the_score_that_it_gave(name):
    reply = askance.check(EXPECTED["text"], model=FORMATS / name)
    assert reply["score"] == pytest.approx(EXPECTED[name], abs=2e-4)
    assert reply["signals"][-1]["name"] == "own:Hiding"
    assert "Balanced accuracy" in run("evaluate", "--model", FORMATS / name).stdout


def test_an_export_gives_the_score_that_it_gave():
    score = joblib.load(FORMATS / "export-1.joblib").predict_proba([EXPECTED["text"]])[0, 1]
    assert score == pytest.approx(EXPECTED["short-model-1"], abs=2e-4)


def test_a_home_folder_opens_whole(home):
    shutil.copytree(FORMATS / "home-1", home)
    reply = askance.check(f"{ALARMING['text']} {FALSE_CLAIM}", url="https://daily-alarm.com/")
    assert [rating["rating"] for rating in reply["publisher"]] == ["Quality 0.12, on a scale from 0 to 1"]
    assert [match["url"] for match in reply["fact_checks"]] == ["https://checker.example/seawater"]
    assert (reply["signals"][-1]["name"], next_refresh()) == ("own:Hiding", "2027-01-09")


def test_a_model_keeps_the_rules_that_it_was_trained_under():
    def reads_the_opening(name):
        plain, opened = (askance.check(text, model=FORMATS / name) for text in (EXPECTED["text"], OPENED))
        return opened["words_read"] > plain["words_read"]

    assert [reads_the_opening("model-1"), reads_the_opening("model-2")] == [False, True]


def test_a_model_of_format_1_reads_wrapped_text():
    wrapped = textwrap.fill(EXPECTED["text"], 35)
    assert askance.check(wrapped, model=FORMATS / "model-1")["score"] == pytest.approx(EXPECTED["model-1"], abs=2e-4)


def test_a_short_models_signal_weights_count_for_headlines_too():
    model, headline = FORMATS / "short-model-1", "They are hiding it near the market"
    [reply], alone = askance.check_headlines([headline], model=model), askance.check(headline, model=model)
    assert alone["signals"][-1]["value"] == 1
    assert reply["score"] == alone["score"]
