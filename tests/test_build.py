"""`askance build` makes every weight that Askance ships."""

import json
import shutil
import sys

import pytest

from askance import paths
from made_up_data import write_data_folder
from made_up_rows import story
from support import ROOT, news_page, run


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    done = run("build", "--out", folder / "model_artifacts", ASKANCE_DATA=write_data_folder(folder / "data"))
    assert done.returncode == 0, done.stderr
    return folder, done.stdout


def test_it_writes_every_file_of_weights_and_prints_their_figures(built):
    def weights_in(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.suffix in (".json", ".npz")}

    folder, printed = built
    only_evaluate_writes = {(paths.MODEL / "figures.json").relative_to(paths.WEIGHTS)}
    needs_pytorch = {paths.STANCE_MODEL.name / path for path in weights_in(paths.STANCE_MODEL)}
    assert weights_in(folder / "model_artifacts") == weights_in(paths.WEIGHTS) - only_evaluate_writes - needs_pytorch
    for heading in ("Unseen publishers", "Headlines", "Words, against labels", "Signal", "Sites", "Fact-checks"):
        assert f"| {heading}" in printed
    assert "| Search: MAP@5 on CheckThat! test2022 | 1.000 | 1.000 |" in printed


def test_askance_runs_on_the_built_weights_alone(built):
    folder, _ = built
    for part in ("server", "extension"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copytree(paths.STANCE_MODEL, folder / "model_artifacts" / paths.STANCE_MODEL.name)
    pages = [news_page({"title": "A day at the market", "text": story(kind, 999, 15)}) for kind in ("fake", "real")]
    program = (
        "import askance, json, sys; replies = [askance.check_page(page) for page in json.load(sys.stdin)]; "
        "headlines = askance.check_headlines(['You will never believe the wicked lie!']); "
        "print(json.dumps([askance.__file__, replies, headlines]))"
    )
    done = run("-c", program, program=sys.executable, stdin=json.dumps(pages).encode(), PYTHONPATH=folder / "server")
    source, (fake, real), [headline] = json.loads(done.stdout)
    assert source.startswith(str(folder))
    assert (fake["verdict"], real["verdict"], headline["verdict"]) == ("unreliable", "reliable", "unreliable")
    assert {"subjectivity", "clickbait"} <= {signal["name"] for signal in fake["signals"]}
