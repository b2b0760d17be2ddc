"""Reduce an article to the terms that a model sees: its writing, less who, where and what about."""

from dataclasses import dataclass

import numpy as np

from askance.arrays import Floats, Ints
from askance.language import tokens
from askance.text import furniture
from askance.text.lexicon import ID, Lexicon
from askance.text.passage import Passage, tokenise

ORDINARY, COMMON, TOPIC = range(3)
"""The kinds of word. A COMMON one is in a large share of all articles. A TOPIC one tells what a text is about."""


@dataclass(frozen=True)
class Terms:
    terms: Ints
    """Word ids: the headline's, one break, then the body's."""
    title_length: int
    """The number of terms before the body."""

    @property
    def body_length(self) -> int:
        return len(self.terms) - self.title_length


@dataclass(frozen=True)
class Reading(Terms):
    passage: Passage
    tokens: Ints
    """The token of `passage` that each term stands for."""
    own_body: Ints
    """The tokens of `passage` that are in the body's own sentences."""


@dataclass(frozen=True)
class Reader:
    lexicon: Lexicon
    furniture_weights: Floats
    kinds: Ints
    """The kind of each word in the lexicon."""

    def read(self, title: str, text: str) -> Reading:
        return self.reduce(tokenise(title, text, self.lexicon))

    def reduce(self, passage: Passage) -> Reading:
        kept = np.flatnonzero(furniture.own_tokens(passage, self.furniture_weights))
        words = passage.words[kept]
        # "Joe Biden" is one name, like "Biden". A word in capitals is two terms: the capitals, then the word.
        is_name = words == ID[tokens.NAME]
        counts = 1 + passage.capitals[kept]
        counts[1:] -= is_name[1:] & is_name[:-1]
        terms = np.repeat(np.where(self.kinds[words] == TOPIC, ID[tokens.TOPIC], words), counts)
        terms[np.cumsum(counts)[counts == 2] - 2] = ID[tokens.CAPITALS]
        title_length = int(np.argmax(terms == ID[tokens.BREAK])) + 1
        return Reading(terms, title_length, passage, np.repeat(kept, counts), kept[passage.sentences[kept] > 0])
