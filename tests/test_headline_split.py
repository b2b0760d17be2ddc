"""A plain text has the same headline and body, however its lines are laid out."""

import textwrap

import pytest

from askance.inputs.headline import split_headline
from support import ALARMING, SOBER

HEADLINES = [
    "Bridge opens",
    "Council in Little Harbour votes to reopen the so-called Old Bridge after Ministry of Works ends a long inquiry",
    "Council Votes to Reopen the Old Bridge, After the Ministry of Works Ends Its Long Inquiry Into the Collapse",
    "",
]
LAYOUTS = {
    "wrapped": lambda text: text,
    "indented": lambda text: textwrap.indent(text, "    "),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "from Windows, with trailing spaces": lambda text: text.replace("\n", " \r\n"),
}


def wrapped(text, width):
    return "\n\n".join(textwrap.fill(paragraph, width) for paragraph in text.split("\n\n"))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("headline", HEADLINES)
@pytest.mark.parametrize("body", [ALARMING["text"], SOBER["text"]], ids=["alarming", "sober"])
def test_every_width_splits_as_the_clean_text_does(body, headline, layout):
    for width in range(30, 121):
        title, text = split_headline(LAYOUTS[layout](wrapped(f"{headline}\n\n{body}", width)))
        assert (title, "".join(text.split())) == (headline, "".join(body.split())), width


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("headline", HEADLINES[:3])
@pytest.mark.parametrize("body", [ALARMING["text"], SOBER["text"]], ids=["alarming", "sober"])
def test_a_headline_left_on_one_line_is_found_above_any_body(body, headline, layout):
    for width in range(30, 121):
        assert split_headline(f"{headline}\n\n{LAYOUTS[layout](wrapped(body, width))}")[0] == headline, width


def test_a_headline_left_on_one_line_does_not_take_in_a_double_spaced_subheading():
    headline = "Council votes to reopen the old bridge"
    body = wrapped(f"Work starts in May\n\n{SOBER['text']}", 44).replace("\n", "\n\n")
    assert split_headline(f"{headline}\n\n{body}") == (headline, body)


@pytest.mark.parametrize("headline", HEADLINES[:3])
def test_a_headline_is_found_with_no_blank_line_under_it(headline):
    body = "The people of the town walked over it on Monday" + ", and then they walked back over it" * 9 + "."
    for width in range(30, 121):
        assert split_headline(wrapped(f"{headline}\n\n{body}", width).replace("\n\n", "\n"))[0] == headline, width


@pytest.mark.parametrize("body", [SOBER["text"], wrapped(SOBER["text"], 60)], ids=["clean", "wrapped"])
def test_a_byline_is_not_part_of_the_headline(body):
    assert split_headline(f"# Bridge opens\nBy A Writer\n\n{body}") == ("Bridge opens", f"By A Writer\n\n{body}")
