"""A small file of each stored format, which every later release must open. Add to these, and never change one."""

import json
import shutil

import joblib
import pytest

import askance
from askance.evidence.update.background import next_refresh
from support import ALARMING, FALSE_CLAIM, ROOT, run

FORMATS = ROOT / "tests/fixtures/formats"
EXPECTED = json.loads((FORMATS / "scores.json").read_bytes())


@pytest.mark.parametrize("name", ["model-1", "short-model-1"])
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
