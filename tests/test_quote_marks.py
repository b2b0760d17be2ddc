"""No row of a table is lost to a stray quote mark, and a spreadsheet's own quoting still works."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saved_files import read, table

STRAY = ['"Never closed', '"Ready," she says', 'A screen of 55"', 'He said "no" twice', "Plain words"]
CELLS = st.sampled_from(STRAY)
PROSE = st.lists(
    st.sampled_from(["One, two", '"Yes," he said.', "It cost 1,000 more", "\tIndented; so", "a | b", "", "End"]),
    min_size=1,
).map(lambda lines: "\n".join(["Start", *lines]))


def pairs(documents):
    return [(document.title, document.text) for document in documents]


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=8))
def test_a_tsv_with_no_quoting_gives_every_row_as_it_was_written(tmp_path_factory, rows):
    content = "".join(f"{title}\t{text}\n" for title, text in [("title", "text"), *rows])
    assert pairs(read(tmp_path_factory.getbasetemp(), "a.tsv", content)) == rows


@given(st.lists(st.tuples(CELLS | PROSE, PROSE), min_size=1, max_size=4), st.sampled_from(",;\t|"), st.booleans())
def test_a_table_that_a_spreadsheet_quoted_is_read_as_it_meant(tmp_path_factory, rows, separator, has_more):
    more = ("url",) if has_more else ()
    content = table([(*cells, *more) for cells in [("title", "text"), *rows]], delimiter=separator)
    assert pairs(read(tmp_path_factory.getbasetemp(), "a.csv", content)) == rows


@pytest.mark.parametrize("closing", ['Screen of 55",Seventh', 'Seventh,Screen of 55"', 'Seventh,"Yes, quoted"', "G,H"])
@pytest.mark.parametrize("opening", ['"Never closed,Second', 'Second,"Never closed'])
def test_an_unclosed_quote_in_a_csv_is_reported_and_costs_only_its_row(tmp_path, opening, closing):
    found = read(tmp_path, "a.csv", f"title,text\nA,First\n{opening}\nC,Third\nD,Fourth\n{closing}\nZ,Last\n")
    assert [(document.row, bool(document.error)) for document in found] == [(row, row == 3) for row in range(2, 8)]
    assert "quote marks" in found[1].error.message
    assert pairs(found[2:4]) == [("C", "Third"), ("D", "Fourth")]


def test_a_csv_that_was_cut_short_inside_a_cell_says_so(tmp_path):
    whole, cut = read(tmp_path, "a.csv", 'title,text\nA,First\nB,"One, two.\n\nThree, fo')
    assert whole.text == "First"
    assert "do not pair up, over 3 lines" in cut.error.message
