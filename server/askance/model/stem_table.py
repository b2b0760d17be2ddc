"""The stem table: for each common word stem, its IDF in news and a vector for its meaning.

The verdict ignores subjects and names. Matching a claim, or a headline to its story, needs just those.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from askance import paths
from askance.arrays import Arrays, Floats, Ints
from askance.storage.weights import Stored

FILES = Stored("stems.json", "stems.npz", format=1)
VECTOR_SCALE = 127
"""Unit vectors are multiplied by this, so that each component fits in a signed byte."""

_IDF_ARRAY = "rarity"  # its name in format 1
_EPSILON = 1e-6


@dataclass(frozen=True)
class StemTable:
    """Stems with their IDF and vectors. Each array has one extra, last row, for every stem that is not listed."""

    rows: dict[str, int]
    """Each stem's row in the arrays."""
    idf: Floats
    """Inverse sentence frequency in news. It is fixed, so a match scores the same in an index of any size."""
    vectors: Ints
    """Each has a length of `VECTOR_SCALE`, but for the last, which is zero."""

    def look_up(self, stems: Sequence[str]) -> Ints:
        """Return the row of each stem, which is the last row for one that is not listed."""
        unlisted = len(self.rows)
        return np.array([self.rows.get(stem, unlisted) for stem in stems], dtype=np.intp)

    def unit_vectors(self, rows: Ints) -> Floats:
        """Return the vector in each of `rows`, at a length of 1. An unlisted stem's is zero."""
        return self.vectors[rows] / np.float32(VECTOR_SCALE)

    def meaning(self, rows: Ints) -> Floats:
        """Return one unit vector for a text: the IDF-weighted sum over its `rows`. It is zero if none is listed."""
        total = self.idf[rows] @ self.unit_vectors(rows)
        length = float(np.sqrt(total @ total))
        return np.asarray(total / max(length, _EPSILON))

    def save(self, folder: Path) -> None:
        """Write the table into `folder`, with the IDF at half precision."""
        arrays: Arrays = {_IDF_ARRAY: self.idf.astype(np.float16), "vectors": self.vectors.astype(np.int8)}
        FILES.save(folder, {"stems": " ".join(self.rows)}, arrays)


def load_stem_table(folder: Path) -> StemTable:
    """Return the table that was saved in `folder`. Raises `AskanceError` if it is missing or damaged."""
    with FILES.opened(folder) as (description, arrays):
        rows = {stem: row for row, stem in enumerate(description["stems"].split())}
        return StemTable(rows, arrays[_IDF_ARRAY].astype(np.float32), arrays["vectors"])


@cache
def stem_table() -> StemTable:
    """Return the table that comes with Askance, which is loaded once."""
    return load_stem_table(paths.STEM_TABLE)
