"""Reading and splitting the labelled files that `train` and `evaluate` take."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

from askance import AskanceError
from askance_train.data.columns import Columns
from askance_train.data.labelled_files import read_labelled
from askance_train.fit.folds import make_folds
from made_up_rows import as_table, rows, save, story


def read(*files, **columns):
    articles, ledger = read_labelled(files, Columns(**columns))
    return [(one.title, one.text, one.label, one.publisher) for one in articles], ledger


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for table in sheets:
        sheet = book.create_sheet()
        for cells in csv.reader(io.StringIO(table)):
            sheet.append(cells)
    book.save(path)
    return str(path)


def test_files_as_people_save_them_read_alike(tmp_path):
    clean, _ = read(save(tmp_path / "clean.jsonl", rows()))
    assert clean[1] == ("Story 0", story("fake", 0), "unreliable", "fake0.com")
    shouted = [
        {name.upper(): cell for name, cell in (row | {"label": f" {row['label'].upper()}"}).items()} for row in rows()
    ]
    titled = as_table(shouted, above=[("My labelled stories",), ()], delimiter=";")
    renamed = [
        {"Headline": row["title"], "Body": row["text"], "y": float(row["label"] == "real"), "url": row["url"]}
        for row in rows()
    ]
    assert read(save(tmp_path / "sheet.csv", f"\ufeff{titled};;;\r\n"))[0] == clean
    assert read(save(tmp_path / "tabs.tsv", as_table(rows(), delimiter="\t")))[0] == clean
    assert (
        read(workbook(tmp_path / "book.XLSX", "Notes, text and so on", as_table(rows(), above=[("A title",)])))[0]
        == clean
    )
    assert (
        read(
            save(tmp_path / "own.csv", as_table(renamed)), title="headline", text="Body", label="y", unreliable=("0",)
        )[0]
        == clean
    )


def test_isots_two_files_take_their_labels_from_their_names(tmp_path):
    files = [
        save(tmp_path / name, as_table([{"title": "", "text": story(kind, 1), "subject": "news"}]))
        for name, kind in (("True.csv", "real"), ("Fake.csv", "fake"))
    ]
    assert [label for _, _, label, _ in read(*files)[0]] == ["reliable", "unreliable"]


def unlabelled(kind, **columns):
    stories = [{"title": "", "text": story(kind, number)} for number in range(2)]
    return as_table([row | {name: cells[at] for name, cells in columns.items()} for at, row in enumerate(stories)])


@pytest.mark.parametrize(
    "names",
    [
        ("politifact_fake.csv", "politifact_real.csv"),
        ("FakeNewsContent.csv", "RealNewsContent.csv"),
        ("fake articles 2024.csv", "TRUE (1).csv"),
    ],
)
def test_a_name_that_leaves_no_doubt_gives_the_label(tmp_path, names):
    files = [
        save(tmp_path / name, unlabelled(kind, has_picture=(0, 1), type=(kind, kind)))
        for name, kind in zip(names, ("fake", "real"), strict=True)
    ]
    assert [label for _, _, label, _ in read(*files)[0]] == ["unreliable"] * 2 + ["reliable"] * 2


@pytest.mark.parametrize(
    "name", ["fake_news_dataset.csv", "false_positives.csv", "not_fake.csv", "real_estate.csv", "real-or-fake.csv"]
)
def test_a_name_that_may_be_a_subject_gives_no_label(tmp_path, name):
    with pytest.raises(AskanceError, match='No column is called "label"'):
        read(save(tmp_path / name, unlabelled("fake")))


@pytest.mark.parametrize("name", ["fake_news_dataset.csv", "Fake.csv"])
@pytest.mark.parametrize(
    ("column", "cells"),
    [
        ("class", ("fake", "real")),
        ("sort", ("REAL", "REAL")),
        ("target", "ab"),
        ("z", (0, 1)),
        ("z", (1, 2)),
        ("tag", "FT"),
        ("group", ("rumor", "non-rumor")),
        ("status", ("Verified", "Debunked")),
    ],
)
def test_labels_in_another_column_are_never_overruled_by_the_name(tmp_path, name, column, cells):
    with pytest.raises(AskanceError, match=f'add --label "{column}"'):
        read(save(tmp_path / name, unlabelled("fake", **{column: cells})))


def test_liars_rows_are_read_with_their_quote_marks_and_speakers(tmp_path):
    lines = '1.json\tfalse\t"Taxes fell\ttaxes\tann\n2.json\ttrue\t"Jobs" rose\tjobs\tbob\nstray\n'
    found, ledger = read(save(tmp_path / "train.tsv", lines))
    assert found == [("", '"Taxes fell', "unreliable", "ann"), ("", '"Jobs" rose', "reliable", "bob")]
    assert list(ledger.dropped) == ["It is not a row of LIAR."]


@pytest.mark.parametrize(
    ("content", "columns", "cause"),
    [
        (rows(labels=(0, 1)), {}, "Say which means unreliable, such as --unreliable 1"),
        (rows(labels=(0, 1)), {"unreliable": ("2",)}, 'No row has the label "2"'),
        ([{"text": "a", "is_fake": True}, {"text": "b", "is_fake": False}], {"label": "is_fake"}, "Say which means"),
        ([{"text": str(at), "label": at} for at in range(4)], {"unreliable": ("0",)}, 'Say what "1", "2", "3" mean'),
        ("text,class\na,fake\n", {}, 'No column is called "label". Name one with --label. It has: class, text'),
        ("text,label\na,fake\n", {"publisher": "site"}, 'No column is called "site"'),
        ("a,fake\nb,real\n", {}, 'No column is called "text" or "title"'),
        ("text,label,Label\na,fake,real\n", {}, "Two columns"),
        ("", {}, "empty"),
    ],
    ids=range(9),
)
def test_what_is_ambiguous_is_refused_with_the_way_out(tmp_path, content, columns, cause):
    with pytest.raises(AskanceError, match=cause):
        read(save(tmp_path / "rows.txt", content), **columns)


def test_a_workbook_with_two_sheets_or_none_is_refused(tmp_path):
    with pytest.raises(AskanceError, match="Several sheets"):
        read(workbook(tmp_path / "two.xlsx", as_table(rows()), as_table(rows())))
    with pytest.raises(AskanceError, match="as a workbook"):
        read(save(tmp_path / "not.xlsx", "text,label"))


def test_copies_that_disagree_and_unknown_labels_are_dropped_and_counted(tmp_path):
    first, second, *rest = rows()
    odd = [first, first | {"label": "fake", "text": first["text"].upper()}, second | {"label": "mixed"}]
    found, ledger = read(save(tmp_path / "rows.jsonl", odd + rest))
    assert (len(found), sorted(map(len, ledger.dropped.values()))) == (58, [1, 2])


def test_no_publisher_is_on_both_sides_of_a_split(tmp_path):
    articles, _ = read_labelled([save(tmp_path / "rows.jsonl", rows())], Columns())
    folds, by_publisher = make_folds(articles)
    assert by_publisher
    assert len({(one.publisher, fold) for one, fold in zip(articles, folds, strict=True)}) == 10


def test_a_damaged_workbook_is_refused_or_read_whole(tmp_path):
    whole = Path(workbook(tmp_path / "whole.xlsx", as_table(rows()[:4]))).read_bytes()
    refused = 0
    for offset in range(0, len(whole), 97):
        (tmp_path / "damaged.xlsx").write_bytes(whole[:offset] + b"\xff\xff" + whole[offset + 2 :])
        try:
            assert len(read(str(tmp_path / "damaged.xlsx"))[0]) == 4
        except AskanceError:
            refused += 1
    assert refused > 10
