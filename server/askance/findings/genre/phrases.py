"""Find a cue's phrases among a story's words. The language's `genres/cue.py` explains how phrases are written."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from askance.findings.genre.words import SENTENCE_END, Words

_LONGEST_GAP = 5  # words


class _Slot(NamedTuple):
    """One place in a phrase, which takes between `fewest` and `most` words."""

    words: frozenset[str] | None
    """None where any word will do."""
    fewest: int
    most: int


@cache
def _slot(written: str) -> _Slot:
    if written == "~":
        return _Slot(None, 0, _LONGEST_GAP)
    choices = written.removesuffix("?").split("|")
    return _Slot(None if "*" in choices else frozenset(choices), 0 if written.endswith("?") else 1, 1)


def _match_end(slots: Sequence[_Slot], words: list[str], position: int) -> int | None:
    """Return where the shortest match of these slots that starts at `position` stops, or None if there is none."""
    if not slots:
        return position
    allowed, fewest, most = slots[0]
    for taken in range(most + 1):
        if taken >= fewest and (end := _match_end(slots[1:], words, position + taken)) is not None:
            return end
        if position + taken == len(words):
            break
        word = words[position + taken]
        if not (word != SENTENCE_END if allowed is None else word in allowed):
            break
    return None


class _Phrase:
    def __init__(self, written: str) -> None:
        self.slots = tuple(map(_slot, written.split()))
        self.required = [slot.words for slot in self.slots if slot.words and slot.fewest]

    def matches(self, words: Words) -> list[tuple[int, int]]:
        if any(map(words.distinct.isdisjoint, self.required)):
            return []
        starts = (start for first in self.required[0] & words.distinct for start in words.positions(first))
        ends = ((start, _match_end(self.slots[1:], words.in_order, start + 1)) for start in starts)
        return [(start, end) for start, end in ends if end is not None]


@cache
def _shortest_length(choices: frozenset[str]) -> int:
    return min(map(len, choices))


@cache
def _by_key_word(phrases: str) -> dict[str, list[_Phrase]]:
    """File each phrase under words that it cannot match without. Long words are rare, so few phrases are ever tried."""
    index = defaultdict(list)
    for written in filter(str.strip, phrases.replace("\n", ";").split(";")):
        phrase = _Phrase(written)
        for word in max(phrase.required, key=_shortest_length):
            index[word].append(phrase)
    return index


def find_phrases(phrases: str, words: Words) -> list[slice]:
    """Return the positions, in `words.in_order`, of each match of these phrases. No two overlap."""
    index = _by_key_word(phrases)
    candidates = {phrase for word in index.keys() & words.distinct for phrase in index[word]}
    matches = [match for phrase in candidates for match in phrase.matches(words)]
    apart: list[slice] = []
    for start, stop in sorted(matches, key=lambda match: (match[0], -match[1])):
        if not apart or start >= apart[-1].stop:
            apart.append(slice(start, stop))
    return apart
