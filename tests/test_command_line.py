"""`askance check` as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import askance
from support import ALARMING, ASKANCE, SOBER, SOBER_TEXTS, news_page, replies, run, until


def lines(*rows):
    return "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows).encode()


def test_every_kind_of_file_gives_the_same_reply_in_input_order(tmp_path):
    files = {
        "story.txt": f"{ALARMING['title']}\n\n{ALARMING['text']}\n",
        "story.html": news_page(ALARMING),
        "story.csv": f'title,text\n"{ALARMING["title"]}","{ALARMING["text"]}"\n',
        "story.jsonl": json.dumps(ALARMING),
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    done = run("check", "--json", *files, "-", cwd=tmp_path, stdin=lines(SOBER))
    assert (done.returncode, done.stderr) == (0, "")
    found = [{key: value for key, value in reply.items() if key != "nodes"} for reply in replies(done)]
    assert found == [askance.check(**ALARMING)] * 4 + [askance.check(**SOBER)]
    for content in files.values():
        assert replies(run("check", "--json", "-", stdin=content.encode()))[0]["score"] == found[0]["score"]


def test_a_bad_row_is_reported_by_number_and_the_rest_are_scored():
    rows = lines(SOBER, "{broken", "", {"title": "No body"}, {"text": 5}, "[1]") + b'{"text": "\0"}\n' + lines(ALARMING)
    done = run("check", "--json", "-", stdin=rows)
    assert done.returncode == 1
    assert [reply.get("verdict") or reply["row"] for reply in replies(done)] == [
        "reliable",
        2,
        4,
        5,
        6,
        7,
        "unreliable",
    ]
    assert re.findall(r"row (\d+)", done.stderr) == ["2", "4", "5", "6", "7"]


def test_an_unreadable_file_is_named_and_the_others_are_checked(tmp_path):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    (tmp_path / "huge.txt").write_text("word " * 2_200_000)
    done = run(
        "check", "missing.txt", ".", "empty.txt", "picture.png", "huge.txt", "-", cwd=tmp_path, stdin=lines(SOBER)
    )
    assert done.returncode == 1
    causes = [
        "missing.txt: .*No such file",
        r"\.: It cannot be read",
        "empty.txt: .*empty",
        "png: .*UTF-8",
        "huge.*10 MB",
    ]
    for cause, line in zip(causes, done.stderr.splitlines(), strict=True):
        assert re.search(cause, line)
    assert "No warning signs" in done.stdout


def test_a_large_batch_keeps_its_order_across_workers():
    rows = [SOBER_TEXTS[index % 60] | {"title": f"Story {index}"} for index in range(3000)]
    done = run(
        "check", "--json", "--explain", "none", "--no-evidence", "-", stdin=lines(*rows[:2500], "{", *rows[2500:])
    )
    found = replies(done)
    assert (done.returncode, found.pop(2500)["row"]) == (1, 2501)
    assert [reply["title"] for reply in found] == [row["title"] for row in rows]
    assert found[-1] == askance.check(rows[-1]["text"], rows[-1]["title"], explain="none", evidence=False)


@pytest.mark.parametrize(
    ("header", "row"),
    [("", '{"title": "Story %d", "text": "Short."}\n'), ("title,text\n", 'Story %d,"One.\nTwo."\n')],
    ids=["json", "csv"],
)
def test_a_program_gets_each_reply_before_it_sends_the_next_row(header, row):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ThreadPoolExecutor(1) as waiter, subprocess.Popen([ASKANCE, "check", "--json", "-"], **pipes) as process:
        try:
            process.stdin.write(header)
            for number in range(300):
                process.stdin.write(row % number)
                process.stdin.flush()
                assert json.loads(waiter.submit(process.stdout.readline).result(30))["title"] == f"Story {number}"
                time.sleep(0.001)
            process.stdin.close()
            assert process.wait(30) == 0
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_large_check_that_is_stopped_leaves_no_worker(tmp_path, name):
    (tmp_path / "many.jsonl").write_bytes(lines(ALARMING) * 20_000)
    command = [ASKANCE, "check", "--json", tmp_path / "many.jsonl"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        parent = psutil.Process(process.pid)
        until(lambda: any(child.cpu_times().user > 0.5 for child in parent.children()))
        workers = parent.children(recursive=True)
        process.send_signal(getattr(signal, name))
        complaints = process.communicate(timeout=30)[1]
    until(lambda: not any(map(is_working, workers)))
    assert process.returncode != 0
    assert name == "SIGKILL" or complaints == b""


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colours_and_an_articles_escape_codes_stay_text(tmp_path):
    path = tmp_path / "story\x1b[5m.txt"
    path.write_text(
        f"{ALARMING['title']} \x1b]0;owned\x07\n\n{ALARMING['text']} \x1b[2J \x9b1m \u202e", encoding="utf-8"
    )
    screen, terminal = os.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb") as output:
        subprocess.run([ASKANCE, "check", path], stdout=output, check=True)
        text = ""
        while "Leans unreliable" not in text:
            text += shown.read(65536).decode(errors="ignore")
    assert "Reads like unreliable sources" in text
    assert "\x1b[30m\x1b[43mpropaganda\x1b[0m" in text
    assert r"\x1b]0;owned\x07" in text
    assert not re.search("[\x1b\x07\x9b\u202e]", re.sub(r"\x1b\[(0|1|2|4|3\d|43)m", "", text))


def test_a_pipe_gets_no_colours():
    done = run("check", "-", stdin=SOBER["text"].encode())
    assert "No warning signs in the writing" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize("method", ["lime", "shap"])
def test_the_reference_packages_pick_much_the_same_words(method):
    ours, theirs = (
        {
            h["text"]
            for h in replies(run("check", "--json", "--explain", method, *flag, "-", stdin=lines(ALARMING)))[0][
                "highlights"
            ]
        }
        for flag in ([], ["--reference"])
    )
    assert len(ours & theirs) >= 0.7 * len(ours) > 3


def test_evaluate_without_data_prints_the_stored_figures_and_says_so():
    done = run("evaluate", ASKANCE_DATA="")
    assert done.returncode == 0
    assert "stored figures" in done.stdout
    assert re.search(r"\| AUC +\| 0\.9\d\d", done.stdout)


def test_python_refuses_a_wrong_type():
    with pytest.raises(askance.AskanceError, match='"text" must be a string, not bytes'):
        askance.check(b"bytes")
