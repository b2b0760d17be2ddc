"""A file as people really save it gives the same result as a clean one, or says why not."""

import csv
import io
import json
import lzma
import textwrap

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from saved_files import read, table
from support import ALARMING, SOBER

ROWS = [(article["title"], article["text"]) for article in (ALARMING, SOBER)]


CLEAN = table([("title", "text"), *ROWS])
SAVED = {
    "semicolons": table([("title", "text"), *ROWS], delimiter=";"),
    "tabs": table([("title", "text"), *ROWS], delimiter="\t"),
    "all quoted": table([("title", "text"), *ROWS], quoting=csv.QUOTE_ALL),
    "byte-order mark": "\ufeff" + CLEAN,
    "letter case and spaces": table([(" Title", "TEXT "), *ROWS]),
    "empty rows": table([(), ("title", "text"), ("", ""), ROWS[0], (), ROWS[1], ("", "")]),
    "a title above the header": table([("Stories, to check", ""), ("Text",), (), ("title", "text"), *ROWS]),
    "other columns": table([("id", "text", "title", ""), *((1, text, title, "") for title, text in ROWS)]),
    "the header repeated": table([("title", "text"), ROWS[0], ("title", "text"), ROWS[1]]),
}


@pytest.mark.parametrize("name", ["stories.csv", "STORIES.CSV", "stories"])
@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, name, way):
    assert [(found.title, found.text) for found in read(tmp_path, name, SAVED[way])] == ROWS


@pytest.mark.parametrize(
    ("content", "row", "cause"),
    [
        ("headline,body\na,b\n", None, 'No column is called "text"'),
        ("text,Text\na,b\n", None, "Two columns"),
        ("title,text\nNews,Hello, world\n", 2, "3 cells"),
        ("title,text\nNews,\n", 2, 'no "text"'),
        ('title,text\nNews,"Never closed\nand more, too\n', 2, "quote marks"),
        (CLEAN.encode("utf-32"), None, "UTF-8"),
        (f"A,{'word ' * 60}\nB,text\n", 1, "above the header"),
    ],
)
def test_an_ambiguous_table_says_why(tmp_path, content, row, cause):
    [found] = read(tmp_path, "stories.csv", content)
    assert found.row == row
    assert cause in found.error.message


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: f"\ufeff\n\n{text}\n\n\n",
        lambda text: text.replace("\n\n", "\n"),
        lambda text: "\n\n".join(textwrap.fill(part, 72, break_on_hyphens=False) for part in text.split("\n\n")),
    ],
)
def test_a_text_file_scores_the_same_however_it_was_saved(tmp_path, save):
    [found] = read(tmp_path, "story.txt", save("\n\n".join(ROWS[1])))
    assert found.title == SOBER["title"]
    assert askance.check(found.text, found.title)["score"] == askance.check(**SOBER)["score"]


def test_prose_is_not_taken_for_a_table_or_a_headline(tmp_path):
    prose = "They sent pictures, text, and sound.\n\nNobody replied."
    [found] = read(tmp_path, "story.txt", prose)
    assert (found.title, found.text) == ("", prose)


@given(
    st.lists(
        st.sampled_from([b"text", b"title", b",", b";", b'"', b"\n", b"\r", b"{", b"}", b":", b"\0", b"\xff", b"<p>"])
    )
)
def test_any_file_gives_documents_or_errors(tmp_path_factory, parts):
    for name in ("a.csv", "a.jsonl", "a"):
        for found in read(tmp_path_factory.getbasetemp(), name, b"".join(parts)):
            assert found.error or "\0" not in found.text


@pytest.mark.parametrize(
    "line",
    [
        "Share | Print | Text | Email",
        "Share|Print|Text|Email",
        "Share, Print, Text, Email",
        "Text | Link",
        "Call\tText\tWrite",
        "Text",
    ],
)
@pytest.mark.parametrize("above", ["", "Council opens the new bridge\n\n"])
def test_a_share_bar_is_not_a_header(tmp_path, above, line):
    prose = "On Monday, after years of work, the council opened the bridge, and people walked over it."
    [found] = read(tmp_path, "story.txt", f"{above}{line}\n\n{prose}\n\n{SOBER['text']}")
    assert (found.row, found.error) == (None, None)
    assert found.text.endswith(f"{prose}\n\n{SOBER['text']}")


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("header", [("text",), ("Text",), ("ref", "text", "Checked by")])
def test_a_table_with_no_telling_name_and_no_title_is_still_a_table(tmp_path, header, separator):
    cells = [[text if name.lower() == "text" else "7" for name in header] for _, text in ROWS]
    found = read(tmp_path, "stories.txt", table([header, *cells], delimiter=separator, quoting=csv.QUOTE_ALL))
    assert [document.text for document in found] == [text for _, text in ROWS]


@pytest.mark.parametrize(("opening", "named"), [("%PDF-1.4", "a PDF"), ("{\\rtf1\\ansi", "Rich Text")])
def test_the_source_of_a_document_is_never_judged(tmp_path, opening, named):
    [found] = read(tmp_path, "story", f"{opening}\n{SOBER['text']}")
    assert named in found.error.message


def test_a_workbook_and_a_packed_table_are_checked_too(tmp_path):
    book = openpyxl.Workbook()
    for cells in [("To check",), ("Title", "Text"), *ROWS]:
        book.active.append(cells)
    saved = io.BytesIO()
    book.save(saved)
    for name, content in {"a.xlsx": saved.getvalue(), "a.csv.xz": lzma.compress(CLEAN.encode())}.items():
        assert [(found.title, found.text) for found in read(tmp_path, name, content)] == ROWS


def test_a_json_array_is_one_error(tmp_path):
    [found] = read(tmp_path, "stories.json", json.dumps([SOBER, ALARMING], indent=1))
    assert "JSON array" in found.error.message


def test_json_as_python_writes_it_is_read(tmp_path):
    [found] = read(tmp_path, "a.jsonl", json.dumps({"Text": "Half an emoji: \ud83d", "shares": float("nan")}))
    assert found.text == "Half an emoji: \ud83d"
