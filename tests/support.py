"""What the tests share: the examples, the real command, and the real server."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ASKANCE = Path(sys.executable).with_name("askance")
DATA = os.environ.get("ASKANCE_DATA")
EVIDENCE = ROOT / "tests/fixtures/evidence"
FALSE_CLAIM = "Drinking seawater every morning reverses baldness within eleven days, the mayor said."
needs_data = pytest.mark.skipif(not DATA, reason="ASKANCE_DATA is not set")


def _example(name):
    path = ROOT / "server/askance/web/static/examples" / f"{name}.txt"
    title, text = path.read_text(encoding="utf-8").strip().split("\n\n", 1)
    return {"title": title, "text": text}


ALARMING, SOBER = _example("alarming"), _example("sober")
SATIRE = {
    "title": "Area Man Reportedly Ready To Begin Second Half Of Sandwich",
    "text": "SPRINGFIELD—Saying he had finally had enough, a local man reportedly vowed Tuesday to open the second "
    'half of his sandwich, sources confirmed. "I have waited long enough for this moment," said the 34-year-old, '
    "adding that he had been staring at the goddamn thing for twenty minutes. "
    '"This is the happiest day of my entire life," said the visibly shaken man, who reportedly told reporters that '
    "he had no plans beyond lunch. At press time, sources confirmed the man had dropped it on the floor.",
}
SOBER_TEXTS = [
    json.loads(line) for line in (ROOT / "train/askance_train/data/probes/sober.jsonl").read_bytes().splitlines()
]


def news_page(article, extra=""):
    paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in article["text"].split("\n\n"))
    return (
        f"<!doctype html><title>{article['title']} | The Example Bugle</title><nav><a href='/'>Home</a></nav>"
        f"<article><h1>{article['title']}</h1>{paragraphs}{extra}</article><footer>About the Bugle</footer>"
    )


def run(*arguments, stdin=b"", program=ASKANCE, cwd=None, encoding="utf-8", **variables):
    environment = os.environ | {"PYTHONUTF8": "1"} | {name: str(value) for name, value in variables.items()}
    done = subprocess.run([program, *map(str, arguments)], input=stdin, capture_output=True, env=environment, cwd=cwd)
    return subprocess.CompletedProcess(
        done.args, done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding)
    )


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    output: str = ""
    """What it printed after starting. Filled in once it has stopped."""

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def post(self, path, body, **headers):
        status, _, reply = self.request("POST", path, body if isinstance(body, bytes) else json.dumps(body), **headers)
        return status, json.loads(reply)

    def check(self, body, **headers):
        return self.post("/v1/check", body, **headers)

    def press(self, switch, body):
        """As the server's own page does."""
        return self.post(f"/setup/{switch}", body, Origin=f"http://127.0.0.1:{self.port}")

    def state(self):
        return json.loads(self.request("GET", "/setup/state")[2])


@contextmanager
def serving(home, arguments=("serve",), program=ASKANCE, **variables):
    environment = os.environ | {"ASKANCE_HOME": str(home)} | {name: str(value) for name, value in variables.items()}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([program, *arguments, "--port", "0"], env=environment, cwd=home, **pipes) as process:
        try:
            greeting = "".join(process.stdout.readline() for _ in range(3))
            assert "Ctrl+C" in greeting, greeting
            server = Server(process, int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1]))
            yield server
        finally:
            process.terminate()
        server.output = process.stdout.read()


def until(probe, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.03)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def stand_in(answer):
    """A loopback server. `answer(path, body)` returns a status, the content, and perhaps headers."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append((self.path, body))
            status, content, *headers = answer(self.path, body)
            self.send_response(status)
            for name, value in ({"Content-Length": len(content)} | dict(*headers)).items():
                if value is not None:
                    self.send_header(name, value)
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(content)

        do_GET = do_POST = respond  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        server.requests, server.url = requests, f"http://127.0.0.1:{server.server_port}"
        try:
            yield server
        finally:
            server.shutdown()


def with_small_disk(*arguments, size, **options):
    """Run the command where no file can grow past `size` bytes, which fails a write as a full disk does."""
    limit = f"import os, resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"
    return run(
        "-c", f"{limit}; os.execv(sys.argv[1], sys.argv[1:])", ASKANCE, *arguments, program=sys.executable, **options
    )


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
