"""The training and evaluation commands, on a tenth of the data."""

import json
import lzma
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import askance
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, load_corpus, rows
from askance_train.fit.calibrate import ErrorRates, fit_calibration
from askance_train.fit.cross_validate import cross_validate
from askance_train.fit.margins import MARGINS, WHOLE
from askance_train.fit.training_set import TrainingSet
from support import DATA, needs_data, run


def write_rows(path, chosen):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(lzma.compress("".join(json.dumps(row) + "\n" for row in chosen).encode(), preset=0))


@pytest.fixture(scope="module")
def small_data(tmp_path_factory):
    """Leaves out fold 0's publishers, so that they can test the result."""
    data, small = Path(DATA), tmp_path_factory.mktemp("data")
    articles = [row for path in sorted(data.glob("articles/*.xz")) for row in rows(path)[::10] if row["fold"]]
    write_rows(small / "articles/all.jsonl.xz", (row | {"collection": f"c{n % 2}"} for n, row in enumerate(articles)))
    for name in ("oslo", "f3", "isot_articles"):
        write_rows(small / f"benchmarks/{name}.jsonl.xz", rows(data / f"benchmarks/{name}.jsonl.xz")[::10])
    for truth in data.glob("pages/*/truth.json"):
        folder = small / "pages" / truth.parent.name
        folder.mkdir(parents=True)
        chosen = dict(list(json.loads(truth.read_bytes()).items())[::6])
        (folder / "truth.json").write_text(json.dumps(chosen))
        for name in chosen:
            (folder / f"{name}.html.gz").symlink_to((truth.parent / f"{name}.html.gz").absolute())
    for name in ("ratings", "manifest.json"):
        (small / name).symlink_to((data / name).absolute())
    return small


@needs_data
def test_training_gives_a_calibrated_model_that_works_on_unseen_publishers(small_data, tmp_path):
    done = run("build", "article", "--out", tmp_path, ASKANCE_DATA=small_data)
    assert done.returncode == 0, done.stderr
    assert "| AUC | 0." in done.stdout
    unseen = [a for a in load_corpus(Path(DATA)) if a.fold == 0 and a.label in SCORED_LABELS][::5]
    verdict_only = {"explain": "none", "evidence": False, "model": tmp_path / "article"}
    scores = np.array([askance.check(a.text, a.title, **verdict_only)["score"] or 0.5 for a in unseen])
    unreliable = labelled(unseen, "unreliable")
    assert roc_auc_score(unreliable, scores) > 0.8
    assert scores[unreliable].mean() + scores[~unreliable].mean() == pytest.approx(1, abs=0.15)


@needs_data
def test_evaluate_prints_the_table_and_writes_the_card_and_plots(small_data, tmp_path):
    done = run("evaluate", "--out", tmp_path, ASKANCE_DATA=small_data)
    assert done.returncode == 0, done.stderr
    assert all(name in done.stdout for name in ("Askance", "Plain SVM", "Usual recipe", "Flips when", "Front pages"))
    aucs = {name: own["AUC"] for name, own in json.loads((tmp_path / "figures.json").read_bytes())["figures"].items()}
    assert aucs["Usual recipe"]["value"] < aucs["Askance"]["low"] < aucs["Askance"]["value"] < aucs["Askance"]["high"]
    assert "Toward unreliable: `" in (tmp_path / "MODEL_CARD.md").read_text(encoding="utf-8")
    assert {path.name for path in tmp_path.glob("*.png")} == {"roc.png", "calibration.png", "slices.png"}


def test_training_without_data_says_what_to_set(tmp_path):
    done = run("build", "article", "--out", tmp_path, ASKANCE_DATA="")
    assert done.returncode == 1
    assert "Set ASKANCE_DATA" in done.stderr


def test_calibration_recovers_known_odds_and_thresholds():
    """Margins of N(-1, 1) against N(1, 1) have log odds of exactly twice the margin, whichever label is commoner."""
    random = np.random.default_rng(0)
    labels = np.repeat(["reliable", "unreliable", "satire"], [30_000, 10_000, 100])
    margins = np.zeros(len(labels), dtype=MARGINS)
    margins["margin"], margins["judged"] = random.normal(np.where(labels == "reliable", -1, 1)), True
    calibration = fit_calibration([Article("", "", label) for label in labels], {WHOLE: margins}, ErrorRates())
    assert (calibration.slope, calibration.offset) == pytest.approx((2, 0), abs=0.06)
    expected = calibration.score(np.array([-1 + 2.054, 1 - 1.282]))  # the normal's 98th and 10th percentiles
    assert (*calibration.unreliable_above, calibration.reliable_below) == pytest.approx(expected, abs=0.015)


def test_cross_validation_scores_each_text_in_order_by_a_fit_that_never_saw_its_group():
    groups = np.array([2, 0, 1, 0, 2, 1, 1])
    data = TrainingSet([Article(str(row), "", "reliable", str(group)) for row, group in enumerate(groups)])

    def measure(seen, test):
        records = np.zeros(len(test), dtype=MARGINS)
        records["margin"] = [int(article.title) for article in test.articles]
        records["judged"] = [article.publisher not in seen for article in test.articles]
        return {WHOLE: records}

    def fit(train):
        return {article.publisher for article in train.articles}

    found = cross_validate(fit, measure, data, groups)[WHOLE]
    assert (found["margin"].tolist(), found["judged"].all()) == (list(range(7)), True)
    assert cross_validate(fit, measure, data, groups, [1])[WHOLE]["margin"].tolist() == [2, 5, 6]
