"""What a text is about: its word stems, how rare each is in news, and a vector for its meaning.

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


@dataclass(frozen=True)
class StemTable:
    """The arrays have one more row, for every stem that is not listed."""

    rows: dict[str, int]
    idf: Floats
    """Inverse sentence frequency in news. It is fixed, so a match scores the same in an index of any size."""
    vectors: Ints
    """Each has a length of 127, or is zero."""

    def look_up(self, found: Sequence[str]) -> Ints:
        return np.array([self.rows.get(stem, len(self.rows)) for stem in found], dtype=np.intp)

    def unit_vectors(self, rows: Ints) -> Floats:
        return self.vectors[rows] / np.float32(127)

    def meaning(self, rows: Ints) -> Floats:
        total = self.idf[rows] @ self.unit_vectors(rows)
        return np.asarray(total / max(float(np.sqrt(total @ total)), 1e-6))

    def save(self, folder: Path) -> None:
        arrays: Arrays = {"rarity": self.idf.astype(np.float16), "vectors": self.vectors.astype(np.int8)}
        FILES.save(folder, {"stems": " ".join(self.rows)}, arrays)


@cache
def stem_table() -> StemTable:
    with FILES.opened(paths.STEM_TABLE) as (description, arrays):
        rows = {stem: row for row, stem in enumerate(description["stems"].split())}
        return StemTable(rows, arrays["rarity"].astype(np.float32), arrays["vectors"])
