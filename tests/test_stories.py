"""A page's story is read whole and alone, in a saved page and in the extension's skeleton of it."""

import re
import time

import pytest

import askance
from askance.extract.article import read_page

HEADLINE = "Valley library will open on Sundays after a year of talks"
STORY = [
    "The valley library will open on Sundays from April, the county announced on Monday, ending a year of talks with "
    "the staff who will work the extra shifts.",
    "Visits have risen by a fifth since the reading room was rebuilt, according to figures that were given to the "
    "committee, and most of the new visitors are students.",
    "The extra day will cost about 40,000 pounds a year, officials said, and the money will come from the rent that "
    "a cafe pays for the ground floor.",
    "Two councillors voted against the plan, saying that the mobile library, which serves the hill farms, had been "
    "waiting for a new van since the winter before last.",
    "A union spokeswoman said on Tuesday that her members had accepted the rota, although some of them were worried "
    "about the lack of buses early in the morning.",
    "The building was opened in 1926 and holds about ninety thousand books, as well as the maps and parish records "
    "that were moved there from the old town hall.",
]
OTHER_HEADLINE = "Cyclists will get their own bridge over the river next spring"
OTHER_STORY = [
    f"Work on stage {stage} of the cycle bridge will begin when the river falls, the engineers told residents, and the "
    "towpath will be closed to walkers for most of that month."
    for stage in range(1, 8)
]
BRIEF = STORY[0]

BIOGRAPHY = (
    "Given Family is a senior reporter who covers councils and schools for the Bugle. She has worked on papers in "
    "three counties, holds a degree in history, and lives by the sea with two dogs and a great many books, most of "
    "which she intends to read one day when the news is quiet."
)
FUNDING = (
    "The Bugle's coverage of local government receives financial support from several foundations and trusts. The "
    "Bugle is solely responsible for all of its content, and a list of the supporters, with the standards for working "
    "with them, is published each year in the annual report."
)
APPEAL = [
    "We hope that you found this useful. Our small newsroom sits through the meetings that you cannot attend, and we "
    "publish what we find without charge, so that everyone in the valley can read it.",
    "That work is costly, and advertising pays for less of it each year. If you can, please consider making a small "
    "monthly donation today. It takes a minute, and you can stop whenever you like.",
]
NOTICE = [
    f"This site keeps small files on the device for purpose {purpose}, so that choices are remembered, visits are "
    "counted and the advertising is suited to the visitor, as the policy explains at greater length."
    for purpose in range(3)
]


def paragraphs(texts):
    return "".join(f"<p>{text}</p>" for text in texts)


def story(headline=HEADLINE, texts=STORY, wrapper="article", heading="h1", extra=""):
    return f"<{wrapper}><{heading}>{headline}</{heading}>{paragraphs(texts)}{extra}</{wrapper.split()[0]}>"


@pytest.fixture(params=["saved", "skeleton"])
def page(request):
    """Return a function that puts a body on a news page. A skeleton has no addresses, and numbers its text."""

    def build(body, title=HEADLINE, head=""):
        body = f"<nav><a href='/'>Home</a> <a href='/news'>News</a></nav>{body}<footer>The Bugle</footer>"
        if request.param == "skeleton":
            body = re.sub(r" href='[^']*'", "", body)
            body = re.sub(r">(?=[^<])", lambda tag: f"><!--{tag.start()}-->", body)
        return f"<head><title>{title} | Bugle</title><meta property='og:type' content='article'>{head}</head>{body}"

    return build


def body_of(source):
    return [block.text for block in read_page(source).body]


def sections(*classes):
    parts = [f"<div class='{name}'>{paragraphs(STORY[2 * at : 2 * at + 2])}</div>" for at, name in enumerate(classes)]
    return f"<main><h1>{HEADLINE}</h1>{'<div>Advertisement. Story continues below.</div>'.join(parts)}</main>"


LAYOUTS = {
    "in an aside": f"<aside>{story()}</aside><div>{paragraphs(NOTICE)}</div>",
    "in an aside, with no article": f"{story(wrapper='aside')}<div id='notice'>{paragraphs(NOTICE)}</div>",
    "in an aside under the headline": f"<h1>{HEADLINE}</h1><aside>{paragraphs(STORY)}</aside>",
    "in a form": f"<form>{story(wrapper='div')}</form>",
    "in a column named as a sidebar": story(wrapper="div class='sidebar-layout'"),
    "in alike sections": sections("article-body", "article-body", "article-body"),
    "in numbered sections": sections("article-body part-1", "article-body part-2", "article-body last"),
    "in unlike sections": sections("article-body", "continued", "ending"),
    "before another article": story() + story(OTHER_HEADLINE, OTHER_STORY),
    "after another article": story(OTHER_HEADLINE, OTHER_STORY) + story(),
    "before an article with a lesser heading": story() + story(OTHER_HEADLINE, OTHER_STORY, heading="h2"),
    "before another box": f"<main>{story(wrapper='div')}{story(OTHER_HEADLINE, OTHER_STORY, 'div')}</main>",
    "after another box": f"<main>{story(OTHER_HEADLINE, OTHER_STORY, 'div')}{story(wrapper='div')}</main>",
    "before another headline": story(extra=f"<h1>{OTHER_HEADLINE}</h1>{paragraphs(OTHER_STORY)}", wrapper="main"),
    "with a linked sentence": story(texts=[*STORY[:2], f"<a href='/report'>{STORY[2]}</a>", *STORY[3:]]),
    "with every sentence linked": story(texts=[f"<a href='/source'>{text}</a>" for text in STORY]),
    "with a pointer": story(texts=[*STORY[:2], f"Read more: <a href='/a'>{OTHER_HEADLINE}.</a>", *STORY[2:]]),
    "with a sign-up line": story(texts=[*STORY[:2], "Sign up for our morning newsletter today.", *STORY[2:]]),
    "with credits": story(texts=[*STORY, "Reporting by Given Family; editing by the night desk"]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_story_is_read_whole_and_alone(page, layout):
    reply = askance.check_page(page(LAYOUTS[layout]))
    assert (reply["title"], reply["text"].split("\n\n")) == (HEADLINE, STORY)
    assert reply["verdict"] != "none"


NOTES = {
    "biography": [BIOGRAPHY],
    "biography in two paragraphs": [BIOGRAPHY, "She was born in the valley and went to school there."],
    "funding": [FUNDING],
    "appeal": APPEAL,
}
PLACES = {
    "among the paragraphs": lambda texts, note: story(texts=[*texts, *note]),
    "in a box": lambda texts, note: story(texts=texts, extra=f"<div class='x7'>{paragraphs(note)}</div>"),
    "after the article": lambda texts, note: f"{story(texts=texts)}<div>{paragraphs(note)}</div>",
    "with no article": lambda texts, note: f"{story(texts=texts, wrapper='div')}<div>{paragraphs(note)}</div>",
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("note", NOTES)
def test_a_note_is_no_part_of_a_story_or_of_a_brief(page, note, place):
    assert body_of(page(PLACES[place](STORY, NOTES[note]))) == STORY
    reply = askance.check_page(page(PLACES[place]([BRIEF], NOTES[note])))
    assert (reply["verdict"], reply["reason"], reply["text"]) == ("none", "too_short", BRIEF)


def test_an_appeal_in_other_words_is_known_by_its_voice(page):
    appeal = (
        "We keep our pages open to all, and we could not do so without you. A few pounds a month from you would put "
        "one of our people in every council chamber in the county, and you would hear from us what they found there."
    )
    assert body_of(page(PLACES["in a box"]([BRIEF], [appeal]))) == [BRIEF]


def test_a_box_that_was_never_closed_does_not_swallow_the_story(page):
    rest = STORY[2:] + OTHER_STORY
    assert body_of(page(story(texts=STORY[:2], extra=f"<div class='cta'>{paragraphs(rest)}"))) == STORY[:2] + rest


@pytest.mark.parametrize("name", ["author-box", "newsletter", "donate-banner", "related-stories", "comments"])
def test_a_box_named_as_furniture_is_left_out_whatever_it_says(page, name):
    box = f"<div class='{name}'>{paragraphs(OTHER_STORY[:3])}</div>"
    assert body_of(page(story(texts=[BRIEF], extra=box))) == [BRIEF]
    assert body_of(page(story(extra=box))) == STORY


def test_a_biography_is_known_by_the_writers_name(page):
    note = "Given Family grew up on a hill farm, and has a weakness for old maps and long committee meetings."
    source = page(story(texts=[*STORY, note]), head="<meta property='author' content='Given Family'>")
    assert body_of(source) == STORY


@pytest.mark.parametrize(
    "ending",
    [
        '"Please consider making a donation if you can," the appeal on the door reads.',
        "Given Family is a reporter who was arrested outside the library, the police said.",
        f"{OTHER_STORY[0].replace('told', 'warned')} The writer can be reached at the county desk.",
        "We have waited long enough for this, and we should make good use of our extra day.",
    ],
)
def test_a_storys_own_ending_is_kept(page, ending):
    assert body_of(page(story(texts=[*STORY, ending]))) == [*STORY, ending]
    assert body_of(page(story(texts=[*STORY, ending, BIOGRAPHY, *APPEAL]))) == [*STORY, ending]


@pytest.mark.parametrize("heading", ["<h1>What it will cost</h1>", f"<h2>{OTHER_HEADLINE}</h2>"])
def test_a_subheading_starts_no_new_story(page, heading):
    body = body_of(page(story(texts=STORY[:3], extra=heading + paragraphs(STORY[3:]))))
    assert [text for text in body if text in STORY] == STORY


@pytest.mark.parametrize(
    "prompt",
    [
        "<div>To Read the Full Story</div><div><a href='/s'>Subscribe</a> <a href='/l'>Sign In</a></div>",
        "<p>Want to keep reading?</p><button>Log in</button>",
        "<p>Continue reading your article with a Bugle subscription</p>",
    ],
)
def test_a_paywalls_prompt_is_noted_and_not_read(page, prompt):
    reply = askance.check_page(page(story(texts=STORY[:3], extra=prompt)))
    assert (reply["teaser"], reply["text"].split("\n\n")) == (True, STORY[:3])


INGREDIENTS = "".join(
    f"<li>{line}</li>"
    for line in ("200 g plain flour", "½ tsp salt", "2 large eggs", "1 cup whole milk", "3 tbsp butter, melted")
)


@pytest.mark.parametrize("introduction", [[], OTHER_STORY], ids=["only lists", "under an essay"])
def test_a_recipe_is_no_article(page, introduction):
    method = "<ol><li>Whisk flour, salt, eggs, milk.</li><li>Rest batter.</li><li>Fry thinly, turning once.</li></ol>"
    essay = [text.replace("told", "warned") for text in introduction]
    recipe = story(
        "Thin pancakes for a slow morning", essay, extra=f"<h2>Ingredients</h2><ul>{INGREDIENTS}</ul>{method}"
    )
    reply = askance.check_page(page(recipe, "Thin pancakes for a slow morning"))
    assert (reply["verdict"], reply["reason"]) == ("none", "not_article")


def test_a_topics_page_is_no_article_even_if_it_says_so(page):
    cards = "".join(
        f"<article><h3><a href='/{at}'>{HEADLINE}, part {at}</a></h3><p>{text}</p></article>"
        for at, text in enumerate(STORY + OTHER_STORY)
    )
    title = "All the latest news about libraries and bridges"
    reply = askance.check_page(page(f"<main><h1>{title}</h1>{cards}</main>", title), "https://bugle.example/news/books")
    assert (reply["verdict"], reply["reason"]) == ("none", "not_article")


ORIGINAL = "https://origin.example/story?id=1&page=2"
LINK = f"<link rel='Canonical' href=' {ORIGINAL.replace('&', '&amp;')} '>"


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        (f"<meta property='og:url' content='https://copy.example/'>{LINK}", ORIGINAL),
        (f"<link rel='canonical' href='/story'><meta property='og:url' content='{ORIGINAL}'>", ORIGINAL),
        (f"<!DOCTYPE html>\n<!-- saved from url=(0040){ORIGINAL} -->", ORIGINAL),
        (f"<!-- saved from url=(0021)https://copy.example/ -->{LINK}", ORIGINAL),
        ("<!-- saved from url=(0014)about:internet -->", ""),
        ("<link rel='canonical' href='javascript:void(0)'>", ""),
        ("<link rel='canonical' href='http://['>", ""),
        ("", ""),
    ],
)
def test_the_originals_address_is_a_whole_web_address(opening, expected):
    assert askance.check_page(opening + story())["canonical_url"] == expected


@pytest.mark.parametrize(
    "part",
    [
        lambda at: f"<h1>Headline number {at} of many</h1>",
        lambda at: f"<div class='box{'x' * (at % 90)}'><p>{at} {BRIEF}</p></div>",
        lambda at: f"<p>{at}. {APPEAL[1]}</p>",
    ],
    ids=["headlines", "containers", "appeals"],
)
def test_time_grows_no_faster_than_the_page(part):
    def seconds(count):
        source = story(extra="".join(map(part, range(count))))
        start = time.process_time()
        read_page(source)
        return time.process_time() - start

    assert seconds(4000) < 24 * max(seconds(500), 0.02)
