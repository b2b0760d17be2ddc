import json
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import askance
from support import ALARMING, SOBER, SOBER_TEXTS, news_page, run, serving


def test_health_names_the_program_and_its_api(server):
    status, _, body = server.request("GET", "/v1/health")
    assert status == 200
    assert json.loads(body).items() >= {"name": "askance", "api": 1}.items()


@pytest.mark.parametrize(("article", "verdict", "sign"), [(ALARMING, "unreliable", 1), (SOBER, "reliable", -1)])
def test_both_verdicts_are_given_with_their_evidence(server, article, verdict, sign):
    status, reply = server.check(article)
    assert (status, reply["verdict"], reply["reason"]) == (200, verdict, None)
    assert sign * (reply["score"] - 0.5) > 0.3
    assert reply["publisher"] == reply["fact_checks"] == []
    assert len(reply["highlights"]) > 4
    for highlight in reply["highlights"]:
        assert reply[highlight["field"]][highlight["start"] : highlight["end"]] == highlight["text"]
        assert sign * highlight["weight"] > 0


def test_a_page_gives_the_same_reply_as_its_text(server):
    _, from_page = server.check({"page": news_page(ALARMING), "url": "https://bugle.example/2027/01/tap-water"})
    del from_page["nodes"]
    assert from_page == server.check(ALARMING)[1]


def test_the_reply_is_the_same_in_python_and_after_a_restart(server, tmp_path):
    with serving(tmp_path, PYTHONHASHSEED=7) as other:
        assert server.check(ALARMING)[1] == other.check(ALARMING)[1] == askance.check(**ALARMING)


def test_checks_at_once_do_not_disturb_each_other(server):
    bodies = [{"page": news_page(text)} if index % 2 else text for index, text in enumerate(SOBER_TEXTS[:24])]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(server.check, bodies)) == list(map(server.check, bodies))


def test_explain_none_gives_the_verdict_alone(server):
    _, reply = server.check(ALARMING | {"explain": "none", "url": None})
    assert (reply["verdict"], reply["highlights"]) == ("unreliable", [])


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        (b"", "bad_json", "not valid JSON"),
        (b"{'text': 1}", "bad_json", "column 2"),
        (b'{"text": "\xff"}', "bad_json", "utf-8"),
        pytest.param(b"[" * 100_000, "bad_json", "not valid JSON", id="deep"),
        (["text"], "bad_request", "JSON object"),
        ({}, "bad_request", '"text"'),
        ({"text": "a", "page": "b"}, "bad_request", "either"),
        ({"text": 5}, "bad_request", '"text" must be a string'),
        ({"text": "a", "title": ["b"]}, "bad_request", '"title" must be a string'),
        ({"text": "a", "url": 1}, "bad_request", '"url" must be a string'),
        ({"page": {}}, "bad_request", '"page" must be a string'),
        ({"text": "a", "explain": ["lime"]}, "bad_request", '"explain"'),
    ],
)
def test_a_bad_request_names_its_cause(server, body, code, named):
    status, reply = server.check(body)
    assert (status, reply["error"]["code"]) == (400, code)
    assert named in reply["error"]["message"]


def test_the_size_limit_is_ten_megabytes(server):
    assert server.check({"text": (SOBER["text"] + " ") * 9000})[1]["words_read"] == 2000
    status, reply = server.check({"text": "a" * 11_000_000})
    assert (status, reply["error"]["code"]) == (413, "too_large")
    assert "10 MB" in reply["error"]["message"]


def test_a_huge_body_is_refused_before_it_is_sent(server):
    assert server.request("POST", "/v1/check", Content_Length=str(10**9))[0] == 413


@pytest.mark.parametrize(
    ("method", "path", "status"), [("GET", "/v1/check", 405), ("GET", "/extension/../LICENSE", 404)]
)
def test_other_errors_are_json_too(server, method, path, status):
    found, _, body = server.request(method, path)
    assert (found, json.loads(body)["error"].keys()) == (status, {"code", "message"})


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "news.example"},
        {"Host": "127.0.0.1.news.example"},
        {"Origin": "null"},
        {"Origin": "https://news.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://chrome-extension.example"},
    ],
)
@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("POST", "/v1/check"), ("OPTIONS", "/v1/check")])
def test_strangers_are_refused(server, headers, method, path):
    status, answered, _ = server.request(method, path, json.dumps(SOBER), **headers)
    assert (status, answered["Access-Control-Allow-Origin"]) == (403, None)


@pytest.mark.parametrize("origin", ["chrome-extension://" + "a" * 32, "moz-extension://0f1e-2d3c"])
def test_extensions_may_call(server, origin):
    status, headers, _ = server.request("POST", "/v1/check", json.dumps(SOBER), Origin=origin)
    assert (status, headers["Access-Control-Allow-Origin"]) == (200, origin)


def test_our_page_may_call_and_may_not_be_framed(server):
    assert server.check(SOBER, Origin=f"http://127.0.0.1:{server.port}")[0] == 200
    assert "frame-ancestors 'none'" in server.request("GET", "/")[1]["Content-Security-Policy"]


def test_the_server_listens_on_loopback_and_stays_small(tmp_path):
    with serving(tmp_path) as server:
        server.check({"page": news_page(SOBER)})
        process = psutil.Process(server.process.pid)
        assert {connection.laddr.ip for connection in process.net_connections()} == {"127.0.0.1"}
        assert process.memory_info().rss < 150e6


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("--port", port)
    assert done.returncode == 1
    assert f"Port {port} is already in use" in done.stderr
    assert "--port" in done.stderr
