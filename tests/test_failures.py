"""A busy, damaged or interrupted Askance says what is so, and loses nothing."""

import json
import shutil
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from askance import AskanceError, paths
from askance.checker import Checker
from askance.evidence.update.background import Updater
from askance.system import local_server
from askance.web.app import create_app
from askance.web.listen import bind
from askance_train.commands.model_folder import may_replace
from support import ALARMING, EVIDENCE, files_in, free_port, run, serving, stand_in

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")

STALLED_SERVER = """
import sys, threading
from askance.checker import Checker
from askance.cli.main import main

def stall(*_, **__):
    sys.stdout.write("stalled\\n")
    sys.stdout.flush()
    threading.Event().wait()

Checker.check = stall
main()
"""


def test_a_server_whose_threads_are_all_taken_is_found_and_stopped(tmp_path):
    arguments = ("-c", STALLED_SERVER, "serve")
    with ThreadPoolExecutor(12) as pool, serving(tmp_path, arguments, program=sys.executable) as server:
        checks = [pool.submit(server.check, ALARMING) for _ in range(12)]
        assert [server.process.stdout.readline() for _ in range(5)] == ["stalled\n"] * 5
        assert "already running" in run("serve", "--port", server.port).stdout
        assert "Askance is running" in run("service", "status", "--port", server.port).stdout
        assert not any(check.done() for check in checks)
        done = run("stop", "--port", server.port)
        assert (done.returncode, done.stdout) == (0, "Askance has stopped.\n")
        bind(server.port).close()
        assert server.process.wait(10) == 0


@posix_only
def test_a_server_that_is_slow_to_answer_is_stopped(tmp_path):
    with serving(tmp_path) as server:
        server.process.send_signal(signal.SIGSTOP)
        threading.Timer(6, server.process.send_signal, [signal.SIGCONT]).start()
        assert run("stop", "--port", server.port).stdout == "Askance has stopped.\n"
        assert server.process.wait(10) == 0


def test_stop_succeeds_only_if_the_port_is_free(monkeypatch):
    done = run("stop", "--port", free_port())
    assert (done.returncode, "not running" in done.stdout) == (0, True)
    with stand_in(lambda *_: (404, b"")) as other:
        done = run("stop", "--port", other.server_port)
        assert (done.returncode, done.stdout) == (1, "")
        assert "Another program has port" in done.stderr
        assert [path for path, _ in other.requests] == ["/v1/health"]
        assert "Another program has port" in run("service", "status", "--port", other.server_port).stdout
    monkeypatch.setattr(local_server, "_START_OR_STOP_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(AskanceError, match="does not answer"):
        local_server.stop(silent.getsockname()[1])


def test_a_request_that_cannot_be_parsed_is_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"not a request line at all\r\n\r\n")
        assert b" 400 " in connection.recv(100)


def test_damaged_weights_are_the_servers_fault(tmp_path):
    weights = shutil.copytree(paths.HEADLINE_MODEL, tmp_path / "headline")
    next(weights.glob("*.npz")).write_bytes(b"damaged")
    program = (
        f"import pathlib; from askance import paths; paths.HEADLINE_MODEL = pathlib.Path({str(weights)!r});"
        "from askance.cli.main import main; main()"
    )
    with serving(tmp_path, ("-c", program, "serve"), program=sys.executable) as server:
        status, reply = server.post("/v1/headlines", {"headlines": [ALARMING["title"]]})
    assert (status, reply["error"]["code"]) == (500, "bad_model")
    assert str(weights) in reply["error"]["message"]
    assert "Traceback" not in server.output
    assert "FAIL  Cannot load the model" in run("-c", program, "doctor", "--port", 0, program=sys.executable).stdout


def test_a_setting_that_cannot_be_saved_is_the_servers_fault(tmp_path, home):
    home.write_text("a file, where the folder should be")
    client = create_app(Checker(), tmp_path, Updater(), []).test_client()
    response = client.post("/setup/weekly", json={"on": True}, headers={"Origin": "http://localhost"})
    assert (response.status_code, response.json["error"]["code"]) == (500, "file")


def test_the_terminal_shows_a_failure_as_one(home):
    home.mkdir()
    (home / "signals.toml").write_text("[[signal]\n")
    assert "\nFailed: Your signals: Cannot use" in run("check", "-", stdin=json.dumps(ALARMING).encode()).stdout


def test_the_terminal_names_a_damaged_download(home):
    run("update", "--from", EVIDENCE)
    next(home.glob("evidence/ratings-*")).write_bytes(b"damaged")
    article = json.dumps(ALARMING | {"url": "https://daily-alarm.com/"}).encode()
    [sentence] = json.loads(run("check", "--json", "-", stdin=article).stdout)["data"]["damaged"]
    assert f"\nFailed: {sentence}" in run("check", "-", stdin=article).stdout


def test_after_a_first_update_fails_the_data_is_missing_not_damaged():
    with stand_in(lambda *_: (503, b"")) as mirror:
        assert run("update", "--from", mirror.url).returncode == 1
    report = run("doctor", "--port", free_port()).stdout
    assert "fact-checks are missing" in report
    assert "damaged" not in report


def test_commands_print_any_path_in_any_encoding(tmp_path):
    home = tmp_path / "Новости"
    home.mkdir()
    (home / "記事.txt").write_text(ALARMING["text"], encoding="utf-8")
    legacy = {"PYTHONIOENCODING": "cp1252", "ASKANCE_HOME": home}
    with serving(home, PYTHONIOENCODING="cp1252") as server:
        doctor = run("doctor", "--port", server.port, **legacy)
    assert (doctor.returncode, doctor.stderr) == (0, "")
    assert "\\u041d" in doctor.stdout
    check = run("check", "--explain", "none", home / "記事.txt", encoding="cp1252", **legacy)
    assert (check.returncode, check.stderr) == (0, "")


WRITER = """
import pathlib, sys, time
from askance.system.termination import exit_on_termination
from askance_train.commands.model_folder import draft_folder

def pause():
    print("paused", flush=True)
    time.sleep(60)

def rename_and_pause(source, target, rename=pathlib.Path.rename):
    rename(source, target)
    if source.name.startswith(sys.argv[2]):
        pathlib.Path.rename = rename
        pause()

exit_on_termination()
pathlib.Path.rename = rename_and_pause
with draft_folder(pathlib.Path(sys.argv[1]), replacing=True) as draft:
    (draft / "model.json").write_text("new")
    if sys.argv[2] == "while writing":
        pause()
"""


def paused_writer(folder, moment):
    """Start replacing an old model, and pause while writing, or after renaming what starts with `moment`."""
    folder.mkdir()
    (folder / "model.json").write_text("old")
    process = subprocess.Popen([sys.executable, "-c", WRITER, folder, moment], stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "paused\n"
    return process


@posix_only
@pytest.mark.parametrize("killed", [False, True], ids=["terminated", "killed"])
@pytest.mark.parametrize(
    ("moment", "survivor"), [("while writing", b"old"), ("[my]", b"old"), ("[my].unfinished", b"new")]
)
def test_stopping_training_at_any_moment_leaves_one_whole_model(tmp_path, killed, moment, survivor):
    with paused_writer(tmp_path / "[my]", moment) as process:
        process.send_signal(signal.SIGKILL if killed else signal.SIGTERM)
    if killed:
        assert may_replace(tmp_path / "[my]", force=True)
    assert [path.name for path in tmp_path.iterdir()] == ["[my]"]
    assert files_in(tmp_path / "[my]") == {"model.json": survivor}


def test_tidying_spares_a_living_run_and_the_users_own_folders(tmp_path):
    (tmp_path / "model.old-20270102").mkdir()
    with paused_writer(tmp_path / "model", "while writing") as process:
        before = sorted(tmp_path.rglob("*"))
        may_replace(tmp_path / "model", force=True)
        after = sorted(tmp_path.rglob("*"))
        process.kill()
    assert after == before
    may_replace(tmp_path / "model", force=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["model", "model.old-20270102"]
