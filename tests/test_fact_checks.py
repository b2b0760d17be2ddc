"""Fact-checks are read from feeds and tables, indexed, and matched to an article's sentences."""

import io
import json
import shutil
import sqlite3
import textwrap
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from askance.evidence import store
from askance.evidence.fact_checks import feed
from askance.evidence.fact_checks.finder import shipped_finder
from askance.evidence.fact_checks.index import write_index
from askance.language import stems
from askance.model.stem_table import stem_table
from support import EVIDENCE, FALSE_CLAIM, ROOT, SOBER, run

OTTERS = "Otters in Port Ambley have learnt to open the lock gates with stolen keys."
CARGO = "Mayor Edith Quill sold the Brockmere Harbour Trust to Captain Silas Fenby of Dunwick Cargo Lines."
LOG_IN_PAGE = b"<!doctype html>\n<title>Station Wi-Fi</title>\n<p>Accept the terms to reach\nchecker.example\n</p>"


def write_table(folder, name, *rows):
    (folder / "factchecks").mkdir(exist_ok=True)
    (folder / "factchecks" / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))


def update(folder):
    done = run("update", "--from", folder)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("rating", "shown", "is_false"),
    [(False, "False", True), (True, "True", False), ("Not a hoax", "Not a hoax", False)],
)
def test_a_tables_rating_reaches_the_reply(tmp_path, rating, shown, is_false):
    write_table(tmp_path, "mine", {"claim": OTTERS, "rating": rating})
    update(tmp_path)
    [match] = askance.check(OTTERS)["fact_checks"]
    assert (match["rating"], match["rated_false"]) == (shown, is_false)


@pytest.mark.parametrize("odd_line", [b"https://desk.example/checks", b"=======", b"caf\xe9.example", b"two words"])
def test_an_odd_line_in_the_list_of_fact_checkers_is_skipped(tmp_path, odd_line):
    folder = shutil.copytree(EVIDENCE / "factchecks", tmp_path / "factchecks")
    (folder / "table.jsonl").unlink()
    (folder / "factchecker-allowlist.txt").write_bytes(odd_line + b"\r\nchecker.example  # a comment\r\n")
    update(tmp_path)
    assert [match["url"] for match in askance.check(FALSE_CLAIM)["fact_checks"]] == ["https://checker.example/seawater"]


@pytest.mark.parametrize("content", [LOG_IN_PAGE, b"", b"# only a comment", b"\x1f\x8b\x08\xff"])
def test_something_else_in_place_of_the_list_is_refused_in_plain_words(content):
    with pytest.raises(ValueError, match=r"not a list of hosts.*log in"):
        feed.read_allow_list(io.BytesIO(content))


TEXT = st.text(max_size=12) | st.sampled_from([OTTERS, "\ud800", "\0", "<b>&amp;", "\u202e", "x" * 3000])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["url", "item", "name"]), inner),
    max_leaves=4,
)
LISTED = "https://checker.example/"


@given(
    st.fixed_dictionaries(
        {
            "name": JSON,
            "datePublished": JSON,
            "reviewRating": JSON | st.fixed_dictionaries({"alternateName": JSON}),
            "author": st.fixed_dictionaries({"url": st.just(LISTED), "name": JSON}),
        }
    ),
    TEXT,
    JSON | st.sampled_from(["javascript://checker.example/", "https://checker.example.test/"]),
)
def test_a_listed_review_is_indexed_whatever_its_fields_hold_and_no_other_is(review, wording, other_url):
    review["claimReviewed"] = f"Otters {wording}"
    elements = [other_url, {"item": [review | {"url": other_url}, other_url, review | {"url": LISTED}]}]
    content = json.dumps({"dataFeedElement": elements}).encode()
    [claim] = feed.read_feed(io.BytesIO(content), {"checker.example"})
    assert (claim.claim[:6], claim.url) == ("Otters", LISTED)
    assert all(isinstance(field, str) and len(field.splitlines()) <= 1 for field in claim)
    with closing(sqlite3.connect(":memory:")) as database:
        assert write_index(database, [claim], stem_table()) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE stems",
        "DELETE FROM sizes",
        "DELETE FROM claims",
        "UPDATE sizes SET sizes = x'00'",
        "UPDATE sizes SET sizes = x'00000000'",
        "UPDATE sizes SET sizes = x'ffff'",
        "UPDATE stems SET claims = x'07000000'",
        "UPDATE stems SET claims = 7",
        "UPDATE claims SET rating = NULL",
    ],
)
def test_a_damaged_file_is_the_one_that_is_blamed(tmp_path, damage):
    write_table(tmp_path, "a", {"claim": FALSE_CLAIM})
    write_table(tmp_path, "b", {"claim": OTTERS})
    update(tmp_path)
    with closing(sqlite3.connect(store.path_of("claims", "b.jsonl"), isolation_level=None)) as database:
        database.execute(damage)
    with (
        closing(sqlite3.connect(store.path_of("claims", "a.jsonl"))) as sound,
        closing(sqlite3.connect(store.path_of("claims", "b.jsonl"))) as damaged,
    ):
        downloads = [store.Download(database, "", 1) for database in (sound, damaged)]
        with pytest.raises(store.DamagedDownloadError) as raised:
            shipped_finder(None).fact_checks("", f"{FALSE_CLAIM} {OTTERS}", downloads)
    assert raised.value.download is downloads[1]


def test_the_stemmer_gives_the_stems_that_are_stored():
    """Snowball 3.0 stems each of these words differently."""
    stored = {
        "interfered": "interfer",
        "internal": "internal",
        "international": "internat",
        "internment": "internment",
        "interstate": "interstat",
        "intervals": "interval",
        "skis": "ski",
    }
    assert stems.stem_words(list(stored)) == list(stored.values())
    assert set(stored.values()) <= stem_table().rows.keys()


def test_the_stemmer_agrees_with_a_stored_index():
    path = ROOT / "tests/fixtures/formats/home-1/evidence/claims-datacommons-sample.feed.json.sqlite"
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        stored = {stem for (stem,) in database.execute("SELECT stem FROM stems")}
        wordings = [wording for row in database.execute("SELECT claim, title FROM claims") for wording in row]
    assert set(stems.stems(" ".join(wordings))) == stored != set()


@pytest.mark.parametrize(("indent", "line_end"), [("", "\n"), ("    ", "\r\n")])
def test_a_hard_wrapped_text_matches_the_same_claims(tmp_path, indent, line_end):
    write_table(tmp_path, "mine", {"claim": OTTERS}, {"claim": FALSE_CLAIM}, {"claim": CARGO})
    update(tmp_path)
    paragraphs = [
        *SOBER["text"].split("\n\n"),
        f"{OTTERS} The council met on Monday. {FALSE_CLAIM}",
        f"So it goes on. {CARGO}",
    ]
    for width in range(30, 121, 7):
        wrapped = [textwrap.indent(textwrap.fill(paragraph, width), indent) for paragraph in paragraphs]
        matches = askance.check("\n\n".join(wrapped).replace("\n", line_end), explain="none")["fact_checks"]
        found = {(match["claim"], " ".join(match["text"].split())) for match in matches}
        assert found == {(OTTERS, OTTERS), (FALSE_CLAIM, FALSE_CLAIM), (CARGO, CARGO)}, width


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_words_that_a_pdf_hyphenates_still_match(tmp_path, line_end):
    claim = "The minister secretly auctioned the cathedral to a pharmaceutical billionaire."
    write_table(tmp_path, "mine", {"claim": claim})
    update(tmp_path)
    lines = ["The minister secretly auc-", "tioned the cathedral to a phar-", "maceutical billionaire."]
    assert [match["claim"] for match in askance.check(line_end.join(lines))["fact_checks"]] == [claim]
