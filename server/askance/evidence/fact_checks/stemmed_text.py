"""A sentence or a claim, analysed once so that it can be compared with many others."""

import re
from functools import cached_property
from itertools import pairwise

import numpy as np

from askance.arrays import Bools, Floats
from askance.language import stems
from askance.model.stem_table import StemTable

_WORD = re.compile(r"\w+")
_NGRAM_LENGTH = 4
_EPSILON = 1e-6  # so that a text with no stems can be divided by


class StemmedText:
    """The distinct stems of `text`, with their IDF and vectors from `table`.

    Each array has an entry for each stem, in the order of `idf_by_stem`. What only the full comparison needs is
    computed on first use, since most pairs are ruled out by their overlap alone.
    """

    def __init__(self, text: str, table: StemTable) -> None:
        self.text = text
        self._table = table
        stems_in_order = stems.stems(text)
        distinct_stems = list(dict.fromkeys(stems_in_order))
        self._table_rows = table.look_up(distinct_stems)
        self.stem_bigrams = set(pairwise(stems_in_order))
        self.idf = table.idf[self._table_rows]
        self.idf_by_stem: dict[str, float] = dict(zip(distinct_stems, self.idf.tolist(), strict=True))
        self.total_idf = sum(self.idf_by_stem.values()) + _EPSILON

    @cached_property
    def stem_vectors(self) -> Floats:
        """A unit vector for each stem, or zeros for one that the table lacks."""
        return self._table.unit_vectors(self._table_rows)

    @cached_property
    def text_vector(self) -> Floats:
        """A unit vector for the whole text."""
        return self._table.meaning(self._table_rows)

    @cached_property
    def is_name(self) -> Bools:
        """Which stems are written with a capital somewhere after the first word."""
        names = name_stems(self.text)
        return np.array([stem in names for stem in self.idf_by_stem], dtype=bool)

    @cached_property
    def is_number(self) -> Bools:
        """Which stems are numbers."""
        return np.array([stem[0].isdigit() for stem in self.idf_by_stem], dtype=bool)

    @cached_property
    def word_bigrams(self) -> set[tuple[str, str]]:
        """Neighbouring words, unstemmed and with stop words kept. Many in common show a quotation."""
        without_apostrophes = self.text.lower().replace("'", "").replace("’", "")
        return set(pairwise(_WORD.findall(without_apostrophes)))

    @cached_property
    def character_ngrams(self) -> set[str]:
        """Runs of letters across the stems, most of which survive a misspelling or a missing space."""
        letters = "".join(self.idf_by_stem)
        return {letters[start : start + _NGRAM_LENGTH] for start in range(len(letters) - _NGRAM_LENGTH + 1)}


def name_stems(sentence: str) -> set[str]:
    """Return the stems of the words that have a capital, after the first word."""
    capitalised = [word for word in sentence.split()[1:] if word != word.lower()]
    return set(stems.stems(" ".join(capitalised)))


def letters_and_digits(claim: str) -> str:
    """Return `claim` without case, spaces or punctuation, which is the same for two copies of it."""
    return "".join(_WORD.findall(claim.lower()))
