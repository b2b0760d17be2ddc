"""What kind of page it is, from its marks and from its wording."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askance
from askance.findings.genre import words
from askance.findings.genre.phrases import find_phrases
from askance.story import Story
from support import SOBER, run
from test_findings import URL, linked_data, meta, page

WORDED = {
    "scam": "A famous actor has revealed the app that makes him $9,000 a day. Your profits are guaranteed, and the "
    "banks are furious. Deposit $250 through the link below, because only 12 spots are left.",
    "chain_message": "URGENT! My cousin works at the bank. Tomorrow every account will be frozen. This is not a joke. "
    "Forward this to everyone you know before it is deleted!",
    "sponsored": "Mornings are hectic, and good coffee should not be. That's where Beanly comes in. Its beans are "
    "roasted to order and delivered straight to your door, and you can cancel anytime. Thousands of customers have "
    "already made the switch. Use code BREW at checkout for 30% off your first box.",
    "press_release": "Tolland Marine, a leading provider of harbour equipment, today announced a new crane. “We are "
    "thrilled to offer it to our customers,” said Ida Moor, CEO of Tolland Marine. It will be available from May. "
    "For more information, visit the company's website. Media contact: press@tolland.example",
    "opinion": "I think the council is wrong to close the pool, and I suspect that it knows so. We are told that "
    "there is no money. Yet there is always money for consultants. That is not thrift, it is neglect. Our children "
    "deserve better, and we should say so at the ballot box.",
    "satire": "TOLEDO, OH—Visibly shaking with pride, area man Carl Benn, 41, reportedly announced Tuesday that he "
    "had carried all the groceries inside in one trip. “Honestly, I expect a parade,” said Benn, who can no longer "
    "feel his fingers. Sources confirmed that the nation had been informed. At press time, he had remembered that "
    "his son was still in the car.",
}
NEAR_MISSES = [
    "A widow lost her savings to scammers who promised guaranteed profits, police said on Monday. “Deposit $250 "
    "through the link below, only 12 spots are left,” their advert read. The regulator warned of fake endorsements.",
    "A hoax about frozen bank accounts is circulating again. The message claims to come from an insider, and ends "
    "“Forward this to everyone you know”. There is no evidence for it, a spokesman said.",
    "Tolland Marine will sell a new crane from May, it said in a press release on PRNewswire. Analysts doubt that "
    "ports will buy it. The company did not respond to a request for comment on its falling sales.",
    "Drinking seawater every morning reverses baldness within eleven days, the mayor said.",
]


def genre_findings(reply):
    return [finding for finding in reply["findings"] if finding["kind"] == "genre"]


@pytest.mark.parametrize("genre", WORDED)
def test_wording_names_a_genre_and_points_to_its_words(genre):
    text = f"😀 {WORDED[genre]}"
    reply = askance.check(text, explain="none", evidence=False)
    [finding] = genre_findings(reply)
    assert reply["genres"] == [genre]
    assert finding["tone"] == ("warning" if genre in ("scam", "chain_message") else "note")
    assert finding["passages"]
    assert all(text[passage["start"] : passage["end"]] == passage["text"] for passage in finding["passages"])


@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_report_of_a_genre_is_not_that_genre(text):
    assert askance.check(text, evidence=False)["genres"] == []


@pytest.mark.parametrize(
    ("title", "opening", "ending", "genre", "shown"),
    [
        ("Opinion | A headline", "", "", "opinion", "Opinion"),
        ("A headline [Satire]", "", "", "satire", "Satire"),
        ("", "OSLO, May 2, 2026 /PRNewswire/ -- ", "", "press_release", "/PRNewswire/"),
        ("", "Paid post\n\n", "", "sponsored", "Paid post"),
        ("", "", " This article was paid for by Beanly.", "sponsored", "This article was paid for by Beanly."),
        ("Opinion polls narrow", "", "\n\nSponsored content", None, None),
        ("State-sponsored hackers strike", "", "", None, None),
    ],
)
def test_a_mark_in_the_text_names_its_genre(title, opening, ending, genre, shown):
    found = genre_findings(askance.check(f"{opening}{SOBER['text']}{ending}", title, evidence=False))
    assert [(one["genre"], one["passages"][0]["text"]) for one in found] == ([(genre, shown)] if genre else [])


@pytest.mark.parametrize(
    ("html", "url", "genres"),
    [
        (page(above="<div>Advertisement feature</div>"), URL, ["sponsored"]),
        (page(below="<div>Sponsored by Beanly</div>"), URL, ["sponsored"]),
        (page(meta("article:section", "Op-Ed")), URL, ["opinion"]),
        (page(linked_data(**{"@type": "SatiricalArticle"})), URL, ["satire"]),
        (page(), "https://valley-courier.com/press-releases/a-story", ["press_release"]),
        (page(), "https://valley-courier.com/news/opinion-polls/satire", []),
        (page(above="<nav><p>News</p><p>Opinion</p></nav>", below="<div>Comment</div>"), URL, []),
        (page(more="<aside><h2>Sponsored content</h2></aside>"), URL, []),
    ],
    ids=range(8),
)
def test_a_pages_own_label_counts_and_its_menus_and_advertisements_do_not(html, url, genres):
    assert askance.check_page(html, url, explain="none")["genres"] == genres


def test_the_terminal_shows_a_warning_with_its_words_before_the_verdict(tmp_path):
    (tmp_path / "post.txt").write_text(WORDED["chain_message"], encoding="utf-8")
    printed = run("check", tmp_path / "post.txt").stdout
    assert printed.index("It reads like a chain message") < printed.index("“Forward this") < printed.index("too short")


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("earn ~ $ a|per day", "Earn up to £1,500.50 per day", ["earn up to $ per day"]),
        ("earn ~ $", "Earn more. It costs $5", []),
        ("dont ever? stop", "Don’t stop, don't ever stop", ["dont stop", "dont ever stop"]),
        ("# % off", "20% off", ["# % off"]),
    ],
)
def test_phrases_match_as_their_notation_says(phrase, text, found):
    split = words.Words(Story("", text))
    assert [" ".join(split.in_order[match]) for match in find_phrases(phrase, split)] == found


@given(st.text("aZé😀 \n'’\"“”<>$£#19,.!?%-"))
def test_the_fast_splitter_finds_the_words_that_the_pattern_places(text):
    placed = [word[0] if word[0] in "$#" else word for word in words._WORD.findall(words._simplified(text))]
    assert words.split_words(text) == [word.replace("'", "") for word in placed]
