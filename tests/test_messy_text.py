"""Text as people really paste it gets the verdict of the clean text, and the writer's own words are never dropped."""

import re
import string
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from askance.language import sentences
from askance.text.characters import repair_characters
from askance.text.unwrap import unwrap
from support import ALARMING, SOBER, SOBER_TEXTS

HEADLINE = "Town agrees to replace its old pipes"
ARTICLES = [ALARMING, SOBER, *SOBER_TEXTS[:10]]


def check(text, title=""):
    return askance.check(text, title, explain="none", evidence=False)


def wrapped(text, width, indent="", line_end="\n"):
    lines = (textwrap.wrap(one, width, initial_indent=indent, subsequent_indent=indent) for one in text.split("\n"))
    return line_end.join(map(line_end.join, lines))


@given(
    st.sampled_from(ARTICLES),
    st.integers(30, 120),
    st.sampled_from(["", "    ", "\t", "> "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_wrapping_indenting_and_double_spacing_change_no_score(article, width, indent, line_end):
    clean, messy = check(article["text"]), check(wrapped(article["text"], width, indent, line_end))
    assert messy["score"] == pytest.approx(clean["score"], abs=0.005)
    assert messy["words_read"] >= clean["words_read"]


def test_a_pdfs_ragged_lines_ligatures_and_hyphens_change_no_score():
    lines, rest = [], SOBER["text"].replace("\n\n", " ").replace("fi", "ﬁ")
    while rest:
        line = textwrap.wrap(rest, (58, 66, 62, 70)[len(lines) % 4], break_on_hyphens=False)[0]
        lines.append(line)
        rest = rest[len(line) :].lstrip()
    pasted = "\n".join(lines)
    assert "ﬁ" in pasted
    assert check(pasted)["score"] == check(SOBER["text"])["score"]

    story = "{}\n\nIt was a shocking and corrupt decision by the so-called\nexperts, and the press kept up its usual {}"
    whole, broken = (story.format(pasted, word) for word in ("propaganda.", "propagan-\nda."))
    assert check(whole)["score"] == check(broken)["score"] != check(pasted)["score"]


def test_highlights_in_wrapped_text_are_the_same_words():
    def words(text):
        return [" ".join(highlight["text"].split()) for highlight in askance.check(text)["highlights"]]

    assert words(wrapped(ALARMING["text"], 37, "  ")) == words(ALARMING["text"]) != []


def test_a_list_among_long_paragraphs_is_not_taken_for_wrapped_text():
    items = "\n".join(f"{thing} for the whole of the coming winter" for thing in ("salt", "sand", "grit", "fuel"))
    text = f"{SOBER['text']}\n\n{items}\n\n{SOBER['text']}"
    assert unwrap(text) == text


@given(st.text("ab A.\n\r>-оα’â\x80\x99€™\x9d\ufffdп\uff41\U0001d41a\u2028", max_size=300))
def test_repairs_move_no_offset(text):
    assert len(unwrap(repair_characters(text))) == len(text)


@pytest.mark.parametrize("article", [ALARMING, SOBER], ids=["alarming", "sober"])
@pytest.mark.parametrize(
    "change",
    [
        '"{}'.format,
        lambda text: text.replace(" the ", " “the ", 1),
        lambda text: text.translate(str.maketrans("aeopcAT", "аеорсАТ")),
        lambda text: text.replace("o", "ο"),
        lambda text: text.replace(" ", "  "),
        lambda text: text.translate(str.maketrans("ngi", "пɡı")),
        lambda text: text.translate({code: code + 0xFEE0 for code in range(ord("a"), ord("z") + 1)}),
        lambda text: re.sub(r"(?<=\b\w\w)(?=\w{3})", "\u00ad", text),
        lambda text: re.sub(r"(?<=\w{3})(?=\w)", "\u200e", text),
        lambda text: text.replace("'", "’").encode().decode("cp1252", errors="replace"),
        lambda text: text.replace("\n", "\u2029"),
        lambda text: wrapped(wrapped(text, 80), 72),
        lambda text: wrapped(text, 40).replace("\n", "\u2028"),
    ],
    ids=[
        "stray quote first",
        "stray quote inside",
        "Cyrillic",
        "Greek",
        "two spaces",
        "other look-alikes",
        "wide letters",
        "soft hyphens",
        "direction marks",
        "mojibake",
        "paragraph separators",
        "wrapped twice",
        "line separators",
    ],
)
def test_what_a_person_reads_past_changes_no_score(article, change):
    assert check(change(article["text"]))["score"] == check(article["text"])["score"]


def test_a_quotation_that_goes_on_into_the_next_paragraph_is_still_not_the_writers():
    story = SOBER["text"] + '\n\nShe said: "{} in every single way.\n\n"And that is all that I have to say."'
    assert check(story.format("It is a SHOCKING hoax"))["score"] == check(story.format("It is a dull matter"))["score"]


def test_text_that_has_lost_its_case_keeps_its_verdict_or_is_told_why_not():
    for article in (ALARMING, SOBER):
        reply = check(article["text"].upper())
        assert (reply["verdict"], reply["reason"], "capitals" in reply["label"]) == ("none", "all_capitals", True)
        for recased in (article["text"].lower(), string.capwords(article["text"])):
            assert check(recased)["verdict"] == check(article["text"])["verdict"]


def test_text_with_one_word_on_each_line_keeps_its_verdict():
    for article in (ALARMING, SOBER):
        assert check("\n".join(article["text"].split()))["verdict"] == check(article["text"])["verdict"]


def test_text_whose_words_are_disguised_past_repair_gets_no_verdict():
    assert check(ALARMING["text"].replace("o", "0"))["reason"] == "not_english"


@pytest.mark.parametrize(
    ("suffix", "is_read"),
    [
        (" – WICKED LIES REVEALED", True),
        (" | Wicked Lies Revealed", True),
        (" | Must Watch", True),
        (" - OMG", True),
        (" - Biden BUSTED", True),
        (" - Must See - Example.com", True),
        (" - BBC News", False),
        (" - ABC NEWS", False),
        (" | The Example Bugle", False),
        (" | World news | Reuters", False),
    ],
)
def test_a_headlines_ending_is_read_unless_it_surely_names_an_outlet(suffix, is_read):
    assert (check(SOBER["text"], HEADLINE + suffix)["score"] != check(SOBER["text"], HEADLINE)["score"]) == is_read
    plain, longer = askance.check_headlines([HEADLINE, HEADLINE + suffix])
    assert (longer["score"] != plain["score"]) == is_read


@pytest.mark.parametrize(
    ("opening", "is_read"),
    [
        ("URGENT: WICKED LIES REVEALED: ", True),
        ("URGENT: WICKED LIES REVEALED:\n\n", True),
        ("WAKE UP, AMERICA — ", True),
        ("WAKE UP, USA — ", True),
        ("WOW: ", True),
        ("MUST WATCH (VIDEO) - ", True),
        ("nobody will ever tell you this\n\n", True),
        ("LITTLE ROCK, Ark. (AP) — ", False),
        ("SALT LAKE CITY – ", False),
        ("READ MORE: ", False),
        ("By Jo Bloggs, 3 May\n\n", False),
    ],
)
def test_an_opening_is_read_unless_it_is_surely_a_dateline_or_a_byline(opening, is_read):
    plain, opened = check(SOBER["text"]), check(opening + SOBER["text"])
    assert (opened["score"] != plain["score"]) == is_read
    assert opened["words_read"] == plain["words_read"] + is_read * len(opening.split())


def test_a_post_with_no_full_stops_is_read():
    reply = check(ALARMING["text"].replace(". ", "\n\n").replace("! ", "\n\n").replace(".", "").replace("!", ""))
    assert (reply["verdict"], reply["words_read"] > 0.8 * reply["words"]) == ("unreliable", True)


def test_words_read_leaves_out_furniture():
    plain = check(SOBER["text"])
    noisy = check(f"We use cookies to improve this site.\n\n{SOBER['text']}\n\nAdvertisement")
    assert (plain["words_read"], noisy["words_read"], noisy["words"]) == (*[plain["words"]] * 2, plain["words"] + 8)


@pytest.mark.parametrize(
    "headline",
    [
        "Le conseil présente un nouveau budget",
        "Incendie important dans le centre de la ville",
        "El presidente anuncia nuevas medidas",
        "Der Stadtrat will die Brücke nicht bauen",
        "市議会、古い橋の修理を決定 来年四月に、工事開始",
        "Книга о первых годах",
    ],
)
def test_a_headline_in_another_language_gets_no_verdict(headline):
    [foreign, english] = askance.check_headlines([headline, "La Liga star leaves for Los Angeles"])
    assert (foreign["reason"], english["reason"]) == ("not_english", None)


def test_sentences_end_where_a_reader_ends_them_however_the_text_is_wrapped():
    expected = [
        "He met Dr. Li on Sept. 5 in the U.S. capital.",
        '"Why?" he asked.',
        '"It is No. 5.',
        'We won!"',
        "Then what?!",
        "It cost $1.5m (or so).",
    ]
    for text in (" ".join(expected), textwrap.fill(" ".join(expected), 30)):
        assert [" ".join(text[start:end].split()) for start, end in sentences.sentence_spans(text)] == expected
    assert sentences.sentence_spans("A heading\n\nAnd its story. ") == [(0, 9), (11, 25)]
