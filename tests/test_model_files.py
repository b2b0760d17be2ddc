import json
import shutil

import numpy as np
import pytest

import askance
from askance import paths
from askance.model.storage import load_model, save_model
from askance.signals.writing_style import WordScores
from support import ALARMING, SOBER, run


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(paths.MODEL, tmp_path / "model")


def test_the_shipped_models_are_small():
    def size_of(folder):
        return sum(path.stat().st_size for path in folder.rglob("*"))

    assert size_of(paths.WEIGHTS) - size_of(paths.STANCE_MODEL) < 10_000_000
    assert size_of(paths.STANCE_MODEL) < 32_000_000


def test_a_saved_model_gives_the_same_replies(model, tmp_path):
    save_model(model, tmp_path)
    assert askance.check(**ALARMING, model=tmp_path) == askance.check(**ALARMING)


def change_description(folder, **changes):
    path = folder / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def change_tokeniser(folder, **changes):
    change_description(folder, tokeniser=json.loads((folder / "model.json").read_bytes())["tokeniser"] | changes)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "model.json").unlink(), "No such file"),
        (lambda folder: (folder / "model.json").write_text("{}"), "lacks 'format'"),
        (lambda folder: change_description(folder, format=3), "format 3"),
        (lambda folder: change_tokeniser(folder, words="too few"), "wrong size"),
        (lambda folder: change_tokeniser(folder, rules=99), "later version"),
        (lambda folder: (folder / "weights.npz").write_bytes((folder / "weights.npz").read_bytes()[:9999]), "zip"),
        (lambda folder: np.savez(folder / "weights.npz", idf=np.array([{}], dtype=object)), "allow_pickle"),
    ],
)
def test_a_damaged_model_is_refused_with_the_cause(copy, damage, cause):
    damage(copy)
    with pytest.raises(askance.AskanceError, match=cause):
        load_model(copy)


def test_the_command_line_uses_the_model_it_is_given(copy):
    change_description(copy, intercepts={"unreliable": 5, "satire": -5})
    assert "Reads like unreliable" in run("check", "--model", copy, "-", stdin=SOBER["text"].encode()).stdout
    done = run("check", "--model", copy / "missing", "-")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot load the model" in done.stderr


def test_a_model_is_loaded_again_once_its_files_have_changed(copy):
    assert askance.check(**SOBER, model=copy)["verdict"] == "reliable"
    change_description(copy, intercepts={"unreliable": 5, "satire": -5})
    assert askance.check(**SOBER, model=copy)["verdict"] == "unreliable"


def test_a_signals_weights_are_refused_for_a_lexicon_in_another_order(model):
    terms = list(model.tokeniser.terms)
    assert len(WordScores.load(paths.SIGNAL_MODELS, terms).loaded) == len(terms)
    with pytest.raises(askance.AskanceError, match="fitted for another model"):
        WordScores.load(paths.SIGNAL_MODELS, terms[::-1])
