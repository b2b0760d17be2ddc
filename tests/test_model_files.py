import json
import shutil

import numpy as np
import pytest

import askance
from askance import paths
from askance.model.storage import load_model, save_model
from support import ALARMING, SOBER, run


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(paths.MODEL, tmp_path / "model")


def test_the_shipped_model_is_small():
    assert sum(path.stat().st_size for path in paths.WEIGHTS.rglob("*")) < 10_000_000


def test_a_saved_model_gives_the_same_replies(model, tmp_path):
    save_model(model, tmp_path)
    assert askance.check(**ALARMING, model=tmp_path) == askance.check(**ALARMING)


def change_description(folder, **changes):
    path = folder / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "model.json").unlink(), "No such file"),
        (lambda folder: (folder / "model.json").write_text("{}"), "lacks 'format'"),
        (lambda folder: change_description(folder, format=2), "format 2"),
        (lambda folder: change_description(folder, words="too few"), "wrong size"),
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
