"""Tell when a text repeats an earlier one, as a story does under a second address or with a new opening."""

import re

from askance.limits import MAX_CHARACTERS

_SHINGLE_WORDS = 5
_LEAST_OVERLAP = 0.7
"""The share of the shorter text's shingles that the longer must have too."""


def _shingles(text: str) -> set[tuple[str, ...]]:
    """Return every run of a few words in `text`, without case or punctuation."""
    words = re.findall(r"\w+", text[:MAX_CHARACTERS].casefold())
    return {tuple(words[start : start + _SHINGLE_WORDS]) for start in range(len(words) - _SHINGLE_WORDS + 1)}


class SeenTexts:
    """The different texts among those that have been added."""

    def __init__(self) -> None:
        self._shingle_sets: list[set[tuple[str, ...]]] = []

    def add(self, text: str) -> bool:
        """Keep `text` and return True, or return False if it repeats one that is kept."""
        shingles = _shingles(text)
        for earlier in self._shingle_sets:
            if len(shingles & earlier) >= _LEAST_OVERLAP * min(len(shingles), len(earlier)):
                return False
        self._shingle_sets.append(shingles)
        return True
