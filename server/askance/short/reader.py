"""Reduce a headline or another short text to terms, alike in Title Case and whoever it names."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from askance.language import tokens
from askance.text.lexicon import FIXED, ID
from askance.text.reader import Terms

MAX_CHARACTERS = 600
_MIN_WORDS = 3
_MIN_KNOWN_SHARE = 0.2
_LONGEST_SUFFIX = 5  # terms, as in "— The <name> News"

_TOKEN = re.compile(
    r"""(?:[a-z]\.){2,} | https?://\S+ | [$£€]?\d+(?:[.,:]\d+)*\w*%? | [@\#]?\w+(?:['’](?!s\b)\w+)*
      | (?<=[\w.])['’]s\b | \.{2,} | --+ | (?<=\s)-(?=\s) | (?<!s)['’] | [!?:;,.()\[\]|"“”‘«»–—…&]""",
    re.VERBOSE | re.IGNORECASE,
)
_SYMBOLS = {
    **{written.lower(): symbol for written, symbol in tokens.SPECIAL.items() if written not in ("May", "March")},
    **dict.fromkeys("\"“”‘'«»", tokens.QUOTE),
    **dict.fromkeys(("-", "|"), tokens.DASH),
    "[": "(",
    "]": ")",
}
_NAME, _DASH, _BREAK = ID[tokens.NAME], ID[tokens.DASH], ID[tokens.BREAK]
_ENDINGS = (ID[tokens.ELLIPSIS], ID["."])


@dataclass(frozen=True)
class ShortReading(Terms):
    """The terms stand between two breaks, so that a model can tell how a text starts and ends."""

    spans: list[tuple[int, int]]
    reason_to_abstain: str | None


class ShortReader:
    """Any word outside `words` and `topics` is read as a name. So are `acronyms`, in capitals, and `name_pairs`."""

    def __init__(
        self, words: Sequence[str], topics: Collection[str], acronyms: Collection[str], name_pairs: Collection[str]
    ) -> None:
        self.words, self.topics = words, topics
        self.acronyms, self.name_pairs = frozenset(acronyms), frozenset(name_pairs)
        self.ids = dict.fromkeys(topics, ID[tokens.TOPIC]) | {word: at for at, word in enumerate((*FIXED, *words))}
        self.ids |= {written: self.ids.get(symbol, _NAME) for written, symbol in _SYMBOLS.items()}

    def _unknown(self, token: str) -> int:
        symbol = tokens.symbol(token)
        return _NAME if symbol == tokens.HANDLE else self.ids.get(symbol, _NAME)

    def read_both(self, title: str, text: str) -> ShortReading:
        """Spans count from the start of the title, with one space before the text."""
        return self.read(f"{title[:MAX_CHARACTERS]} {text[:MAX_CHARACTERS]}")

    def read(self, text: str) -> ShortReading:
        matches = list(_TOKEN.finditer(tokens.mended(text[:MAX_CHARACTERS])))
        lower = [match[0].lower().replace("’", "'") for match in matches]
        ids = [self.ids.get(token) or self._unknown(token) for token in lower]
        spelt = [word for word, token in zip(ids, lower, strict=True) if token[0].isalpha()]
        for at, pair in enumerate(pairwise(lower)):
            if " ".join(pair) in self.name_pairs:
                ids[at] = ids[at + 1] = _NAME
        # Some sites set every headline in capitals, and there they single out no word.
        capitals_tell = not text[:MAX_CHARACTERS].isupper()

        terms, spans = [_BREAK], [(0, 0)]
        for word, match in zip(ids, matches, strict=True):
            if capitals_tell and match[0].isupper() and len(match[0]) > 1 and word != _NAME:
                if match[0] in self.acronyms:
                    word = _NAME
                elif match[0].isalpha():
                    terms.append(ID[tokens.CAPITALS])
                    spans.append(match.span())
            if word == _NAME == terms[-1]:
                spans[-1] = (spans[-1][0], match.end())
            else:
                terms.append(word)
                spans.append(match.span())
        end = _own_length(terms)
        foreign = spelt.count(_NAME) > max(5, (1 - _MIN_KNOWN_SHARE) * len(spelt))
        reason = "not_english" if foreign else "too_short" if len(spelt) < _MIN_WORDS else None
        return ShortReading(np.array([*terms[:end], _BREAK]), 1, [*spans[:end], (0, 0)], reason)


def _own_length(terms: list[int]) -> int:
    """Leave out what a site adds to a headline's end: its own name, or dots where it cut the rest."""
    end = len(terms)
    while end > _MIN_WORDS + 1:
        tail = terms[max(end - _LONGEST_SUFFIX, _MIN_WORDS) : end]
        if tail[-1] in _ENDINGS:
            end -= 1
        elif _DASH in tail and _NAME in tail[tail.index(_DASH) :]:
            end -= len(tail) - tail.index(_DASH)
        else:
            break
    return end
