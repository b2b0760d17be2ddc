"""The reader's signals against a real model behind a real server. It needs ASKANCE_LLM_URL and ASKANCE_LLM_MODEL."""

import os

import pytest

import askance
from support import ALARMING, SOBER, run

URL, MODEL = os.environ.get("ASKANCE_LLM_URL"), os.environ.get("ASKANCE_LLM_MODEL")
pytestmark = pytest.mark.skipif(not (URL and MODEL), reason="ASKANCE_LLM_URL and ASKANCE_LLM_MODEL are not set")


def test_it_answers_a_question_and_proposes_one_that_it_can_then_answer(home):
    """A small model is often wrong, so this holds the form of its answers, and not their sense."""
    home.mkdir()
    (home / "signals.toml").write_text(
        f'[llm]\nurl = "{URL}"\nmodel = "{MODEL}"\n[[signal]]\nname = "Fear"\nquestion = "Does it try to frighten?"\n'
    )
    done = run("suggest", "--add", "-", stdin=ALARMING["text"].encode())
    assert done.returncode == 0, done.stderr
    for article in (ALARMING, SOBER):
        answers = [
            signal for signal in askance.check(**article, ask=True)["signals"] if signal["name"].startswith("own:")
        ]
        assert [signal["value"] in (0, 1) for signal in answers] == [True, True], answers
