"""Split a story into the plain words that genres are told by, and trace those back to the story."""

import re
import string
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import numpy as np

from askance.arrays import Bools
from askance.language import sentences
from askance.limits import MAX_TITLE_CHARACTERS
from askance.reply import Field, Span
from askance.story import Story

SENTENCE_END, QUOTE_START, QUOTE_END = ".", "<", ">"

# A text shows what it is as it opens and as it ends. The middle of a long one only adds chance matches.
_OPENING_CHARACTERS = 3000
_ENDING_CHARACTERS = 1500

_STAND_INS = {
    **dict.fromkeys("<>", " "),
    **dict.fromkeys("?!", SENTENCE_END),
    **dict.fromkeys("£€₹₦₱", "$"),
    "’": "'",
    ' "': f" {QUOTE_START}",
    '\n"': f" {QUOTE_START}",
    "“": QUOTE_START,
    **dict.fromkeys('"”', QUOTE_END),
}
"""In the order in which they are put in. Each is as long as what it replaces."""
_MARKS = f"%{SENTENCE_END}{QUOTE_START}{QUOTE_END}"
_KEPT = {
    **{letter: letter.lower() for letter in string.ascii_letters},
    **dict.fromkeys(string.digits, "#"),
    **{mark: mark for mark in f",'${_MARKS}"},
}
_SIMPLIFIED = bytes(ord(_KEPT.get(chr(code), " ")) for code in range(256))
_FIGURE = re.compile(r"[$#](?:[.,]?#)*")
_WORD = re.compile(rf"{_FIGURE.pattern}|[a-z][a-z']*|[{_MARKS}]")


class _Piece(NamedTuple):
    field: Field
    offset: int
    text: str


def _simplified(text: str) -> str:
    """Return a text of the same length, in lower case, with # for each digit and spaces for most punctuation."""
    for written, stand_in in _STAND_INS.items():
        text = text.replace(written, stand_in)
    return text.encode("ascii", "replace").translate(_SIMPLIFIED).decode()


def split_words(text: str) -> list[str]:
    """Return a text's words without their apostrophes, its marks, and # or $ for each figure.

    There is one for each match of _WORD, but this finds them several times faster than the pattern does.
    """
    spaced = _FIGURE.sub(lambda figure: f" {figure[0][0]} ", _simplified(text))
    for mark in _MARKS:
        spaced = spaced.replace(mark, f" {mark} ")
    return spaced.replace("'", "").replace(",", " ").split()


def _pieces(story: Story) -> list[_Piece]:
    """Return the headline, and the body or else its opening and its ending, cut between sentences where possible."""
    title, text = _Piece("title", 0, story.title[:MAX_TITLE_CHARACTERS]), story.text.rstrip()
    ending_start = len(text) - _ENDING_CHARACTERS
    if ending_start <= _OPENING_CHARACTERS:
        return [title, _Piece("text", 0, text)]
    opening_end = text.rfind(". ", _OPENING_CHARACTERS // 2, _OPENING_CHARACTERS) + 1 or _OPENING_CHARACTERS
    ending_start = text.find(". ", ending_start, -_ENDING_CHARACTERS // 2) + 1 or ending_start
    return [title, _Piece("text", 0, text[:opening_end]), _Piece("text", ending_start, text[ending_start:])]


class Words:
    """The words of a story's headline, opening and ending. A SENTENCE_END comes before each of those."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.in_order: list[str] = []
        self._pieces: dict[int, _Piece] = {}  # by the position of the first word
        for piece in _pieces(story):
            self._pieces[len(self.in_order) + 1] = piece
            self.in_order += (SENTENCE_END, *split_words(piece.text))
        self.is_cut = len(story.text) > _OPENING_CHARACTERS + _ENDING_CHARACTERS
        self.distinct = set(self.in_order)
        self._positions: dict[str, list[int]] = {}

    def positions(self, word: str) -> list[int]:
        """Return where a word is in `in_order`."""
        if word not in self._positions:
            found = self._positions[word] = []
            with suppress(ValueError):  # there is no further one
                while True:
                    found.append(self.in_order.index(word, found[-1] + 1 if found else 0))
        return self._positions[word]

    @cached_property
    def is_quoted(self) -> Bools:
        """For each word, whether it is between double quotation marks."""
        words = self.in_order
        is_quoted = np.zeros(len(words), dtype=bool)
        end = 0
        with suppress(ValueError):  # there is no further quotation
            while True:
                start = words.index(QUOTE_START, end)
                end = words.index(QUOTE_END, start)
                is_quoted[start + 1 : end] = True
        return is_quoted

    def sentences(self) -> Iterator[tuple[Span, slice]]:
        """Yield each sentence, with the positions of its words."""
        for first, piece in self._pieces.items():
            starts = [word.start() for word in _WORD.finditer(_simplified(piece.text))]
            for start, end in sentences.sentence_spans(piece.text):
                positions = slice(first + bisect_left(starts, start), first + bisect_left(starts, end))
                yield self._story.span(piece.field, piece.offset + start, piece.offset + end), positions
