"""Join the lines that an editor, an e-mail program or a PDF broke at a fixed width.

A wrapper breaks a line when the next word would not fit. So the lines that stop in mid-sentence show the width, and
any line that is as full as they are was broken by the wrapper too. A shorter line ends its paragraph.

The text keeps its length, so an offset in the result is an offset in the original.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from askance.text.characters import FILLER

_NARROWEST, _WIDEST = 20, 180  # characters in a wrapped line
_RAGGEDNESS = 0.3  # how far a line may stray from the usual width, since letters in a PDF differ in size
_FEWEST_ALIKE = 3
_FEWEST_UNEVEN = 3
_LEAST_SHARE_UNEVEN = 0.4  # of the breaks are in mid-sentence, if a text was wrapped

_LINE = re.compile(r"^[^\S\n]*+(\S++)(?:[^\n]*\S)?", re.MULTILINE)
_LOWER_CASE_START = re.compile(r"\n[> \t]*+[^\S\n]*+[a-z]")
_REPLY_MARKS = re.compile(r"^>[> ]*+", re.MULTILINE)  # as an e-mail quotes another
_HYPHENATED = re.compile(r"\b([A-Za-z]++)([-\u00ad] ?\n\s*+)([a-z]++)")
_CLOSING_MARKS, _OPENING_QUOTES = "\"”’')]", '"“‘'


class _LineBreak(NamedTuple):
    """The white space between two lines that hold text."""

    start: int
    end: int
    line_feeds: int
    length: int
    """Of the line before it, with any indent."""
    length_with_next_word: int
    ends_sentence: bool
    in_mid_sentence: bool
    before_quoted_sentence: bool


def _line_breaks(text: str) -> Iterator[_LineBreak]:
    for line, following in pairwise(_LINE.finditer(text)):
        next_word = following[1]
        ends_sentence = line[0].rstrip(_CLOSING_MARKS).endswith((".", "!", "?", ":"))
        yield _LineBreak(
            start=line.end(),
            end=following.start(1),
            line_feeds=text.count("\n", line.end(), following.start(1)),
            length=len(line[0]),
            length_with_next_word=len(line[0]) + 1 + len(next_word),
            ends_sentence=ends_sentence,
            in_mid_sentence=next_word[0].islower() and not ends_sentence,
            before_quoted_sentence=ends_sentence and next_word[0] in _OPENING_QUOTES,
        )


def _wrapped_breaks(breaks: list[_LineBreak]) -> list[_LineBreak]:
    """Return those of the breaks that a wrapper made. There are none unless the lines share a width."""
    in_mid_sentence = [one for one in breaks if one.in_mid_sentence]
    if not in_mid_sentence:
        return []
    widths = sorted(one.length_with_next_word for one in in_mid_sentence)
    usual_width = widths[len(widths) // 2]
    shortest, longest = (1 - _RAGGEDNESS) * usual_width, (1 + _RAGGEDNESS) * usual_width
    alike = [one for one in in_mid_sentence if one.length_with_next_word >= shortest and one.length <= longest]

    if len(alike) < 2 * len(in_mid_sentence) / 3 or not _NARROWEST <= usual_width <= _WIDEST:
        return []
    # In a text that also has long paragraphs, a few lines of one length are a list or a verse.
    has_long_lines = any(one.length > longest for one in breaks)
    if has_long_lines and len(alike) < max(_FEWEST_ALIKE, len(breaks) / 3):
        return []

    # The width is at least that of the longest line, and less than what any of them would have grown to.
    too_wide = min(max(one.length for one in alike) + 1, *(one.length_with_next_word for one in alike))
    [(line_spacing, _)] = Counter(one.line_feeds for one in alike).most_common(1)
    return [
        one
        for one in breaks
        if one.length_with_next_word >= too_wide and one.length <= longest
        if one.in_mid_sentence or (one.line_feeds <= line_spacing and not one.before_quoted_sentence)
    ]


def _unevenly_wrapped_breaks(breaks: list[_LineBreak]) -> list[_LineBreak]:
    """Return the breaks that lie within sentences, if so many do that the text was wrapped, though at no one width.

    A text that was wrapped twice has long and short lines by turns, and one from a PDF may have columns of two widths.
    """
    in_mid_sentence = [one for one in breaks if one.in_mid_sentence]
    if len(in_mid_sentence) < max(_FEWEST_UNEVEN, _LEAST_SHARE_UNEVEN * len(breaks)):
        return []
    if any(one.length > _WIDEST for one in breaks):
        return []
    [(line_spacing, _)] = Counter(one.line_feeds for one in in_mid_sentence).most_common(1)
    middle_length = sorted(one.length for one in in_mid_sentence)[len(in_mid_sentence) // 2]

    wrapped: list[_LineBreak] = []
    sentence_is_open = False
    for one, following in zip_longest(breaks, breaks[1:]):
        if one.ends_sentence:
            is_within_prose = following is not None and following.in_mid_sentence
        else:
            is_within_prose = sentence_is_open or one.length_with_next_word >= middle_length
        is_wrapped = one.in_mid_sentence or (
            is_within_prose and one.line_feeds <= line_spacing and not one.before_quoted_sentence
        )
        if is_wrapped:
            wrapped.append(one)
        sentence_is_open = is_wrapped and not one.ends_sentence
    return wrapped


def _overwrite(text: str, spans: Iterable[tuple[int, int]], character: str) -> str:
    """Return `text` with each of `spans`, which are in order, filled with `character`."""
    parts: list[str] = []
    copied = 0
    for start, end in spans:
        parts += (text[copied:start], character * (end - start))
        copied = end
    return "".join(parts) + text[copied:]


def unwrap(text: str) -> str:
    """Return `text` with spaces in place of each line break that a wrapper made. Its lines must end in line feeds."""
    if not _LOWER_CASE_START.search(text):
        return text
    unquoted = _REPLY_MARKS.sub(lambda marks: " " * len(marks[0]), text)
    every_break = list(_line_breaks(unquoted))
    breaks = _wrapped_breaks(every_break)
    left_in_mid_sentence = sum(one.in_mid_sentence for one in every_break) - sum(one.in_mid_sentence for one in breaks)
    if left_in_mid_sentence >= _FEWEST_UNEVEN:
        breaks = sorted({*breaks, *_unevenly_wrapped_breaks(every_break)})
    return _overwrite(unquoted, ((one.start, one.end) for one in breaks), " ") if breaks else text


def rejoin_hyphenated(wrapped: str, unwrapped: str, is_word: Callable[[str], bool]) -> str:
    """Return `unwrapped`, with the words made whole that `wrapped` hyphenates at a line's end, such as "ordi-nary".

    A hyphen between two real words, as in "cover-up", may be the writer's own, and stays.
    """
    gaps = []
    for match in _HYPHENATED.finditer(wrapped):
        before, gap, after = match[1].lower(), match[2], match[3]
        may_be_the_writers = gap[0] == "-" and is_word(before) and is_word(after)
        if is_word(before + after) and not may_be_the_writers:
            gaps.append(match.span(2))
    return _overwrite(unwrapped, gaps, FILLER)
