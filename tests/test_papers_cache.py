"""The papers' cache never answers with what other code, weights or fact-checks gave, and loses nothing else."""

import ast
import json
import shutil
import sys

import numpy as np
import pytest

from askance_train.papers.cache import Cache
from support import EVIDENCE, ROOT, run

PAPERS = "train/askance_train/papers"
WHICH_SYSTEMS_RUN = """
import dataclasses, json, pathlib, numpy
from askance_train.papers.cache import Cache
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Example, Split
from askance_train.papers.systems import askance_recipe, classifiers, features, signal_svms

context = Context(pathlib.Path("data"), Cache(pathlib.Path("cache")), full=False)
split = Split([Example("", "one", "reliable")], [Example("", "two", "reliable")])
systems = {
    "recipe": askance_recipe.ASKANCE,
    "signals": signal_svms.SVM_ON_SIX,
    "paper's": classifiers.classifier("SVM", classifiers.ESTIMATORS["SVM"], features.WORD_TF_IDF),
}
ran = []
for name, system in systems.items():
    def note_the_run(split, context):
        ran.append(name)
        return {"scores": numpy.zeros((1, 2))}
    dataclasses.replace(system, train_and_test=note_the_run).output(split, context)
print(json.dumps(ran))
"""


def test_a_change_runs_again_the_systems_that_it_could_affect_and_no_others(tmp_path, home):
    for part in ("server", "train", "extension", "model_artifacts"):
        shutil.copytree(ROOT / part, tmp_path / part)
    search_path = f"import sys; sys.path[:0] = {[str(tmp_path / 'server'), str(tmp_path / 'train')]}\n"

    def systems_that_run(after_editing=None):
        if after_editing:
            with (tmp_path / after_editing).open("a") as file:
                file.write("\n")
        done = run("-c", search_path + WHICH_SYSTEMS_RUN, program=sys.executable, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    assert systems_that_run() == ["recipe", "signals", "paper's"]
    assert systems_that_run("server/askance/language/english/credits.py") == ["recipe", "signals"]
    assert systems_that_run("model_artifacts/article/model.json") == ["recipe", "signals"]
    assert systems_that_run(f"{PAPERS}/systems/features.py") == ["recipe", "signals", "paper's"]
    run("update", "--from", EVIDENCE, ASKANCE_HOME=home)
    assert systems_that_run() == ["signals"]


def test_the_papers_own_systems_use_no_code_that_their_key_leaves_out():
    keyed_on_all_of_askance = {"askance_recipe.py", "signal_svms.py"}
    data_helpers = ("examples", "parts_of_speech", "splits", "text_statistics")
    paths = [*(ROOT / PAPERS / "systems").rglob("*.py"), *(ROOT / PAPERS / f"data/{name}.py" for name in data_helpers)]
    imported = {
        node.module
        for path in paths
        if path.name not in keyed_on_all_of_askance
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("askance")
    }
    assert {name for name in imported if not name.startswith("askance_train.papers.")} == {"askance.arrays"}


def test_a_cache_of_format_1_is_neither_read_nor_changed(tmp_path):
    key = "ab" * 16
    old_entry = tmp_path / f"v1/outputs/ab/{key}.npz"
    old_entry.parent.mkdir(parents=True)
    np.savez(old_entry, scores=[1])
    assert Cache(tmp_path).get_or_compute("outputs", key, lambda: {"scores": np.array([2])})["scores"] == [2]
    assert Cache(tmp_path).get_or_compute("outputs", key, pytest.fail)["scores"] == [2]
    with np.load(old_entry) as arrays:
        assert arrays["scores"] == [1]
