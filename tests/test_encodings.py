"""Text files and pages give the same characters in every encoding that people save them in."""

import codecs
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askance.inputs.files import InputFile
from saved_files import read, table

TEXT = "The café’s owner said “no” – it costs £5, and we won’t pay…"
ENCODINGS = {
    "windows-1252": lambda text: text.encode("cp1252"),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 little-endian": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}
FILES = {
    "a.txt": TEXT,
    "a.csv": table([("title", "text"), ("", TEXT)]),
    "excel.txt": table([("title", "text"), ("", TEXT)], delimiter="\t"),
    "a.jsonl": f'{{"text": "{TEXT}"}}\r\n',
}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", FILES)
def test_a_text_file_is_read_in_any_usual_encoding(tmp_path, name, encoding):
    assert [found.text for found in read(tmp_path, name, ENCODINGS[encoding](FILES[name]))] == [TEXT]


@pytest.mark.parametrize("early", ["plain", "won’t"])
def test_an_odd_byte_far_into_a_file_is_read_and_harms_nothing_else(tmp_path, early):
    content = b"id,text\n" + f"1,{early * 100}\n".encode() * 1000 + b"2,caf\xe9 " + "isn’t\n".encode()
    *others, last = read(tmp_path, "a.csv", content)
    assert ({found.text for found in others}, last.text) == ({early * 100}, "café isn’t")


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ('<meta charset="windows-1252">', "cp1252"),
        ('<meta charset="iso-8859-1">', "cp1252"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=us-ascii">', "cp1252"),
        ('<meta charset="macintosh">', "mac-roman"),
        ('<meta charset="iso-8859-1">', "utf-8-sig"),
        ('<meta charset="utf-8">', "utf-16"),
        ('<meta charset="utf-16">', "utf-8"),
        ("", "utf-8"),
        ("", "cp1252"),
    ],
)
@pytest.mark.parametrize("name", ["a.html", "no-ending"])
def test_a_page_is_decoded_as_a_browser_decodes_it(tmp_path, name, declared, encoding):
    page = f"<!doctype html>{declared}<p>{TEXT}</p>"
    [found] = read(tmp_path, name, page.encode(encoding))
    assert (found.is_page, found.text) == (True, page)


def test_a_stray_byte_in_a_page_costs_one_character(tmp_path):
    page = f'<meta charset="utf-8"><p>{TEXT}'
    [found] = read(tmp_path, "a.html", page.encode() + b"\xa9 2020")
    assert found.text == f"{page}\N{REPLACEMENT CHARACTER} 2020"


class Trickle(io.BytesIO):
    def read(self, _size):
        return super().read(1)


@given(st.lists(st.text("aé’😀 \u2028")), st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["utf-8", "utf-16"]))
def test_lines_are_the_same_however_their_bytes_arrive(lines, ending, encoding):
    content = "".join(line + ending for line in lines).encode(encoding)
    for file in (InputFile(io.BytesIO(content)), InputFile(Trickle(content))):
        assert next(file.peek_lines(), None) == next(iter(lines), None)
        assert list(file.lines()) == lines
