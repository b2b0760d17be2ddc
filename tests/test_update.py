"""`askance update`, against a loopback server and folders."""

import json
import shutil
import subprocess
import sys
import threading
from datetime import date, timedelta
from pathlib import Path

import pytest

import askance
from askance.evidence.update.fetch import tls_context
from support import (
    ASKANCE,
    DATA,
    EVIDENCE,
    FALSE_CLAIM,
    free_port,
    needs_data,
    run,
    serving,
    stand_in,
    until,
    with_small_disk,
)

FEED = "/factchecks/datacommons-sample.feed.json"
NO_LENGTH = {"Content-Length": None}
LOG_IN_PAGE = b"\n<!doctype html><title>Log in to this network</title>"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on file size")


def mirror(folder=EVIDENCE, **changed):
    def answer(path, _):
        if not Path(folder, path[1:]).exists():
            return 404, b""
        content = Path(folder, path[1:]).read_bytes()
        return changed.get(path, lambda content: (200, content))(content)

    return stand_in(answer)


def lines(content, count):
    return b"".join(content.splitlines(keepends=True)[:count])


def found():
    reply = askance.check(FALSE_CLAIM, url="https://daily-alarm.com/a")
    return len(reply["publisher"]), [match["url"] for match in reply["fact_checks"]]


def stored(home):
    return {path.name: path.read_bytes() for path in (home / "evidence").glob("*.sqlite")}


ALL_THERE = (4, ["https://checker.example/seawater"])


def test_every_source_is_fetched_whole_and_only_listed_fact_checkers_are_kept():
    assert (found(), askance.check("")["data"]["due"]) == ((0, []), True)
    with mirror() as server:
        done = run("update", "--from", server.url)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Data Commons: 2 kept" in done.stdout
    assert len(server.requests) == 7  # the last asks for the encoder, which this mirror lacks
    assert (found(), askance.check("")["data"]["due"]) == (ALL_THERE, False)
    for spam in (
        "Lottery numbers are predicted by migrating storks each autumn.",
        "Copper bracelets recharge electric scooters during thunderstorms.",
    ):
        assert askance.check(spam)["fact_checks"] == []


@needs_data
def test_the_real_files_are_read_over_http_and_from_a_folder():
    with mirror(DATA) as server:
        assert "Media Bias/Fact Check: 9,7" in run("update", "--from", server.url).stdout
    done = run("update", "--from", DATA)
    assert (done.returncode, "politifact2026.jsonl.xz: 10,9" in done.stdout) == (0, True)
    assert {rating["tone"] for rating in askance.check("", url="https://www.reuters.com/x")["publisher"]} == {"high"}


@pytest.mark.parametrize(
    ("path", "damage", "cause"),
    [
        ("/ratings/lin2023.csv", lambda whole: (200, whole[:60], {"Content-Length": len(whole)}), "cut after 60"),
        ("/ratings/lin2023.csv", lambda whole: (200, lines(whole, 2)), "1 rows where there were 9"),
        ("/ratings/lin2023.csv", lambda whole: (200, lines(whole, -1), NO_LENGTH), "8 rows where there were 9"),
        ("/ratings/lin2023.csv", lambda whole: (200, whole[:-3], NO_LENGTH), "middle of a line"),
        ("/ratings/lin2023.csv", lambda _: (200, b""), "empty"),
        ("/ratings/lin2023.csv", lambda whole: (200, whole.replace(b"0.91", b"91")), "from 0 to 1"),
        ("/ratings/cred1.csv", lambda whole: (200, whole.replace(b"category", b"kind")), 'no column "category"'),
        ("/ratings/cred1.csv", lambda _: (200, LOG_IN_PAGE), "log-in page"),
        ("/ratings/mbfc.json", lambda _: (200, LOG_IN_PAGE), "log-in page"),
        ("/ratings/mbfc.json", lambda _: (511, LOG_IN_PAGE), "log-in page"),
        ("/ratings/mbfc.json", lambda whole: (200, lines(whole, -1), NO_LENGTH), "cut short"),
        ("/ratings/mbfc.json", lambda whole: (200, whole.replace(b"sources", b"sites")), "shape has changed"),
        ("/ratings/mbfc.json", lambda _: (404, b""), "Not Found"),
        (FEED, lambda whole: (200, whole[:-300], NO_LENGTH), "cut short"),
        (FEED, lambda whole: (200, whole.replace(b"dataFeedElement", b"items")), "nothing that Askance can use"),
        ("/factchecks/factchecker-allowlist.txt", lambda _: (200, LOG_IN_PAGE), "log-in page"),
    ],
)
def test_a_bad_download_keeps_the_old_data_and_says_why(home, path, damage, cause):
    with mirror() as server:
        run("update", "--from", server.url)
    before = stored(home)
    with mirror(**{path: damage}) as server:
        done = run("update", "--from", server.url)
    assert (done.returncode, done.stdout.count("kept"), done.stderr.count("\n")) == (1, 4, 1)
    assert cause in done.stderr
    assert "The old data is kept" in done.stderr
    assert (stored(home), len(list((home / "evidence").iterdir()))) == (before, 5)


def test_a_mirror_that_sends_no_length_can_be_updated_from_again_and_again():
    def answer(path, _):
        return (404, b"") if path.startswith("/models/") else (200, (EVIDENCE / path[1:]).read_bytes(), NO_LENGTH)

    with stand_in(answer) as server:
        assert [run("update", "--from", server.url).returncode for _ in range(2)] == [0, 0]


def test_a_list_of_fact_checkers_that_is_cut_at_a_lines_end_loses_no_fact_checks(home):
    with mirror() as server:
        run("update", "--from", server.url)
    before = stored(home)
    with mirror(
        **{"/factchecks/factchecker-allowlist.txt": lambda whole: (200, lines(whole, -1), NO_LENGTH)}
    ) as server:
        done = run("update", "--from", server.url)
    assert (done.returncode, "1 rows where there were 2" in done.stderr, stored(home)) == (1, True, before)


def test_a_failed_first_update_leaves_the_data_missing_and_not_damaged(home):
    done = run("update", "--from", f"http://127.0.0.1:{free_port()}")
    assert (done.returncode, done.stderr.count("the connection failed"), stored(home)) == (1, 6, {})
    (home / "evidence/ratings-lin.sqlite").touch()
    report = run("doctor", "--port", 0).stdout
    assert ("fact-checks are missing" in report, "damaged" in report) == (True, False)
    assert askance.check("")["data"]["damaged"] == []


def test_downloads_trust_certifi_where_the_system_has_no_certificates(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    context = tls_context()
    assert context.cert_store_stats()["x509_ca"] > 50
    assert context.check_hostname


def test_a_folder_may_hold_only_some_sources_but_not_none(tmp_path):
    shutil.copytree(EVIDENCE / "ratings", tmp_path / "some/ratings")
    assert run("update", "--from", tmp_path / "some").returncode == 0
    assert found() == (4, [])
    assert "nothing to read" in run("update", "--from", tmp_path / "missing").stderr


def test_a_killed_update_loses_nothing_and_two_at_once_both_finish(home):
    with mirror() as server:
        run("update", "--from", server.url)
    before, release = stored(home), threading.Event()
    with mirror(**{FEED: lambda whole: release.wait() and (200, whole)}) as server:
        command = [ASKANCE, "update", "--from", server.url]
        runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
        until(lambda: [path for path, _ in server.requests].count(FEED) == 3)
        runs[0].kill()
        assert (stored(home), found()) == (before, ALL_THERE)
        release.set()
        assert [process.wait() == 0 for process in runs] == [False, True, True]
    assert (stored(home), found()) == (before, ALL_THERE)


@posix_only
def test_a_full_disk_loses_nothing(home):
    run("update", "--from", EVIDENCE)
    before = stored(home)
    done = with_small_disk("update", "--from", EVIDENCE, size=5000)
    assert (done.returncode, done.stderr.count("The old data is kept"), stored(home)) == (1, 6, before)
    assert done.stderr.count("the disk is full") == done.stderr.count("\n")


@posix_only
def test_a_disk_that_fills_part_way_through_a_long_table_gives_one_plain_line(tmp_path):
    (tmp_path / "factchecks").mkdir()
    rows = (json.dumps({"claim": f"Claim {number}. " + "Long words. " * 45}) for number in range(6000))
    (tmp_path / "factchecks/long.jsonl").write_text("\n".join(rows))
    done = with_small_disk("update", "--from", tmp_path, size=100_000)
    assert (done.returncode, done.stderr.count("\n"), "the disk is full" in done.stderr) == (1, 1, True)


def test_a_damaged_file_costs_no_verdict_and_the_next_update_mends_it(home):
    run("update", "--from", EVIDENCE)
    for path in (home / "evidence").iterdir():
        path.write_bytes(path.read_bytes()[:8192] + b"\xff" * 9000)
    assert (found(), askance.check("")["reason"]) == ((0, []), "too_short")
    assert "is damaged" in run("doctor", "--port", 0).stdout
    assert (run("update", "--from", EVIDENCE).returncode, found()) == (0, ALL_THERE)


@pytest.mark.parametrize(("due_in", "fetches"), [(None, False), (1, False), (0, True)])
def test_the_weekly_refresh_runs_only_if_it_was_asked_for_and_is_due(home, due_in, fetches):
    home.mkdir()
    if due_in is not None:
        day = date.today() + timedelta(due_in)
        (home / "settings.json").write_text(json.dumps({"format": 1, "next_refresh": day.isoformat()}))
    with mirror() as origin, serving(home, ASKANCE_UPDATE_FROM=origin.url) as server:
        state = until(lambda: not (state := server.state())["running"] and (state["steps"] or not fetches) and state)
    assert (bool(origin.requests), state["weekly"]) == (fetches, due_in is not None)
    if fetches:
        assert json.loads((home / "settings.json").read_bytes())["next_refresh"] == str(date.today() + timedelta(7))


@pytest.mark.parametrize("switch", ["update", "weekly", "service", "stop"])
@pytest.mark.parametrize("headers", [{}, {"Origin": "chrome-extension://abc"}, {"Origin": "https://news.example"}])
def test_only_the_servers_own_page_may_change_anything(server, switch, headers):
    assert server.post(f"/setup/{switch}", {"on": False}, **headers)[0] == 403
    assert server.request("GET", f"/setup/{switch}")[0] == 405
