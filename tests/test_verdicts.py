"""What may change a verdict, what may not, and when there is none."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from support import ALARMING, SATIRE, SOBER, SOBER_TEXTS


def score(text, title=""):
    return askance.check(text, title, explain="none")["score"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "too_short"),
        (" \n ", "too_short"),
        (" ".join(SOBER["text"].split()[:49]), "too_short"),
        (f'"{ALARMING["text"].splitlines()[2]}"\n\n' * 8, "too_short"),
        ("The cat sat on the mat. " * 50, "too_short"),
        ("Zorp blick frandle wuzz quimble. " * 30, "not_english"),
        ("x" * 100_000, "not_english"),
        ("Der Stadtrat hat am Dienstag beschlossen, die alten Leitungen in der Stadt zu ersetzen. " * 8, "not_english"),
        ("El consejo aprobó el martes un plan para cambiar las tuberías, pero no a tiempo. " * 8, "not_english"),
        ("De raad heeft dinsdag besloten dat het werk in april begint en dat is goed nieuws. " * 8, "not_english"),
        ("Городской совет во вторник решил заменить старые трубы. " * 12, "not_english"),
        ("市议会星期二决定更换旧水管，工程将于四月开始。" * 12, "not_english"),
    ],
    ids=lambda value: value[:20],
)
def test_text_that_cannot_be_judged_gets_its_reason(text, reason):
    reply = askance.check(text)
    assert (reply["verdict"], reply["reason"], reply["score"], reply["highlights"]) == ("none", reason, None, [])


def test_sober_writing_on_contested_subjects_is_not_flagged():
    verdicts = [askance.check(row["text"], row["title"], explain="none")["verdict"] for row in SOBER_TEXTS]
    assert len(verdicts) == 60
    assert verdicts.count("unreliable") <= 6
    assert verdicts.count("none") <= 3


def test_satire_is_unsure_and_says_why():
    reply = askance.check(**SATIRE)
    assert (reply["verdict"], reply["reason"], reply["label"]) == ("unsure", "satire", "May be satire")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Trump", "Joe Biden"),
        ("Russia", "New Zealand"),
        ("Reuters", "Infowars"),
        ("vaccine", "climate"),
        ("17", "4,300"),
        ('"a dull and routine matter"', "“a SHOCKING hoax by corrupt elites”"),
        ('"a dull and routine matter"', "‘a dull and routine matter’"),
        ("what we don't know", "what we don ’ t know"),
        ("what it's for", "what it s for"),
    ],
)
def test_names_topics_figures_quotations_and_damage_do_not_count(one, other):
    story = SOBER["text"] + " The report was also about {0}, and {0} came up twice."
    assert score(story.format(one)) == score(story.format(other))


@pytest.mark.parametrize(
    "change",
    [
        "WASHINGTON (Reuters) - {}".format,
        "LONDON, March 3 (AFP) — {}".format,
        "Advertisement\n\n{}\n\nBy A Staff Writer".format,
        "{}\n\nSign up for our newsletter to get the news in your inbox.".format,
        "We use cookies to improve this site.\n\n{}".format,
        lambda text: text.replace(" ", "\u00a0 ").replace("\n", "\r\n"),
    ],
)
@pytest.mark.parametrize("article", [ALARMING, SOBER], ids=["alarming", "sober"])
def test_furniture_and_spacing_do_not_count(article, change):
    assert score(change(article["text"]), article["title"]) == score(**article)


def test_a_headlines_house_style_does_not_count_and_its_wording_does():
    title = "Town agrees to replace its old pipes"
    plain = score(SOBER["text"], title)
    assert score(SOBER["text"], f"{title.title()} | The Example Bugle") == plain
    assert score(SOBER["text"], ALARMING["title"]) > plain


def test_only_the_first_two_thousand_words_are_read():
    long = "\n\n".join(row["text"] for row in SOBER_TEXTS[:12])
    reply = askance.check(f"{long}\n\n{ALARMING['text']}")
    assert (1950 < reply["words_read"] <= 2000, reply["score"]) == (True, score(long))


AWKWARD = st.sampled_from(
    [*"\"'’“”`\n\r\0.-—@#\u00a0\u00ad\u200b\u202e\u0301\ud800😀İß ", "â\x80\x99", "U.S.", "http://a.b"]
)


@given(
    st.lists(st.tuples(st.integers(0, len(ALARMING["text"])), AWKWARD | st.characters()), max_size=25),
    st.text(AWKWARD.filter(lambda s: len(s) == 1)),
)
def test_highlights_slice_back_to_whole_words_in_any_text(insertions, title):
    text = ALARMING["text"]
    for place, inserted in insertions:
        text = text[:place] + inserted + text[place:]
    reply = askance.check(text, f"{title} shocking truth")
    for highlight in reply["highlights"]:
        source, start, end = reply[highlight["field"]], highlight["start"], highlight["end"]
        assert source[start:end] == highlight["text"]
        assert source[start].isalpha()
        assert not source[start - 1 : start].isalpha()
        assert not source[end : end + 1].isalpha()
