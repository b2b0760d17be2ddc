"""Find the block that shows the article's headline."""

import re
from collections.abc import Sequence

from askance.extract.blocks import HEADINGS, Block
from askance.extract.metadata import LONGEST_TITLE

_WORD = re.compile(r"\w+")
_FEWEST_WORDS = 2
_MOST_WORDS_IN_A_SITE_NAME = 3

# A block scores its overlap with a stated title, from 0 to 1, with these adjustments.
_H1_BONUS = 0.6
_SHORT_H1_BONUS = 0.2
_H2_BONUS = 0.15
_LINK_PENALTY = 0.1
_LEAST_SCORE = 0.55
_PROSE_WORDS_IN_A_STORY = 150
_LATE_PENALTY = 0.3
"""For a block that comes after a likely headline and a story's worth of prose."""


def find_headline(blocks: Sequence[Block], titles: Sequence[str]) -> Block | None:
    """Return the block that best matches the page's stated titles, or None. An `<h1>` has a head start."""
    title_words = [_words_of(title) for title in titles]
    # Most blocks are menu items, too short to match any title, and not worth splitting into words.
    fewest_to_match = min(map(len, title_words), default=0) / 2
    best, best_score = None, _LEAST_SCORE
    prose_since_best = 0
    for block in blocks:
        if block.is_link and block.words < fewest_to_match and block.tag not in HEADINGS:
            continue
        score = _score(block, title_words)
        if prose_since_best >= _PROSE_WORDS_IN_A_STORY:
            score -= _LATE_PENALTY
        if score > best_score:
            best, best_score, prose_since_best = block, score, 0
        elif best and block.is_prose:
            prose_since_best += block.words
    return best


def _words_of(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def _score(block: Block, title_words: Sequence[set[str]]) -> float:
    if len(block.text) > LONGEST_TITLE:
        return 0
    words = _words_of(block.text)
    if len(words) < _FEWEST_WORDS:
        return 0
    overlap = 0.0
    for title in title_words:
        shared = len(words & title)
        overlap = max(overlap, shared / (len(words) + len(title) - shared))
    return overlap + _heading_bonus(block, len(words)) - _LINK_PENALTY * block.linked_share


def _heading_bonus(block: Block, distinct_words: int) -> float:
    outer = block.element.getparent()
    if block.tag == "h1" or (outer is not None and outer.tag == "h1"):
        return _H1_BONUS if distinct_words > _MOST_WORDS_IN_A_SITE_NAME else _SHORT_H1_BONUS
    return _H2_BONUS if block.tag == "h2" else 0
