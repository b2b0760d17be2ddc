"""Prepare an article's headline and body for splitting: cut to length, unwrapped, and without their credits.

What is taken out of the body is replaced with spaces, so an offset in the result is an offset in the original.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from askance.language import credits
from askance.limits import MAX_CHARACTERS, MAX_TITLE_CHARACTERS, MAX_WORDS
from askance.model.article.lexicon import Lexicon
from askance.text.characters import repair_characters
from askance.text.unwrap import rejoin_hyphenated, unwrap

_OPENING = 1000  # datelines and a repeated headline lie within this many characters
_LINE_START = re.compile(r"^(?=.)", re.MULTILINE)
_LINE_START_PAST_QUOTE_MARK = re.compile(r'^["“]?(?=.)', re.MULTILINE)
_AFTER_FULL_LINE = re.compile(r"\n(?=\S)(?<=[^\n]{50}\n)(?<![^\n]{101}\n)")  # of 50 to 100 characters


class Body(NamedTuple):
    """An article's body, ready to be split."""

    text: str
    is_cut: bool
    """Whether the original goes on past the limits."""
    word_count: int
    """How many of the original's words it has: those within the limits, and in no dateline."""


def trim_title(title: str, lexicon: Lexicon, rules: int) -> str:
    """Return the headline on one line, without the name of the outlet after it."""
    title = repair_characters(title[:MAX_TITLE_CHARACTERS]).replace("\n", " ")
    suffix = credits.SUFFIX.search(title)
    if not suffix:
        return title
    if rules == 1:
        return title[: suffix.start()]
    end = len(title)
    for part in reversed(list(credits.SUFFIX_PART.finditer(title, suffix.start()))):
        if not credits.is_outlet_name(part[0], lexicon.is_name):
            break
        end = part.start()
    return title[:end]


def _within_limits(text: str) -> tuple[str, int]:
    """Return as much of the text as is read, and how many words that is."""
    text = text[:MAX_CHARACTERS]
    words = text.split(maxsplit=MAX_WORDS)
    if len(words) > MAX_WORDS:
        return text.removesuffix(words[MAX_WORDS]), MAX_WORDS
    return text, len(words)


def _datelines(opening: str, lexicon: Lexicon, rules: int) -> Iterator[re.Match[str]]:
    """Yield each part of each dateline. "PARIS (AFP) — Updated:" has two."""
    line_starts = _LINE_START if rules == 1 else _LINE_START_PAST_QUOTE_MARK
    for line_start in line_starts.finditer(opening):
        position = line_start.end()
        while part := credits.DATELINE_PART.match(opening, position):
            position = part.end()
            if rules == 1 or credits.is_dateline(part[0], opening[position:], lexicon.is_name):
                yield part


def _blank(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


def _without_repeated_title(opening: str, title: str) -> str:
    first_line = opening.lstrip().partition("\n")[0]
    if " " not in title or "\n" not in opening.lstrip() or first_line.split() != title.split():
        return opening
    start = opening.index(first_line)
    return _blank(opening, start, start + len(first_line))


def trim_body(title: str, text: str, lexicon: Lexicon, rules: int) -> Body:
    """Return the first MAX_WORDS words with each paragraph on one line, less datelines and a repeat of the title."""
    within_limits, word_count = _within_limits(text)
    repaired = repair_characters(within_limits)
    body = unwrap(repaired)
    if body != repaired:
        body = rejoin_hyphenated(repaired, body, lexicon.ids.__contains__)

    opening = _without_repeated_title(body[:_OPENING], title[:_OPENING])
    datelines = list(_datelines(opening, lexicon, rules))
    for dateline in datelines:
        opening = _blank(opening, *dateline.span())
    body = opening + body[_OPENING:]
    if rules == 1:
        body = _AFTER_FULL_LINE.sub(" ", body)
    is_cut = len(within_limits) < len(text.rstrip())
    return Body(body, is_cut, word_count - sum(len(part[0].split()) for part in datelines))
