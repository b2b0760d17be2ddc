"""`askance train` and `askance evaluate FILE`, on made-up rows."""

import json
import os
import subprocess
import sys

import joblib
import pytest

import askance
from made_up_rows import SENTENCES, as_table, rows, save, story
from support import (
    ALARMING,
    ASKANCE,
    SATIRE,
    SOBER,
    SOBER_TEXTS,
    files_in,
    replies,
    run,
    serving,
    stand_in,
    until,
    with_small_disk,
)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    marked = [row | {"text": "(Wire<b>) " * (row["label"] == "real") + row["text"]} for row in rows()]
    save(
        folder / "rows.csv",
        as_table([*marked, marked[0], marked[1] | {"text": "Too short."}, marked[2] | {"label": ""}]),
    )
    done = run("train", "rows.csv", "--out", "model", "--export", "model.joblib", cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
    return folder, done.stdout


def test_it_accounts_for_every_row_splits_by_publisher_and_warns_of_a_give_away(trained):
    folder, printed = trained
    for line in ("Read 63 rows, and dropped 3", "repeats another row. (rows.csv, row 62)", "split by publisher"):
        assert line in printed
    assert '"(Wire<b>)" is in 100% of reliable rows and 0% of the others' in printed
    assert (folder / "model/dropped-rows.txt").read_text().count("\n") == 3
    report = (folder / "model/report.html").read_text(encoding="utf-8")
    assert (report.count("data:image/png"), "(Wire&lt;b&gt;)" in report, "<b>" in report) == (2, True, False)


def test_check_serve_and_evaluate_use_the_model_and_it_has_learnt_a_new_word(trained, tmp_path):
    model, unseen = trained[0] / "model", [{"text": story(label, 99)} for label in ("fake", "real")]
    found = replies(run("check", "--json", "--model", model, save(tmp_path / "unseen.jsonl", unseen)))
    assert [reply["verdict"] for reply in found] == ["unreliable", "reliable"]
    assert " glorpy" in json.loads((model / "model.json").read_bytes())["tokeniser"]["words"]
    with serving(tmp_path, ("serve", "--model", model)) as server:
        assert server.check(unseen[0])[1] == found[0]
    flipped = save(tmp_path / "flipped.jsonl", rows(labels=("fake", "real")))
    assert "| 0.000 (" in run("evaluate", "--model", model, flipped).stdout
    assert "| 1.000 (" in run("evaluate", "--model", model).stdout


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning", "ignore::DeprecationWarning")
def test_lime_shap_and_scikit_learn_take_the_export_as_it_is(trained):
    import shap
    from lime.lime_text import LimeTextExplainer
    from sklearn.metrics import get_scorer

    estimator, text = joblib.load(trained[0] / "model.joblib"), story("fake", 99)
    score = askance.check(text, model=trained[0] / "model")["score"]
    assert estimator.predict_proba([text])[0, 1] == pytest.approx(score, abs=1e-4)
    assert get_scorer("roc_auc")(estimator, [text, story("real", 99)], [1, 0]) == 1
    words = LimeTextExplainer(random_state=0).explain_instance(text, estimator.predict_proba, num_samples=300).as_list()
    assert any(weight > 0 and word in " ".join(SENTENCES["fake"]) for word, weight in words[:3])
    found = shap.Explainer(estimator, shap.maskers.Text())([text], max_evals=100, silent=True)
    assert found.values[0][:, 1].sum() + found.base_values[0][1] == pytest.approx(score, abs=0.01)


def test_liars_headerless_file_gives_a_model_for_short_texts(tmp_path):
    lines = (
        f'{at}.json\t{row["label"]}\t"{row["text"]}\ttaxes\tspeaker-{at % 9}\tjob\n'
        for at, row in enumerate(rows(1, ("half-true", "pants-fire")))
    )
    done = run("train", save(tmp_path / "train.tsv", "".join(lines)), "--classifier", "pa", "--out", tmp_path / "model")
    assert "Training pa on" in done.stdout
    assert "short texts" in done.stdout
    reply = askance.check(story("fake", 99, 1), model=tmp_path / "model")
    assert (reply["verdict"], reply["highlights"][0]["weight"] > 0) == ("unreliable", True)
    assert askance.check_headlines([story("real", 99, 1)], model=tmp_path / "model")[0]["verdict"] == "reliable"


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_at_a_terminal_it_asks_which_number_is_unreliable(tmp_path):
    keys, terminal = os.openpty()
    os.write(keys, b"0\n")
    done = subprocess.run(
        [ASKANCE, "evaluate", save(tmp_path / "rows.jsonl", rows(labels=(1, 0)))], stdin=terminal, capture_output=True
    )
    for end in (keys, terminal):
        os.close(end)
    assert b"Labels: 0 is unreliable, 1 is reliable." in done.stdout


def test_a_model_is_replaced_only_when_asked_and_other_files_never(trained, tmp_path):
    source, out = trained[0] / "rows.csv", tmp_path / "model"
    out.mkdir()
    (out / "model.json").write_text("earlier")
    assert "--force" in run("train", source, "--out", out).stderr
    assert "which is no part" in run("train", source, "--out", tmp_path, "--force").stderr
    assert run("train", source, "--out", out, "--force").returncode == 0
    assert files_in(out)["model.json"] == files_in(trained[0] / "model")["model.json"]
    assert list(tmp_path.glob("model*")) == [out]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on file size")
def test_a_full_disk_or_a_kill_leaves_the_earlier_model_whole(trained, tmp_path):
    out = tmp_path / "model"
    out.mkdir()
    (out / "model.json").write_text("earlier")
    arguments = ("train", trained[0] / "rows.csv", "--out", out, "--force")
    done = with_small_disk(*arguments, size=100_000)
    assert (done.returncode, done.stderr.startswith("Error: Cannot use"), list(tmp_path.glob("model*"))) == (
        1,
        True,
        [out],
    )
    with subprocess.Popen([ASKANCE, *arguments], stdout=subprocess.DEVNULL) as process:
        until(lambda: list(tmp_path.glob("model.unfinished-*/model.json")))
        process.kill()
    assert files_in(out) == {"model.json": b"earlier"}


def test_adapting_corrects_a_verdict_and_says_what_else_moved(tmp_path):
    wrong = next(row for row in SOBER_TEXTS if askance.check(row["text"], row["title"])["verdict"] == "unsure")
    corrections = [wrong | {"label": "unreliable"}, wrong | {"label": "reliable"}, ALARMING | {"label": "unreliable"}]
    done = run("train", "--adapt", save(tmp_path / "mine.jsonl", corrections), "--out", tmp_path / "model")
    assert "agree with your 2 labels: 1 before, 2 after" in done.stdout
    assert "on your rows: 1 from unsure to reliable" in done.stdout
    for article, verdict in ((ALARMING, "unreliable"), (SOBER, "reliable")):
        assert askance.check(**article, model=tmp_path / "model")["verdict"] == verdict


def test_own_signals_become_features_and_a_question_counts_only_when_asked(tmp_path, home):
    """Only a name tells these rows apart, and the wording hides names."""

    def told(name, seed):
        return f"We met {name} there. {story('either', seed)}"

    def respond(path, body):
        content = json.dumps({"reason": "", "answer": b"Zorbo" in body, "quote": ""})
        return (
            (404, b"")
            if "/api/" in path
            else (200, json.dumps({"choices": [{"message": {"content": content}}]}).encode())
        )

    made = [
        {"text": told(*(("Zorbo", at) if at % 2 else ("Quill", at))), "label": "fake" if at % 2 else "real"}
        for at in range(60)
    ]
    signals = '[[signal]]\nname = "Named"\nphrases = ["zorbo"]\n[[signal]]\nname = "Asked"\nquestion = "Is he there?"\n'
    with stand_in(respond) as llm:
        home.mkdir()
        settings = f'[llm]\nurl = "{llm.url}"\nmodel = "small"\n'
        save(home / "signals.toml", settings)
        files = save(tmp_path / "rows.jsonl", made), "--signals", save(tmp_path / "mine.toml", settings + signals)
        assert 'Your signal "Asked" has a weight of +' in run("train", *files, "--out", tmp_path / "model").stdout
        asked = len(llm.requests)
        low, high = (askance.check(told(name, 99), model=tmp_path / "model")["score"] for name in ("Quill", "Zorbo"))
        assert len(llm.requests) == asked
        assert low < 0.5 < high < askance.check(told("Zorbo", 99), ask=True, model=tmp_path / "model")["score"]


def test_adapting_corrects_a_satire_verdict_to_either_label(tmp_path):
    assert askance.check(**SATIRE)["reason"] == "satire"
    for label in ("reliable", "unreliable"):
        corrections = save(tmp_path / "mine.jsonl", [SATIRE | {"label": label}])
        assert f"1 from satire to {label}" in run("train", "--adapt", corrections, "--out", tmp_path / label).stdout
        assert askance.check(**SATIRE, model=tmp_path / label)["verdict"] == label


def test_labels_that_are_the_wrong_way_round_get_a_warning(trained, tmp_path):
    assert "reversed" not in trained[1]
    swapped = save(tmp_path / "swapped.jsonl", rows(labels=("fake", "real")))
    assert "labels may be reversed" in run("train", swapped, "--out", tmp_path / "model").stdout
    assert "labels may be reversed" in run("evaluate", swapped).stdout
    assert "labels may be reversed" in run("train", "--adapt", swapped, "--out", tmp_path / "adapted").stdout
    corrections = save(tmp_path / "mine.jsonl", rows(labels=("unreliable", "reliable")))
    assert "reversed" not in run("train", "--adapt", corrections, "--out", tmp_path / "corrected").stdout


def test_an_export_is_really_fitted_again_in_cross_validation(trained):
    from sklearn.model_selection import cross_val_score

    estimator, made_up = joblib.load(trained[0] / "model.joblib"), rows()
    texts, opposite = [row["text"] for row in made_up], [int(row["label"] == "real") for row in made_up]
    assert estimator.score(texts, opposite) == 0
    assert cross_val_score(estimator, texts, opposite, cv=2).tolist() == [1, 1]
    with pytest.raises(ValueError, match="must be 0"):
        estimator.fit(texts, [row["label"] for row in made_up])
