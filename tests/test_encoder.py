"""`askance update` fetches the real sentence encoder, and embeds each claim once."""

import json
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from askance.evidence.fact_checks.finder import shipped_myth_index
from askance.evidence.fact_checks.vectors import BLOCK_SIZE, opened_vectors, vectors_path
from askance.evidence.lookup import look_up, search_claims
from askance.evidence.update import background
from askance.evidence.update.models import embed_stored_claims
from askance.neural import encoder
from support import EVIDENCE, FALSE_CLAIM, ROOT, replies, run, stand_in, until

PHYSICIANS = "Physicians are concealing an inexpensive remedy for insomnia."
SAME_MEANING = "doctors hiding cheap sleeplessness treatment"
MYTH_WORDINGS = len(shipped_myth_index().myth_of_wording)


@pytest.fixture(scope="module")
def home_with_encoder(tmp_path_factory, encoder_copy):
    home = tmp_path_factory.mktemp("home")
    done = run("update", "--models", "--from", encoder_copy, ASKANCE_HOME=home)
    assert (done.returncode, done.stderr) == (0, "")
    return home


@pytest.fixture
def with_encoder(home, home_with_encoder):
    shutil.copytree(home_with_encoder, home)


def update_with(folder, *claims, options=()):
    (folder / "factchecks").mkdir(exist_ok=True)
    (folder / "factchecks/mine.jsonl").write_text("\n".join(json.dumps({"claim": claim}) for claim in claims))
    done = run("update", "--json", "--from", folder, *options)
    assert done.returncode == 0, done.stderr
    return [step["total"] for step in replies(done) if step.get("unit") == "claims" and step["total"]]


def nearest(query):
    return [result["claim"] for result in search_claims(query)["results"][:1]]


def stored_count():
    with opened_vectors() as vectors:
        return sum(len(keys) for keys, _ in vectors.blocks())


def hub(folder, change=lambda content: content):
    def answer(path, _):
        name = path.removeprefix(f"/{encoder.REPOSITORY}/resolve/{encoder.REVISION}/")
        return 200, change(Path(folder, name).read_bytes())

    return stand_in(answer)


def test_models_fetches_the_encoder_once_and_nothing_else(encoder_copy, home):
    with hub(encoder_copy) as server:
        first, second = (run("update", "--models", "--json", HF_ENDPOINT=server.url) for _ in range(2))
    assert (first.returncode, second.returncode, len(server.requests)) == (0, 0, 2)
    assert {step["unit"] for step in replies(first) if "done" in step} == {"bytes", "claims"}
    assert [path.name for path in (home / "evidence").iterdir()] == ["vectors.sqlite"]
    assert look_up()["data"]["meaning"] == "on"


def test_a_file_with_another_hash_is_not_kept(encoder_copy, home):
    with hub(encoder_copy, lambda content: content + b" ") as server:
        done = run("update", "--models", HF_ENDPOINT=server.url)
    assert (done.returncode, "is not the file" in done.stderr) == (1, True)
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_from_never_reaches_the_hub(encoder_copy):
    with hub(encoder_copy) as server:
        plain = run("update", "--from", EVIDENCE, HF_ENDPOINT=server.url)
        models = run("update", "--models", "--from", EVIDENCE, HF_ENDPOINT=server.url)
    assert (plain.returncode, models.returncode, server.requests) == (0, 1, [])
    assert "models" in models.stderr


def test_the_weekly_refresh_makes_no_first_download(encoder_copy, tmp_path, monkeypatch):
    sources = shutil.copytree(EVIDENCE, tmp_path / "sources")
    shutil.copytree(encoder_copy, sources / "models" / encoder.NAME)
    monkeypatch.setenv("ASKANCE_UPDATE_FROM", str(sources))
    monkeypatch.setattr(background, "next_refresh", lambda: "2020-01-01")
    updater = background.Updater()
    monkeypatch.setattr(background, "time", SimpleNamespace(sleep=sys.exit))
    with pytest.raises(SystemExit):
        updater.keep_fresh()
    until(lambda: not updater.running)
    assert (bool(look_up()["data"]["fact_checks"]), encoder.is_installed()) == (True, False)


def test_only_meaning_finds_a_claim_in_other_words(home_with_encoder, tmp_path, home):
    update_with(tmp_path, PHYSICIANS)
    assert nearest(SAME_MEANING) != [PHYSICIANS]
    shutil.copytree(home_with_encoder, home, dirs_exist_ok=True)
    assert (look_up()["data"]["meaning"], nearest(PHYSICIANS)) == ("unfinished", [PHYSICIANS])
    update_with(tmp_path, PHYSICIANS)
    assert (look_up()["data"]["meaning"], nearest(SAME_MEANING)) == ("on", [PHYSICIANS])


@pytest.mark.usefixtures("with_encoder")
def test_only_new_claims_are_embedded_and_dropped_ones_are_forgotten(tmp_path):
    old = [f"Otters stole {count} keys." for count in range(10)]
    update_with(tmp_path, *old)
    assert stored_count() == MYTH_WORDINGS + 10
    embedded = []
    with pytest.MonkeyPatch.context() as patch:
        real_embed = encoder.Encoder.embed
        patch.setattr(encoder.Encoder, "embed", lambda self, texts: embedded.extend(texts) or real_embed(self, texts))
        shutil.move(encoder.encoder_folder(), tmp_path / "away")
        update_with(tmp_path, PHYSICIANS, *reversed(old[2:]), old[5].upper())
        shutil.move(tmp_path / "away", encoder.encoder_folder())
        embed_stored_claims(lambda done, total: None)
    assert (embedded, stored_count(), nearest(SAME_MEANING)) == ([PHYSICIANS], MYTH_WORDINGS + 9, [PHYSICIANS])


@pytest.mark.usefixtures("with_encoder")
def test_a_stopped_embedding_resumes():
    vectors_path().unlink()

    def stop_after_one_block(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        embed_stored_claims(stop_after_one_block)
    assert (stored_count(), look_up()["data"]["meaning"]) == (BLOCK_SIZE, "unfinished")
    totals = set()
    embed_stored_claims(lambda done, total: totals.add(total))
    assert (totals, look_up()["data"]["meaning"]) == ({MYTH_WORDINGS - BLOCK_SIZE}, "on")


@pytest.mark.usefixtures("with_encoder")
@pytest.mark.parametrize("name", ["evidence/vectors.sqlite", f"models/{encoder.NAME}/onnx/model_quantized.onnx"])
def test_damage_is_reported_costs_no_match_by_wording_and_is_mended(home, encoder_copy, name):
    (home / name).write_bytes(b"not what it was" * 100)
    evidence = look_up(text="The MMR vaccine causes autism in children.")
    assert (len(evidence["fact_checks"]), len(evidence["data"]["damaged"])) == (1, 1)
    assert run("update", "--models", "--from", encoder_copy).returncode == 0
    data = look_up(text="It rained.")["data"]
    assert (data["damaged"], data["meaning"]) == ([], "on")


@pytest.mark.usefixtures("with_encoder")
def test_stored_vectors_of_format_1_are_read_beside_a_released_download(home):
    formats = ROOT / "tests/fixtures/formats"
    shutil.copytree(formats / "home-1", home, dirs_exist_ok=True)
    assert [found["url"] for found in look_up(text=FALSE_CLAIM)["fact_checks"]] == ["https://checker.example/seawater"]
    shutil.copy(formats / "vectors-1.sqlite", vectors_path())
    assert search_claims("ocean brine regrows lost hair")["results"][0]["url"] == "https://checker.example/seawater"


@pytest.mark.usefixtures("with_encoder")
@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_matching_leaves_no_thread_running_and_needs_neither_pytorch_nor_the_hubs_client():
    program = (
        "import os, sys, askance, onnxruntime; before = len(os.listdir('/proc/self/task')); "
        "assert askance.check('Vaccines cause autism in children.')['fact_checks']; "
        "print(len(os.listdir('/proc/self/task')) - before, {'torch', 'huggingface_hub'} & sys.modules.keys())"
    )
    assert run("-c", program, program=sys.executable).stdout.split() == ["0", "set()"]
