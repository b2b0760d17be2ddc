"""The reader's signals file, and the language model, here a stand-in. `test_real_llm.py` uses a real one."""

import json
import threading
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

import askance
from support import ALARMING, free_port, replies, run, serving, stand_in, until

PHRASES = '[[signal]]\nname = "Rallying"\nphrases = ["wake up", "so-called", "a.b(c"]\n'
QUESTION = '[[signal]]\nname = "Fear"\nquestion = "Does it try to frighten?"\n'
YES = {"reason": "It warns\x1b[2J of harm.", "answer": True, "quote": "absolutely terrified"}


def configure(home, content, url=None, model="small"):
    home.mkdir(exist_ok=True)
    llm = f'[llm]\nurl = "{url}"\nmodel = "{model}"\n' if url else ""
    (home / "signals.toml").write_bytes((llm + content).encode())


def custom_signals(**options):
    return [signal for signal in askance.check(**ALARMING, **options)["signals"] if signal["name"].startswith("own")]


def llm(answer=YES, shown=(404, b"")):
    def respond(path, _):
        if path.startswith("/api/"):
            return shown
        content = answer() if callable(answer) else answer
        if isinstance(content, tuple):
            return content
        return 200, json.dumps({"choices": [{"message": {"content": json.dumps(content)}}]}).encode()

    return stand_in(respond)


@pytest.mark.parametrize("saved", [PHRASES, "\ufeff" + PHRASES.replace("\n", "\r\n"), PHRASES.replace("name", "Name")])
def test_phrases_are_found_whole_in_any_case(home, saved):
    configure(home, saved)
    [signal] = custom_signals()
    assert (signal["label"], signal["value"], signal["notable"]) == ("Rallying", 2, True)
    assert [passage["text"] for passage in signal["passages"]] == ["so-called", "Wake up"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_is_read_and_added_to_however_notepad_saved_it(home, encoding):
    with llm({"suspicious": "It is vague.", "name": "Vague", "question": "Is it vague?"}) as model:
        configure(home, '[[signal]]\nname = "Clichés"\nphrases = ["they don’t want", "wake up"]', model.url)
        file = home / "signals.toml"
        file.write_bytes(file.read_bytes().decode().replace("\n", "\r\n").encode(encoding))
        [before] = custom_signals()
        assert run("suggest", "--add", "-", stdin=ALARMING["text"].encode()).returncode == 0
    assert (before["label"], before["notable"]) == ("Clichés", True)
    assert custom_signals() == [before]
    assert [signal["name"] for signal in tomllib.loads(file.read_bytes().decode())["signal"]] == ["Clichés", "Vague"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[[signal]\n", "line 1"),
        ('[signal]\nname = "A"', "[[signal]]"),
        ('[[signal]]\nname = "A"\nphrase = ["b"]', '"phrase"'),
        ('[[signal]]\nname = "A"\nphrases = "b"', "must be a list"),
        ('[[signal]]\nname = "A"\nphrases = [""]', "each phrase"),
        ('[[signal]]\nphrases = ["b"]', 'in signal 1, "name" must be text'),
        ('[[signal]]\nname = " "\nphrases = ["b"]', 'in signal 1, "name" must be text'),
        (PHRASES + 'question = "Is it?"', "either phrases or a question"),
        ("[llm]", 'in [llm], "model" must be text'),
        ("llm = 1", "starts with [llm]"),
        ("format = 2", "format 2"),
        (PHRASES * 2, "same name"),
        ("#" * 200_000, "100 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_in_the_file_is_named_and_costs_no_verdict(home, content, cause):
    configure(home, content)
    assert askance.check(**ALARMING)["verdict"] == "unreliable"
    [signal] = custom_signals()
    assert cause in signal["text"]
    assert (signal["failed"], signal["notable"]) == (True, False)


def test_no_question_is_asked_by_default_and_a_proxy_is_ignored(home):
    with llm() as model, stand_in(lambda *_: (502, b"")) as proxy:
        configure(home, QUESTION, f"{model.url}/v1")
        assert (custom_signals(), model.requests) == ([], [])
        variables = {"http_proxy": proxy.url, "HTTP_PROXY": proxy.url, "no_proxy": "", "NO_PROXY": ""}
        [reply] = replies(run("check", "--ask", "--json", "-", stdin=json.dumps(ALARMING).encode(), **variables))
    signal = reply["signals"][-1]
    assert (signal["value"], signal["text"]) == (1, "Your language model says yes. It warns [2J of harm.")
    assert [passage["text"] for passage in signal["passages"]] == ["absolutely terrified"]
    assert ([path for path, _ in model.requests], proxy.requests) == (
        ["/api/tags", "/api/show", "/v1/chat/completions"],
        [],
    )


@pytest.mark.parametrize(
    "url", ["http://llm.invalid/v1", "http://127.0.0.1.invalid/v1", "http://127.0.0.1@llm.invalid/", "ftp://127.0.0.1/"]
)
def test_an_address_that_is_not_loopback_is_refused(home, url):
    configure(home, QUESTION, url)
    assert "not on this computer" in custom_signals(ask=True)[0]["text"]


@pytest.mark.parametrize(
    ("name", "shown", "cause"),
    [
        ("big:120b-cloud", (404, b""), "Ollama's cloud"),
        ("big:cloud", (404, b""), "Ollama's cloud"),
        ("renamed", (200, b'{"remote_host": "https://cloud.invalid", "remote_model": "big"}'), "Ollama's cloud"),
        ("Renamed", (200, b'{"models": [{"name": "renamed:latest", "remote_model": "big"}]}'), "Ollama's cloud"),
        ("small", (500, b""), "would not say where"),
    ],
)
def test_a_model_that_may_be_relayed_gets_no_text(home, name, shown, cause):
    with llm(shown=shown) as model:
        configure(home, QUESTION, model.url, name)
        assert cause in custom_signals(ask=True)[0]["text"]
    assert not any(b"Tap Water" in body for _, body in model.requests)


def test_a_redirect_is_not_followed(home):
    with llm() as elsewhere, llm((307, b"", {"Location": f"{elsewhere.url}/v1/chat/completions"})) as model:
        configure(home, QUESTION, model.url)
        assert "HTTP 307" in custom_signals(ask=True)[0]["text"]
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    "answer", [YES | {"answer": "yes"}, {"answer": True}, [], (200, b"Hello"), (200, b"[" * 99999)], ids=range(5)
)
def test_an_answer_in_the_wrong_form_is_a_failure_not_a_value(home, answer):
    with llm(answer) as model:
        configure(home, QUESTION, model.url)
        [signal] = custom_signals(ask=True)
    assert (signal["value"], signal["failed"], signal["notable"]) == (None, True, False)
    assert "not in the form" in signal["text"]


def test_thinking_is_turned_off_unless_the_server_rejects_the_setting(home):
    def strict():
        rejected = b"reasoning_effort" in model.requests[-1][1]
        return (400, b'{"error": {"message": "invalid think value"}}') if rejected else YES

    with llm(strict) as model:
        configure(home, QUESTION + QUESTION.replace("Fear", "Dread"), model.url)
        assert [signal["value"] for signal in custom_signals(ask=True)] == [1, 1]
    sent = [json.loads(body) for path, body in model.requests if path.endswith("completions")]
    assert [request.get("reasoning_effort") for request in sent] == ["none", None, None]


@pytest.mark.parametrize("content", ["", None, '{"reason": "It warns of'])
def test_an_answer_that_ran_out_of_tokens_says_so(home, content):
    cut_short = {"choices": [{"message": {"content": content}, "finish_reason": "length"}]}
    with llm((200, json.dumps(cut_short).encode())) as model:
        configure(home, QUESTION, model.url)
        [signal] = custom_signals(ask=True)
    assert signal["failed"]
    assert "length limit" in signal["text"]


def test_an_invented_quotation_is_not_marked_and_a_stopped_model_is_explained(home):
    with llm(YES | {"quote": "words that are not there"}) as model:
        configure(home, QUESTION, model.url)
        assert custom_signals(ask=True)[0]["passages"] == []
    configure(home, QUESTION, f"http://localhost:{free_port()}/v1")
    assert "Is it running?" in custom_signals(ask=True)[0]["text"]


def test_verdicts_are_answered_while_many_questions_wait(home):
    release = threading.Event()
    with llm(lambda: release.wait() and YES) as model, ThreadPoolExecutor(12) as pool:
        configure(home, QUESTION, model.url)
        with serving(home) as server:
            asked = [pool.submit(server.post, "/v1/ask", ALARMING) for _ in range(12)]
            until(lambda: sum(future.done() for future in asked) == 10)
            assert server.check(ALARMING)[1]["verdict"] == "unreliable"
            release.set()
            assert [future.result()[1]["signals"][0]["value"] for future in asked].count(1) == 2


def test_a_suggestion_is_added_as_text_and_keeps_the_rest_of_the_file(home):
    proposal = {
        "suspicious": "It names no source.",
        "name": 'Vague "sources"',
        "question": 'Is it?"\n[llm]\nurl = "x" 😀\\',
    }
    with llm(proposal) as model:
        configure(home, f"# Mine\n{PHRASES}", model.url)
        before, story = (home / "signals.toml").read_bytes(), ALARMING["text"].encode()
        assert "It names no source." in run("suggest", "-", stdin=story).stdout
        assert (home / "signals.toml").read_bytes() == before
        assert run("suggest", "--add", "-", stdin=story).returncode == 0
        assert "same name" in run("suggest", "--add", "-", stdin=story).stderr
    after = (home / "signals.toml").read_bytes()
    assert after.startswith(before)
    assert tomllib.loads(after.decode())["signal"][1:] == [
        {"name": 'Vague "sources"', "question": 'Is it?" [llm] url = "x" 😀\\'}
    ]
