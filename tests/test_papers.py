"""`askance reproduce`, on small benchmarks in which a few words give each label away."""

import csv
import re
import shutil
import sys
from dataclasses import dataclass
from importlib.util import find_spec

import pytest

import made_up_benchmarks as made_up
from support import run

NEURAL = bool(find_spec("torch") and find_spec("transformers"))


@dataclass
class Run:
    """What one run printed, its HTML report, and the rows of its CSV file."""

    output: str
    page: str
    rows: list[dict]

    def row(self, data, system, metric="Accuracy"):
        return next(row for row in self.rows if (row["data"], row["system"], row["metric"]) == (data, system, metric))

    def figure(self, *place):
        return float(self.row(*place)["value"])

    def systems(self, data):
        return {row["system"] for row in self.rows if row["data"] == data}


def reproduce(paper, data, out):
    done = run("reproduce", paper, "--out", out, ASKANCE_DATA=data, ASKANCE_HOME=out / "home", HF_HUB_OFFLINE=1)
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stderr
    with (out / f"{paper}.csv").open(encoding="utf-8") as file:
        return Run(done.stdout, (out / f"{paper}.html").read_text(encoding="utf-8"), list(csv.DictReader(file)))


@pytest.fixture(scope="module", autouse=True)
def compiled_once(tmp_path_factory):
    """Where Python may not keep bytecode, compiling the libraries is most of each run."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.setenv("PYTHONDONTWRITEBYTECODE", "")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(scope="module")
def isot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("isot")
    made_up.write_isot(folder)
    made_up.write_corpus(folder)
    return folder


@pytest.fixture(scope="module")
def baselines(tmp_path_factory):
    folder = tmp_path_factory.mktemp("baselines") / "<b>data"
    made_up.write_liar(folder)
    made_up.write_twitter15(folder)
    made_up.write_politifact_titles(folder)
    made_up.write_lines(folder / "benchmarks/f3.jsonl", ["not JSON"])
    return reproduce("strong-baselines", folder, folder.parent)


@pytest.fixture(scope="module")
def voting(isot):
    return reproduce("voting-ensemble", isot, isot / "out")


@pytest.fixture(scope="module")
def oslo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oslo")
    made_up.write_oslo(folder)
    made_up.write_declare(folder)
    if NEURAL:
        made_up.write_encoders(folder)
    return reproduce("politifact-oslo", folder, folder / "out")


@pytest.fixture(scope="module")
def headlines(isot):
    return reproduce("headline-ensemble", isot, isot / "headlines")


def test_the_authors_files_are_read_whole_and_split_as_the_paper_splits_them(baselines):
    sizes = {row["data"]: row["size"] for row in baselines.rows}
    assert sizes["Twitter15"] == "40 / 16"
    assert sizes["LIAR, six labels"] == "72 / 18"
    assert sizes["PolitiFact titles"] == "32 / 8 × 5"
    assert sizes["LIAR to Twitter15"] == "90 / 60"
    assert sum(name.startswith("LIAR, reliable from") for name in sizes) == 5


def test_a_published_figure_stands_beside_its_reproduction_and_askance(baselines):
    assert len(baselines.systems("Twitter15")) == 11
    assert baselines.row("Twitter15", "SVM")["published"] == "0.87"
    theirs, ours = (baselines.figure("Twitter15", system) for system in ("SVM", "Askance"))
    assert min(theirs, ours) > 0.7
    assert re.search(rf"Twitter15 .*SVM +\| 0.87 +\| {theirs:.3f} .*\| {ours:.3f} ", baselines.output)


def test_the_metrics_agree_with_each_other_where_the_labels_are_uneven(baselines):
    def figure(metric):
        return baselines.figure("LIAR, reliable from true up", "Random forest", metric)

    assert figure("Balanced accuracy") == pytest.approx(1 - (figure("FPR") + figure("FNR")) / 2, abs=1e-3)
    assert figure("Accuracy") == pytest.approx(1 - figure("FPR") / 6 - figure("FNR") * 5 / 6, abs=1e-3)


def test_a_missing_or_broken_benchmark_is_named_and_skipped(baselines):
    assert re.search(r"lacks fakenewsnet/gossipcop_real.csv.* Skipped: GossipCop titles", baselines.output)
    assert re.search(r"f3.jsonl is not in this benchmark's format.* Skipped: F3", baselines.output)
    assert "lacks articles/" in baselines.output
    assert not baselines.systems("GossipCop titles")


def test_the_report_stands_alone_and_escapes_its_text(baselines):
    assert "&lt;b&gt;data" in baselines.page
    assert "<b>data" not in baselines.page
    assert set(re.findall(r'(?:src|href)="(#|[^,"]*)', baselines.page)) == {"#", "data:image/png;base64"}
    assert "Over 0.03 from the paper" in baselines.page


def test_the_votes_run_on_both_kinds_of_features(voting):
    assert len(voting.systems("ISOT articles")) == 15
    assert min(voting.figure("ISOT articles", name) for name in ("Hard vote", "Soft vote", "Askance")) == 1
    assert 0 < voting.figure("ISOT articles", "Soft vote", "Log loss") < 0.69
    assert 'alt="Confusion matrices' in voting.page


def test_the_clean_split_drops_repeated_rows(voting):
    sizes = [voting.row(data, "Askance")["size"] for data in ("ISOT articles", "ISOT articles: clean")]
    assert sizes == ["72 / 18", "64 / 16"]


def test_unseen_publishers_leave_out_those_trained_on_and_teach_nothing(voting):
    unseen = "ISOT articles: unseen publishers"
    assert voting.row(unseen, "Soft vote")["size"] == "72 / 30"
    assert max(voting.figure(unseen, system, "AUC") for system in ("Soft vote", "Askance")) < 0.1


def test_a_run_resumes_from_its_cache_and_redoes_only_what_is_damaged(voting, isot, tmp_path):
    shutil.copytree(isot / "out", tmp_path / "out")
    entries = sorted((tmp_path / "out/cache").rglob("*.npz"))
    entries[0].write_bytes(entries[0].read_bytes()[:100])
    times = {entry: entry.stat().st_mtime_ns for entry in entries}
    assert reproduce("voting-ensemble", isot, tmp_path / "out").rows == voting.rows
    assert [entry for entry in entries if entry.stat().st_mtime_ns != times[entry]] == entries[:1]


def test_the_signals_are_scaled_to_a_plane_and_marked_as_a_substitute(isot, tmp_path):
    done = reproduce("synthesised-features", isot, tmp_path)
    assert done.figure("ISOT articles", "SVM on eight signals", "AUC") > 0.7
    assert done.row("ISOT articles", "SVM on the MDS plane")["substitute"]
    assert "†" in done.output
    assert "scaled to a plane by MDS" in done.page


def test_splitting_declare_by_claim_closes_its_leak(oslo):
    assert oslo.figure("DeClarE", "Askance") > 0.9
    assert oslo.figure("DeClarE: clean", "Askance") < 0.7


def test_oslo_is_profiled_and_run_with_six_labels(oslo):
    assert oslo.figure("Oslo social media, six labels", "Askance") > 0.8
    assert re.search(r"Too few rows.* Skipped: Oslo news and blogs", oslo.output)
    assert 'alt="Share of texts whose VADER' in oslo.page
    assert 'alt="Parts of speech' in oslo.page


def test_naive_bayes_reads_five_forms_of_a_title(headlines):
    assert sum(name.startswith("Naive Bayes") for name in headlines.systems("ISOT titles")) == 5
    assert headlines.figure("ISOT titles", "Naive Bayes, minimal words") > 0.9
    assert 'alt="Pearson correlation' in headlines.page


@pytest.mark.skipif(NEURAL, reason="PyTorch is installed")
def test_without_pytorch_the_networks_are_named_and_skipped(oslo, headlines):
    assert re.search(r"\[neural\] extra. Skipped: DBN; LSTM; BiLSTM; BERT; RoBERTa; DistilBERT; XLNet", oslo.output)
    assert "Skipped: Vote of all 15; Feed-forward, original" in headlines.output


@pytest.mark.skipif(not NEURAL, reason="the [neural] extra is not installed")
def test_every_network_runs_and_only_substitutes_are_marked(oslo, headlines, isot, tmp_path):
    assert len(oslo.systems("Oslo")) == 8
    assert min(oslo.figure("DeClarE", name, "AUC") for name in ("BiLSTM", "BERT", "XLNet")) > 0.6
    assert not oslo.row("Oslo", "XLNet")["substitute"]
    assert len(headlines.systems("ISOT titles")) == 17
    assert "GloVe" in headlines.row("ISOT titles", "Vote of all 15")["substitute"]

    made_up.write_isot(tmp_path)
    made_up.write_lines(tmp_path / "vectors/glove.6B.100d.txt", ["officials 9 0", "shocking 0 9"])
    with_glove = reproduce("headline-ensemble", tmp_path, isot / "headlines")
    assert not with_glove.row("ISOT titles", "Vote of all 15")["substitute"]
    assert with_glove.figure("ISOT titles", "Feed-forward, clean words", "AUC") == 1

    # Other vectors under the same name must not be answered from the cache. These tell nothing.
    made_up.write_lines(tmp_path / "vectors/glove.6B.100d.txt", ["officials 0 0", "shocking 0 0"])
    with_other_glove = reproduce("headline-ensemble", tmp_path, isot / "headlines")
    assert with_other_glove.figure("ISOT titles", "Feed-forward, clean words") == 0.5


@pytest.mark.parametrize(
    ("arguments", "data", "message"),
    [
        (["baselines"], ".", "Choose one of: strong-baselines"),
        ([], "absent", "Set ASKANCE_DATA"),
        ([], ".", "No benchmark could be run"),
    ],
)
def test_a_run_that_can_do_nothing_says_why(arguments, data, message, tmp_path):
    done = run("reproduce", *arguments, ASKANCE_DATA=tmp_path / data)
    assert done.returncode == 1
    assert message in done.stderr


def test_a_missing_package_names_the_extra(tmp_path):
    program = "import sys; sys.modules['sklearn'] = None; from askance.cli.main import main; main()"
    done = run("-c", program, "reproduce", program=sys.executable, ASKANCE_DATA=tmp_path)
    assert done.returncode == 1
    assert "[papers] extra" in done.stderr
