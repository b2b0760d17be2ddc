"""Make the texts that the genre classifier learns from.

The corpus has satire, and some opinion pieces and press releases that are marked as such. It has almost no scams, chain
messages or sponsored content. So the folder `genres` holds model-written sentences for each genre, and for the near
misses in `none.txt`, and texts are put together from those. A line that starts with ## begins another variety. It
also holds whole model-written texts, in `texts.jsonl`.
"""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from askance.findings.genre.classifier import GENRES
from askance.findings.genre.marks import marks_in_story
from askance.reply import Genre
from askance.story import Story
from askance_train.data.corpus import Article, rows

REPORTING_FOLDS = (3, 4)
"""The folds on which genres are measured. Weights, cues and thresholds come from the others."""

_SENTENCES = Path(__file__).with_name("genres")
_QUOTED_IN = {"reports of scams": "scam", "reports of chain messages": "chain_message"}
"""The near misses that quote a genre's sentences."""
_MOST_ARTICLES = 5000
_ARTICLES_PER_MADE_UP_TEXT = 20  # of each variety
_ARTICLES_PER_COPY = 250  # of each whole text
_FEWEST_SENTENCES, _MOST_SENTENCES = 3, 12
_MOST_QUOTED = 2
_DROPPED_WORDS = 0.3
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?])\s+")


class Example(NamedTuple):
    """A text to learn from."""

    story: Story
    genre: Genre | None
    is_made_up: bool = False


def without_marks(article: Article) -> Example:
    """Return an article with the genre that it is marked as, or is listed as, and with spaces in place of the marks."""
    fields = {"title": article.title, "text": article.text}
    marks = marks_in_story(Story(article.title, article.text))
    for passage in filter(None, (mark.passage for mark in marks)):
        written, start, end = fields[passage["field"]], passage["start"], passage["end"]
        fields[passage["field"]] = written[:start] + " " * (end - start) + written[end:]
    marked_as = marks[0].genre if marks else None
    return Example(Story(fields["title"], fields["text"]), "satire" if article.label == "satire" else marked_as)


def _varieties(name: str) -> dict[str, list[str]]:
    """Return the sentences in one of the files, by the heading that they are under."""
    varieties: dict[str, list[str]] = {}
    heading = name
    for line in (_SENTENCES / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            heading = line.removeprefix("## ")
        else:
            varieties.setdefault(heading, []).append(line)
    return varieties


def _excerpt(story: Story, length: int, pick: random.Random) -> list[str]:
    sentences = _AFTER_A_SENTENCE.split(story.text)
    start = pick.randrange(max(len(sentences) - length, 0) + 1)
    return sentences[start : start + length]


def _thinned(text: str, pick: random.Random) -> str:
    return " ".join(word for word in text.split() if pick.random() > _DROPPED_WORDS)


def _made_up(sentences: list[str], quotable: list[str], filler: Story, pick: random.Random) -> Story:
    """Some words are dropped, and some news is mixed in, since a real text says more than the sentences do."""
    chosen = pick.sample(sentences, min(pick.randint(_FEWEST_SENTENCES, _MOST_SENTENCES), len(sentences)))
    quoted = [f"“{sentence}”" for sentence in pick.sample(quotable, pick.randint(0, _MOST_QUOTED))] if quotable else []
    thinned = [_thinned(sentence, pick) for sentence in chosen]
    mixed = [*thinned, *quoted, *_excerpt(filler, pick.randint(0, len(chosen) // 2), pick)]
    pick.shuffle(mixed)
    return Story("", " ".join(mixed))


def _made_up_examples(news: Sequence[Story], pick: random.Random) -> Iterator[Example]:
    for genre in (*GENRES, None):
        for heading, sentences in _varieties(genre or "none").items():
            quoted_varieties = _varieties(_QUOTED_IN[heading]).values() if heading in _QUOTED_IN else ()
            quotable = [sentence for variety in quoted_varieties for sentence in variety]
            for _ in range(len(news) // _ARTICLES_PER_MADE_UP_TEXT):
                yield Example(_made_up(sentences, quotable, pick.choice(news), pick), genre, is_made_up=True)


def _copies_of_whole_texts(copies: int, pick: random.Random) -> Iterator[Example]:
    for row in rows(_SENTENCES / "texts.jsonl"):
        genre = None if row["genre"] == "none" else row["genre"]
        for _ in range(copies):
            yield Example(Story(row["title"], _thinned(row["text"], pick)), genre, is_made_up=True)


def genre_examples(corpus: Sequence[Article]) -> list[Example]:
    """Return articles from outside REPORTING_FOLDS, short excerpts of them, and made-up texts. It is seeded."""
    pick = random.Random(0)
    articles = [without_marks(article) for article in corpus if article.fold not in REPORTING_FOLDS]
    news = [example for example in articles if example.genre is None]
    news = pick.sample(news, min(len(news), _MOST_ARTICLES))
    whole = [*news, *(example for example in articles if example.genre)]
    excerpts = []
    for story, genre, _ in whole:
        sentences = _excerpt(story, pick.randint(_FEWEST_SENTENCES, _MOST_SENTENCES), pick)
        excerpts.append(Example(Story("", " ".join(sentences)), genre))
    # A sentence or two of news teaches that a text with few words is not thereby unlike news.
    for story, _, _ in news[::2]:
        excerpts.append(Example(Story("", " ".join(_excerpt(story, pick.randrange(1, _FEWEST_SENTENCES), pick))), None))
    copies = _copies_of_whole_texts(len(news) // _ARTICLES_PER_COPY + 1, pick)
    return [*whole, *excerpts, *copies, *_made_up_examples([example.story for example in news], pick)]
