"""Find where a publisher has marked what kind of page it is: in a label, the headline, the dateline or the address."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from askance.findings.finding import JudgedStory
from askance.language import genres
from askance.limits import MAX_TITLE_CHARACTERS
from askance.reply import Field, Genre, Span
from askance.story import Story

_GENRE_OF_LABEL = {label: cast("Genre", genre) for genre, labels in genres.marks.LABELS.items() for label in labels}
_LETTERS = re.compile(r"[a-z]+")
_LINE_PART = re.compile(r"[^\s:|·•\[\]()>›»/–—-](?:[^:|·•\[\]()>›»/–—-]|(?<=\w)-(?=\w))*")
"""What lies between the separators of a line such as "Opinion | A headline" or "Home > Press releases"."""
_LINE = re.compile(r"\S.*")
_WIRE_CREDIT = re.compile(genres.marks.WIRE_CREDIT)
_OPENING_CHARACTERS = 300
_OPENING_LINES = 2
_LONGEST_LABEL_LINE = 80  # characters
_LONGEST_ADDRESS = 2000


class Mark(NamedTuple):
    """Words with which a page says what it is."""

    genre: Genre
    words: str
    passage: Span | None = None
    """None for words that are not in the story."""


def _normalised(label: str) -> str:
    return " ".join(_LETTERS.findall(label.lower().replace("'", "").replace("’", "")))


def _labels_in(line: str, passed_over: frozenset[str] = frozenset()) -> Iterator[tuple[Genre, int, int]]:
    """Yield the genre, the start and the end of each part of a line that is a label and nothing more."""
    for part in _LINE_PART.finditer(line):
        label = _normalised(part[0]) if len(part[0]) <= _LONGEST_LABEL_LINE else ""
        genre = "sponsored" if label.startswith(genres.marks.SPONSOR_OPENINGS) else _GENRE_OF_LABEL.get(label)
        if genre and label not in passed_over:
            yield genre, part.start(), part.start() + len(part[0].rstrip())


def _in_story(story: Story, field: Field, genre: Genre, start: int, end: int) -> Mark:
    passage = story.span(field, start, end)
    return Mark(genre, passage["text"], passage)


def _in_headline(story: Story) -> Iterator[Mark]:
    """Yield a label that opens or ends the headline. One in the middle, as in "Court: opinion - judge", is a word."""
    title = story.title[:MAX_TITLE_CHARACTERS]
    for genre, start, end in _labels_in(title):
        if not (any(map(str.isalnum, title[:start])) and any(map(str.isalnum, title[end:]))) or "|" in title:
            yield _in_story(story, "title", genre, start, end)


def _in_opening(story: Story) -> Iterator[Mark]:
    opening = story.text[:_OPENING_CHARACTERS]
    for number, line in enumerate(list(_LINE.finditer(opening))[:_OPENING_LINES]):
        is_short = len(line[0]) <= _LONGEST_LABEL_LINE
        passed_over = genres.marks.ALSO_CONTROLS if number else genres.marks.NEVER_A_PAGE_LABEL
        for genre, start, end in _labels_in(line[0][: _LONGEST_LABEL_LINE + 1], passed_over):
            if is_short or (start <= 1 and end < _LONGEST_LABEL_LINE):
                yield _in_story(story, "text", genre, line.start() + start, line.start() + end)
    if credit := _WIRE_CREDIT.search(opening):
        yield _in_story(story, "text", "press_release", *credit.span())


def _on_page(judged: JudgedStory) -> Iterator[Mark]:
    for lines, passed_over in (
        (judged.page.labels, genres.marks.NEVER_A_PAGE_LABEL),
        (judged.page.bylines, genres.marks.ALSO_CONTROLS),
    ):
        for line in lines:
            yield from (Mark(genre, line[start:end]) for genre, start, end in _labels_in(line, passed_over))


def _in_address(url: str) -> Iterator[Mark]:
    """Yield each folder of the path that is a label. The last part names the story, and may be any word."""
    address, _, _ = url[:_LONGEST_ADDRESS].partition("?")
    host, *folders = address.split("://", 1)[-1].rstrip("/").split("/")
    host_labels = host.split(".")[:-1]
    for part in (*host_labels, *folders[:-1]):
        genre = _GENRE_OF_LABEL.get(_normalised(part))
        if genre and not any(map(str.isdigit, part)):
            yield Mark(genre, host if part in host_labels else f"/{part}/")


def marks_in_story(story: Story) -> list[Mark]:
    """Return the marks in a story's own headline and opening lines. Each has its passage."""
    return [*_in_headline(story), *_in_opening(story)]


def find_marks(judged: JudgedStory) -> dict[Genre, Mark]:
    """Return the plainest mark of each genre: one that the reader can see, before one in metadata or an address."""
    in_address = (*_in_address(judged.url), *_in_address(judged.page.canonical_url))
    marks: dict[Genre, Mark] = {}
    for mark in (*marks_in_story(judged.story), *_on_page(judged), *in_address):
        marks.setdefault(mark.genre, mark)
    return marks
