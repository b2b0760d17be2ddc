"""Split a plain text into its headline and its body, however its lines were wrapped or spaced."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise

from askance.language import labels

_LONGEST_HEADLINE = 30  # words
_WIDEST_WRAPPING = 135  # characters: a longer line is a whole paragraph
_RAGGED_EDGE = 0.85  # the share of the width that a full line has at least
_LINES_STUDIED = 80
_FEWEST_TO_SHOW_WIDTH = 5  # lines: fewer may fit one width by chance
_BYLINE = re.compile(labels.BYLINE)
_LINE = re.compile(r"\S[^\n]*")
_ENDS_LIKE_SENTENCE = re.compile(r"[a-z][.:]$")
_BROKEN_AT_HYPHEN = re.compile(r"(?<=\w-)\n(?=\w)|(?<=\w--)\n(?=\w)")
_WORD = re.compile(r"[^\W\d_]+")
_SHORT_WORD = 3  # letters: Title Case leaves such words in lower case


@dataclass(frozen=True)
class _Line:
    text: str
    end: int
    """Its offset in the whole text."""
    gap: int
    """The number of blank lines above it."""


def split_headline(content: str) -> tuple[str, str]:
    """Return the headline, on one line, and the body, which keeps its line breaks.

    The first paragraph is the headline if it has at most 30 words, does not end like a sentence, and has more text
    after it. Otherwise the headline is "", and the body is everything.
    """
    content = content.replace("\r\n", "\n").replace("\r", "\n").strip()
    lines = _first_lines(content)
    width = _wrapping_width(lines)
    lengths = _wrapped_headline_lengths(lines, width) if width else [_unwrapped_headline_length(lines)]
    for length in lengths:
        if length < len(lines) and _could_be_headline(lines[:length]):
            return _join(lines[:length]).lstrip("# "), content[lines[length - 1].end :].strip()
    return "", content


def _could_be_headline(lines: list[_Line]) -> bool:
    text = _join(lines)
    return len(text.split()) <= _LONGEST_HEADLINE and not _ENDS_LIKE_SENTENCE.search(text)


def _first_lines(content: str) -> list[_Line]:
    lines, previous_end = [], 0
    for match in islice(_LINE.finditer(content), _LINES_STUDIED):
        line_breaks = content.count("\n", previous_end, match.start())
        lines.append(_Line(match[0].rstrip(), match.end(), gap=line_breaks - 1))
        previous_end = match.end()
    return lines


def _join(lines: list[_Line]) -> str:
    return _BROKEN_AT_HYPHEN.sub("", "\n".join(line.text for line in lines)).replace("\n", " ")


def _wrapping_width(lines: list[_Line]) -> int | None:
    """Return the width at which the text was wrapped, or None if each line is a paragraph."""
    # The first line may be a headline that was left whole, and a long address cannot be wrapped.
    widths = [len(line.text) for line in lines[1:] if " " in line.text]
    if not widths or max(widths) > _WIDEST_WRAPPING or not _gaps_inside_sentences(lines):
        return None
    return max(widths)


def _gaps_inside_sentences(lines: list[_Line]) -> Counter[int]:
    """Count the gaps above lines that open in lower case. The commonest is the text's line spacing."""
    return Counter(line.gap for line in lines[1:] if line.text[0].islower())


def _unwrapped_headline_length(lines: list[_Line]) -> int:
    """Return how many lines the first paragraph has, in a text whose other paragraphs have one each."""
    length = 1
    for line in lines[1:]:
        runs_on = line.text[0].islower() and not line.gap and not _BYLINE.match(line.text)
        if not runs_on or len(line.text) > _WIDEST_WRAPPING:
            break
        length += 1
    return length


def _wrapped_headline_lengths(lines: list[_Line], width: int) -> list[int]:
    """Return the numbers of lines that the headline may have, the likeliest first."""
    [(line_spacing, _count)] = _gaps_inside_sentences(lines).most_common(1)
    lines_to_gap = next((index for index, line in enumerate(lines) if line.gap > line_spacing), len(lines))
    paragraph = lines[:lines_to_gap]
    has_gaps = lines_to_gap < len(lines)
    # Lines from a PDF differ in length, so where blank lines mark the paragraphs, only a very short line counts.
    lines_to_break = _lines_to_break(paragraph, width * _RAGGED_EDGE if has_gaps else width)
    first_was_left_whole = len(lines[0].text) * _RAGGED_EDGE > width and not lines[1].text[0].islower()
    if first_was_left_whole or _first_breaks_off_the_width(lines, width):
        return [1]
    if has_gaps and _could_be_headline(paragraph):
        # In double spacing, one blank line may be all that sets the headline apart.
        break_comes_first = line_spacing or _BYLINE.match(lines[lines_to_break].text)
        return [lines_to_break if break_comes_first else lines_to_gap]
    return [lines_to_break, *_lengths_by_capitals(lines, lines_to_break, width)]


def _length_with_next_word(line: _Line, following: _Line) -> int:
    return len(f"{line.text} {following.text.split(maxsplit=1)[0]}")


def _first_breaks_off_the_width(lines: list[_Line], width: int) -> bool:
    """Return whether the rest was wrapped at an exact width, and the first line is too long or too short for it."""
    in_mid_sentence = [pair for pair in pairwise(lines[1:]) if pair[1].text[0].islower()]
    overflows = [_length_with_next_word(*pair) for pair in in_mid_sentence if pair[1].gap <= lines[1].gap]
    if len(overflows) < _FEWEST_TO_SHOW_WIDTH or min(overflows) <= width:
        return False
    return len(lines[0].text) >= min(overflows) or _length_with_next_word(lines[0], lines[1]) <= width


def _lengths_by_capitals(lines: list[_Line], lines_to_break: int, width: int) -> list[int]:
    """Return the numbers of lines that the headline may have if its last line is full, so that no break shows."""
    lower_case_words = {word for line in lines for word in _WORD.findall(line.text) if word.islower()}
    body_starts = (
        length
        for length in range(1, min(lines_to_break, _LONGEST_HEADLINE))
        if _starts_body(lines[:length], lines[length], lower_case_words)
    )
    lengths = list(islice(body_starts, 1))
    first_is_not_wrapped = len(lines[0].text) > width or _lines_to_break(lines[:2], width) == 1
    first_stands_alone = lines[1].gap > 0 and lines[1].text[0].isupper() and first_is_not_wrapped
    return [*lengths, 1] if first_stands_alone else lengths


def _lines_to_break(paragraph: list[_Line], full_width: float) -> int:
    """Return the number of lines up to the first break that the writer made: where the next word would have fitted."""
    for length, (line, following) in enumerate(pairwise(paragraph), start=1):
        had_room = _length_with_next_word(line, following) <= full_width
        if had_room and (not following.text[0].islower() or _BYLINE.match(following.text)):
            return length
    return len(paragraph)


def _starts_body(headline: list[_Line], line: _Line, lower_case_words: set[str]) -> bool:
    """Return whether capital letters show that `line` opens a sentence, though the line above did not close one."""
    above = " ".join(part.text for part in headline)
    words = _WORD.findall(line.text)
    if not words or not words[0][0].isupper() or _is_unfinished(above):
        return False
    if _is_title_case(above):
        return not _is_title_case(line.text)
    has_sentence = ". " in f"{above} "
    return words[0].lower() in lower_case_words and not has_sentence


def _is_unfinished(text: str) -> bool:
    return text.endswith((",", "-", ":")) or text.split()[-1].lower() in labels.NEVER_ENDS_HEADLINE


def _is_title_case(text: str) -> bool:
    long_words = [word for word in text.split() if len(word) > _SHORT_WORD]
    return bool(long_words) and not any(word[0].islower() for word in long_words)
