"""Seeded bad input for each endpoint and parser. The result is an answer or a clear refusal."""

import json
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import askance
from askance import AskanceError
from askance.checker import Checker
from askance.signals.custom.file import parse_toml
from askance_train.data.columns import Columns
from askance_train.data.labelled_files import read_labelled
from support import ALARMING, EVIDENCE, FALSE_CLAIM, ROOT, news_page, run, serving

ODD = [
    "\ud800",
    "\0",
    "\u202eשלום עולם",
    "x" * 3000,
    "<p>",
    "</",
    "%",
    "İ",
    "ﬃ",
    "\n",
    '"',
    "://",
    "xn--",
    ".",
    "@",
    " ",
]
STRINGS = st.lists(
    st.sampled_from([*ODD, ALARMING["title"], ALARMING["text"], FALSE_CLAIM, "daily-alarm.com"]) | st.text(max_size=8),
    max_size=6,
).map("".join)
FIELDS = "text title page selection url explain evidence ask headlines on".split()


def values(keys):
    atoms = st.none() | st.booleans() | st.integers() | st.floats() | STRINGS | st.just("https://checker.example/")
    return st.recursive(
        atoms, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(keys), inner), max_leaves=8
    )


@pytest.fixture(scope="module")
def full_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    run("update", "--from", EVIDENCE, ASKANCE_HOME=home)
    (home / "signals.toml").write_text('[[signal]]\nname = "Mine"\nphrases = ["the truth"]')
    with serving(home) as server:
        yield server
    assert server.output == ""


@pytest.mark.parametrize("route", ["check", "headlines", "evidence", "ask"])
@given(
    st.dictionaries(st.sampled_from(FIELDS), values(FIELDS), max_size=3)
    | st.fixed_dictionaries(
        {"text": STRINGS, "title": STRINGS, "url": STRINGS, "headlines": st.lists(STRINGS, max_size=3)}
    )
    | st.dictionaries(st.sampled_from(["page", "selection"]), STRINGS, min_size=1, max_size=1)
)
def test_no_body_makes_an_endpoint_fail(full_server, route, body):
    status, answer = full_server.post(f"/v1/{route}", body)
    assert status == 200 or (status == 400 and answer["error"]["message"])


HUGE = {
    "deep nesting": "<div>" * 100_000 + "Hello",
    "many blocks": "<p>Some words here.</p>" * 99_000,
    "many attributes": "<p " + " ".join(f"a{at}=1" for at in range(100_000)) + ">Hello",
    "many dialogs": "<dialog>cookies" * 2000,
    "many posts": "<title>Live: news</title>" + "<article><time>1</time><p>Words</p>" * 2000,
    "an endless word": "a" * 9_000_000,
    "endless marks": "#A.'" * 2_000_000,
    "only space": " \n" * 4_000_000,
}


@pytest.mark.parametrize("name", HUGE)
def test_a_huge_body_is_answered_or_refused(full_server, name):
    huge = HUGE[name]
    requests = [("check", {field: huge}) for field in ("text", "page", "selection")]
    requests += [("check", {"text": ALARMING["text"], field: huge}) for field in ("title", "url")]
    requests += [("headlines", {"headlines": [huge]}), ("evidence", {"text": huge})]
    assert {full_server.post(f"/v1/{route}", body)[0] for route, body in requests} <= {200, 413}


def damaged(content, data):
    """Return the bytes with a piece cut out, and something else put in its place."""
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.integers(start, min(start + 40, len(content))) | st.just(len(content)))
    return (
        content[:start]
        + data.draw(st.binary(max_size=4) | st.sampled_from([b"null", b"[", b'"', b"-1", b"\n", b","]))
        + content[end:]
    )


in_a_folder = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=settings().max_examples // 3
)


@in_a_folder
@given(st.data())
def test_a_damaged_source_is_read_or_refused(tmp_path, data):
    from askance.evidence.update.run import jobs, run_job

    folder = shutil.copytree(EVIDENCE, tmp_path / "sources", dirs_exist_ok=True)
    path = data.draw(st.sampled_from(sorted(folder.glob("*/*"))))
    path.write_bytes(damaged(path.read_bytes(), data))
    for job in jobs(str(folder)):
        with suppress(AskanceError):
            assert run_job(job, lambda *_: None) > 0
    assert askance.check(FALSE_CLAIM, url="https://steady-hera1d.com/")["reason"] == "too_short"


@in_a_folder
@given(st.data())
def test_a_damaged_signals_or_training_file_is_read_or_refused(tmp_path, data):
    with suppress(ValueError):
        for signal in parse_toml(
            damaged(b'[llm]\nmodel = "a"\n[[signal]]\nname = "A"\nphrases = ["b c", "d"]\n', data)
        ).signals:
            found = signal.find_phrases("b c", "d")
            assert all(part["text"].lower() in map(str.lower, signal.phrases) for part in found["passages"])
    rows = data.draw(
        st.sampled_from(
            [
                b'title,text,label,url\nA,"b, c",fake,a.com\nD,e,real,\n',
                b'{"text": "a", "label": "fake"}\n' * 2,
                b"1.json\ttrue\ta\tb\tc\n" * 2,
            ]
        )
    )
    (tmp_path / "rows").write_bytes(damaged(rows, data))
    with suppress(AskanceError):
        articles, ledger = read_labelled([str(tmp_path / "rows")], Columns())
        assert len(articles) + sum(map(len, ledger.dropped.values())) == ledger.read


@in_a_folder
@given(st.data())
def test_a_damaged_model_folder_works_or_is_refused(tmp_path, data):
    source = data.draw(
        st.sampled_from([ROOT / "tests/fixtures/formats" / name for name in ("model-1", "short-model-1")])
    )
    folder = shutil.copytree(source, tmp_path / source.name, dirs_exist_ok=True)
    path = data.draw(st.sampled_from(sorted(folder.iterdir())))
    path.write_bytes(damaged(path.read_bytes(), data))
    with suppress(AskanceError):
        assert json.dumps(Checker(folder).check_page(news_page(ALARMING)), allow_nan=False)
