"""Installed outside the checkout, Askance checks an article and holds the extension."""

import json
import shutil
import subprocess
import sys

import pytest

import askance
from support import ALARMING, ROOT, SOBER_TEXTS, news_page, replies, run, serving


def call(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def oldest_python():
    found = json.loads(call("uv", "python", "list", "--only-installed", "--output-format", "json", ">=3.11", cwd=ROOT))
    return min(found, key=lambda one: list(one["version_parts"].values()))["path"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, so that what is tested is what is about to be committed."""
    folder = tmp_path_factory.mktemp("repository")
    for name in call("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "Test")):
        call("git", *command, cwd=folder)
    return folder


@pytest.mark.parametrize(
    ("source", "resolution"), [("wheel", "highest"), ("wheel", "lowest-direct"), ("git", "highest")]
)
def test_an_installed_copy_gives_the_same_answers(repository, tmp_path, source, resolution):
    target = f"git+{repository.as_uri()}"
    if source == "wheel":
        call("uv", "build", "-q", "--out-dir", tmp_path, cwd=repository)
        [target] = tmp_path.glob("*.whl")
    call(
        "uv",
        "venv",
        "-q",
        "--python",
        oldest_python() if resolution == "lowest-direct" else sys.executable,
        "env",
        cwd=tmp_path,
    )
    floors = ("-r", repository / "pyproject.toml") if resolution == "lowest-direct" else ()
    call("uv", "pip", "install", "-q", "--python", "env", "--resolution", resolution, target, *floors, cwd=tmp_path)
    program = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "askance"

    expected = askance.check(**ALARMING)
    done = run("check", "--json", "-", program=program, cwd=tmp_path, stdin=news_page(ALARMING).encode())
    assert done.stderr == ""
    assert replies(done)[0]["score"] == expected["score"]
    rows = "".join(json.dumps(row) + "\n" for row in SOBER_TEXTS).encode()
    scores = [reply["score"] for reply in replies(run("check", "--json", "-", program=program, stdin=rows))]
    assert scores == pytest.approx([askance.check(row["text"], row["title"])["score"] for row in SOBER_TEXTS], abs=2e-4)
    with serving(tmp_path, program=program) as server:
        assert [h["text"] for h in server.check(ALARMING)[1]["highlights"]] == [
            h["text"] for h in expected["highlights"]
        ]
        for path in (
            "/",
            "/extension/content/card/frame.js",
            "/extension/_locales/en/messages.json",
            "/static/examples/sober.txt",
        ):
            assert server.request("GET", path)[0] == 200
    assert json.loads((tmp_path / "browser-extension/manifest.json").read_bytes())["manifest_version"] == 3
    assert "stored figures" in run("evaluate", program=program, ASKANCE_DATA="").stdout
    assert (
        "[reference] extra" in run("check", "--reference", "-", program=program, stdin=ALARMING["text"].encode()).stderr
    )
