"""Picking the article from a page, and telling when there is none."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from askance.extract.article import read_page
from support import ALARMING, SOBER, SOBER_TEXTS, news_page


def test_menus_captions_links_and_unseen_text_are_left_out():
    extra = (
        "<figure><img><figcaption>A pipe lies in a road, in a picture from last year.</figcaption></figure>"
        "<p><a href='/more'>Read another story about something else entirely</a></p>"
        "<p hidden>Hidden words.</p><p style='DISPLAY: none'>More of them.</p><script>let code</script>"
        "<textarea>A draft comment.</textarea><div contenteditable>Another draft.</div>"
    )
    reply = askance.check_page(news_page(SOBER, extra))
    assert (reply["title"], reply["text"]) == (SOBER["title"], SOBER["text"])


def test_a_headline_that_is_not_shown_comes_from_the_metadata():
    page = news_page(ALARMING).replace(f"<h1>{ALARMING['title']}</h1>", "")
    assert askance.check_page(page)["title"].startswith(ALARMING["title"])


FRONT = "<title>The Example Bugle</title>" + "".join(
    f"<div class='teaser'><h2><a href='/{index}'>{row['title']}</a></h2><p>{row['text'][:140]}</p></div>"
    for index, row in enumerate(SOBER_TEXTS[:30])
)
LECTURE = """<title>Lecture 3: Simple harmonic motion</title><h1>Lecture 3: Simple harmonic motion</h1>
<p>Consider a mass on a spring. Let x be its distance from rest, so that the force on it is F = -kx, where the constant
k is the stiffness of the spring.</p><p>The equation of motion follows from the second law. Its solution is a sine
function, and the period is therefore independent of the amplitude.</p><p>Exercise: suppose that the mass is doubled.
Find the new value of the period, and sketch the energy as a function of time.</p>"""
SHOP = '<title>Kettle</title><meta property="og:type" content="product"><div class="product"><h1>Kettle</h1>' + "".join(
    f"<p>You will love our {n} cup kettle, which boils your water fast in your home.</p>" for n in range(6)
)


@pytest.mark.parametrize(
    ("page", "url"),
    [
        (FRONT, "https://bugle.example/"),
        (LECTURE, "https://physics.example/mechanics/3.html"),
        (SHOP, "https://shop.example/products/kettle"),
        ("", ""),
        ("<!-- nothing -->", "http://["),
    ],
    ids=["front page", "lecture notes", "shop", "empty", "bad address"],
)
def test_other_pages_get_no_verdict(page, url):
    reply = askance.check_page(page, url)
    assert (reply["verdict"], reply["reason"], reply["score"]) == ("none", "not_article", None)


@pytest.mark.parametrize("part", ["<p>a", "<!--1-->a "])
def test_a_page_with_too_many_elements_is_refused(part):
    with pytest.raises(askance.AskanceError, match="elements"):
        askance.check_page("<p>" + part * 200_000)


def test_a_deeply_nested_article_is_found():
    assert askance.check_page("<div>" * 400 + news_page(SOBER))["text"] == SOBER["text"]


SPACE = st.sampled_from(["", " ", "\n  ", "&nbsp;", "<br>", "<b> </b>"])
NODE = st.tuples(
    SPACE, st.sampled_from(["word", "two  words", "😀", "é&amp;"]), st.sampled_from(["", " "]), st.booleans()
)


@given(st.lists(st.lists(NODE, min_size=1, max_size=5), min_size=1, max_size=4))
def test_each_numbered_node_starts_where_the_reply_says(paragraphs):
    said, html = [], ""
    for nodes in paragraphs:
        html += f"<p>Paragraph {len(said)} opens with enough words to count as prose "
        for before, words, after, emphasised in nodes:
            node = f"<!--{len(said)}-->{after}{words}{after}"
            html += before + (f"<em>{node}</em>" if emphasised else node)
            said.append(" ".join(words.replace("&amp;", "&").split()))
        html += "</p>"
    page = read_page(news_page(SOBER, html))
    starts = page.nodes()["text"]
    assert [number for number, _ in starts] == list(range(len(said)))
    assert all(page.text.startswith(said[number], start) for number, start in starts)


@given(
    st.lists(
        st.sampled_from(
            [
                *"<>/&\0\x0b\ud800\ufdd0 ",
                "<p>",
                "</p>",
                "<a>",
                "</a>",
                "<br>",
                "<head>",
                "</body>",
                "</html>",
                "<title>",
                "<table>",
                "<td>",
                "<!--",
                "-->",
                "&#1;",
                "&#xFFFF;",
                "<h1 hidden>",
                "<svg>",
                "<x:y>",
                "<?xml ?>",
                "7",
                SOBER["text"][:200],
            ]
        )
    )
)
def test_any_markup_gets_an_answer(parts):
    assert askance.check_page("".join(parts))["verdict"] in ("none", "reliable", "unsure", "unreliable")


@pytest.mark.parametrize(
    ("last", "teaser"),
    [
        ("This article is for subscribers only.", True),
        ("Already a member? Log in to continue.", True),
        ("The story was first told to members of the council at a private meeting.", False),
        ("Sign up for our newsletter to get the morning's news.", False),
    ],
)
def test_only_a_paywalls_prompt_makes_a_teaser(last, teaser):
    assert askance.check_page(news_page(SOBER, f"<p>{last}</p>"))["teaser"] == teaser


def test_teasers_beside_a_story_about_something_live_are_no_live_blog():
    teaser = f"<article><h3><a href='/a'>Another story</a></h3><time>Today</time><p>{ALARMING['title']}</p></article>"
    page = news_page(SOBER | {"title": "Live: the council votes on water"}) + f"<div>{teaser * 6}</div>"
    assert askance.check_page(page)["text"] == SOBER["text"]
