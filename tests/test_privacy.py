"""Through a whole reading run, the server connects to nothing, writes nothing and prints nothing."""

import json

from askance.checker import Checker
from askance.evidence.update.background import Updater
from askance.web.app import create_app
from support import ALARMING, EVIDENCE, FALSE_CLAIM, SOBER, news_page, run, serving, stand_in

SECRET = "zq-private-reading"
WATCHER = """
import os, sys

def watch(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    reaches_out = event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "subprocess.Popen")
    if (writes or reaches_out) and os.path.exists("watching"):
        print("WATCHED", event, arguments, flush=True)

sys.addaudithook(watch)
open(f"hooked-{os.getpid()}", "w").close()
"""


def watched(tmp_path, act):
    """Return what the server printed during `act(server)`, with a line for each write, connection or new process."""
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    assert run("update", "--from", EVIDENCE, ASKANCE_HOME=tmp_path).returncode == 0
    (tmp_path / "signals.toml").write_text('[[signal]]\nname = "Mine"\nphrases = ["private"]')
    with serving(tmp_path, PYTHONPATH=tmp_path, PYTHONDONTWRITEBYTECODE=1, TMPDIR=tmp_path) as server:
        server.request("GET", "/v1/health")
        assert (tmp_path / f"hooked-{server.process.pid}").exists()
        (tmp_path / "watching").touch()
        act(server)
    return server.output


def test_the_watcher_sees_a_write_and_a_connection(tmp_path):
    def write_and_connect(server):
        assert server.press("weekly", {"on": False})[0] == 200
        with stand_in(lambda *_: (404, b"")) as llm:
            settings = f'[llm]\nurl = "{llm.url}"\nmodel = "small"\n[[signal]]\nname = "A"\nquestion = "Is it?"'
            (tmp_path / "signals.toml").write_text(settings)
            assert server.post("/v1/ask", SOBER)[0] == 200

    output = watched(tmp_path, write_and_connect)
    assert "WATCHED open" in output
    assert "WATCHED socket.connect" in output


def test_a_reading_run_leaves_no_trace(tmp_path):
    def read(server):
        article = {"title": SECRET, "text": f"{SECRET} {ALARMING['text']}\n\n{FALSE_CLAIM}"}
        page = news_page(article, f'<img src="http://127.0.0.1:1/{SECRET}"><link href="/{SECRET}">')
        large = (SOBER["text"] + SECRET) * 3000  # past the sizes at which waitress would use temporary files
        bodies = [
            article,
            {"page": page, "url": f"https://{SECRET}.example/{SECRET}"},
            {"text": large},
            {"page": SECRET},
        ]
        assert [server.check(body)[0] for body in bodies] == [200] * 4
        _, found = server.post("/v1/evidence", article | {"url": f"https://daily-alarm.com/{SECRET}"})
        assert found["publisher"]
        assert found["fact_checks"]
        assert server.post("/v1/headlines", {"headlines": [f"The shocking truth of {SECRET}!"]})[0] == 200
        assert server.post("/v1/ask", article) == (200, {"signals": []})
        assert server.check(f"{{{SECRET}".encode())[0] == 400
        assert server.check(article, Origin=f"https://{SECRET}.example")[0] == 403
        assert server.request("GET", f"/{SECRET}")[0] == 404

    assert watched(tmp_path, read) == ""
    assert [path for path in tmp_path.rglob("*") if path.is_file() and SECRET.encode() in path.read_bytes()] == []


def test_a_crash_is_a_failure_and_prints_no_text(tmp_path, capsys, monkeypatch):
    def crash(_checker, text, *_):
        raise ValueError(text)

    monkeypatch.setattr(Checker, "check", crash)
    response = (
        create_app(Checker(), tmp_path, Updater(), [])
        .test_client()
        .post("/v1/check", data=json.dumps({"text": SECRET}))
    )
    assert (response.status_code, response.json["error"]["code"]) == (500, "internal")
    printed = capsys.readouterr().err
    assert "ValueError" in printed
    assert SECRET not in printed + response.text
