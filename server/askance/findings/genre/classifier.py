"""A linear classifier for each genre, over a story's words and pairs of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple, Self, get_args

import numpy as np

from askance import paths
from askance.arrays import Floats, Ints
from askance.findings.genre.words import Words
from askance.reply import Genre
from askance.storage.weights import Stored

GENRES: tuple[Genre, ...] = get_args(Genre)

_FILES = Stored("genres.json", "genres.npz", format=1)
_QUOTED_VALUE = 0.4
"""What a feature counts for if the writer only quotes it."""
_SMOOTHING_WORDS = 20
"""Added to a text's length, so that one word does not decide a very short one."""


class Features(NamedTuple):
    """A story's features. Each array has an entry for each feature that the story has."""

    columns: Ints
    values: Floats
    positions: Ints
    """Where among the story's words it first ends."""


class Vocabulary:
    """The words and pairs that are known. A word's column is its index, and the pairs' columns follow."""

    def __init__(self, words: Sequence[str], pairs: Ints) -> None:
        """`pairs` holds the `pair_keys` of the known pairs, in rising order."""
        self.words = words
        self.pairs = pairs
        self._ids = dict(zip(words, range(len(words)), strict=True))

    def __len__(self) -> int:
        return len(self.words) + len(self.pairs)

    def ids(self, words: Sequence[str]) -> Ints:
        """Return each word's index. An unknown word's is the number of words."""
        return np.fromiter(map(self._ids.get, words, repeat(len(self.words))), dtype=np.int64, count=len(words))

    def pair_keys(self, ids: Ints) -> Ints:
        """Return one number for each pair of neighbours among these words."""
        return ids[:-1] * (len(self.words) + 1) + ids[1:]

    def features(self, words: Words) -> Features:
        """Return which words and pairs a story has, scaled so that a long story does not outweigh a short one."""
        ids = self.ids(words.in_order)
        keys = self.pair_keys(ids)
        pair_indexes = np.minimum(np.searchsorted(self.pairs, keys), len(self.pairs) - 1)
        known_words, known_pairs = (
            np.flatnonzero(ids < len(self.words)),
            np.flatnonzero(self.pairs[pair_indexes] == keys),
        )
        columns = np.concatenate((ids[known_words], len(self.words) + pair_indexes[known_pairs]))
        positions = np.concatenate((known_words, known_pairs + 1))

        # Of a feature's uses, keep the first in the writer's own voice, or else the first that is quoted.
        is_quoted = words.is_quoted[positions]
        order = np.argsort(columns * 2 + is_quoted, kind="stable")
        kept = order[np.diff(columns[order], prepend=-1) > 0]
        values = np.where(is_quoted[kept], _QUOTED_VALUE, 1) / np.sqrt(len(words.distinct) + _SMOOTHING_WORDS)
        return Features(columns[kept], values, positions[kept])


@dataclass(frozen=True)
class GenreClassifier:
    """Logistic models. `weights` has a row for each feature, and a column for each of GENRES."""

    vocabulary: Vocabulary
    weights: Floats
    intercepts: Floats

    def margins(self, features: Features) -> dict[Genre, float]:
        """Return the log odds of each genre, where it is as common as all else together."""
        margins = features.values @ self.weights[features.columns] + self.intercepts
        return dict(zip(GENRES, margins.tolist(), strict=True))

    def contributions(self, features: Features, genre: Genre) -> Floats:
        """Return what each of a story's features adds to a genre's margin."""
        return np.asarray(features.values * self.weights[features.columns, GENRES.index(genre)])

    def save(self, folder: Path) -> None:
        """Write the classifier into `folder`, with its weights at half precision."""
        description = {"genres": GENRES, "words": " ".join(self.vocabulary.words)}
        pair_steps = np.diff(self.vocabulary.pairs, prepend=0)
        arrays = {"pair_steps": pair_steps, "weights": self.weights.astype(np.float16), "intercepts": self.intercepts}
        _FILES.save(folder, description, arrays)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Return the classifier in `folder`. Raise AskanceError, "bad_model", if it is missing or damaged."""
        with _FILES.opened(folder) as (description, arrays):
            vocabulary = Vocabulary(description["words"].split(), np.cumsum(arrays["pair_steps"]))
            if tuple(description["genres"]) != GENRES or arrays["weights"].shape != (len(vocabulary), len(GENRES)):
                raise ValueError("its weights are for other words or genres. Run `askance build genres`")
            return cls(vocabulary, arrays["weights"].astype(np.float32), arrays["intercepts"])


@cache
def shipped_classifier() -> GenreClassifier:
    """Return the classifier that comes with Askance, loaded once."""
    return GenreClassifier.load(paths.GENRE_MODELS)
