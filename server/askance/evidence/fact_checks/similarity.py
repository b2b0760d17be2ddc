"""How likely it is that a sentence makes the claim that a fact-check is about."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import SupportsFloat

import numpy as np

from askance import paths
from askance.arrays import Bools, Floats
from askance.language.english.stems import stems
from askance.model.stem_table import StemTable
from askance.storage.weights import Stored

FILES = Stored("claims.json", "claims.npz", format=1)
_WORD = re.compile(r"\w+")


class Wording:
    """A sentence or a claim, as its distinct stems."""

    def __init__(self, text: str, table: StemTable) -> None:
        self._text, self._table = text, table
        in_order = stems(text)
        distinct = list(dict.fromkeys(in_order))
        self.pairs = set(pairwise(in_order))
        self.rows = table.look_up(distinct)
        self.weights = table.idf[self.rows]
        self.rarities = dict(zip(distinct, self.weights.tolist(), strict=True))
        self.size = sum(self.rarities.values()) + 1e-6

    @cached_property
    def vectors(self) -> Floats:
        return self._table.unit_vectors(self.rows)

    @cached_property
    def meaning(self) -> Floats:
        return self._table.meaning(self.rows)

    @cached_property
    def is_name(self) -> Bools:
        """Which stems have a capital, after the first word."""
        names = set(stems(" ".join(word for word in self._text.split()[1:] if word != word.lower())))
        return np.array([stem in names for stem in self.rarities], dtype=bool)

    @cached_property
    def phrases(self) -> set[tuple[str, str]]:
        """Neighbouring words as they are written, small ones too, which show a quotation."""
        return set(pairwise(_WORD.findall(self._text.lower().replace("'", "").replace("’", ""))))

    @cached_property
    def pieces(self) -> set[str]:
        """Runs of four letters, which survive a misspelling or a missing space."""
        joined = "".join(self.rarities)
        return {joined[at : at + 4] for at in range(len(joined) - 3)}

    def overlap(self, other: "Wording") -> float:
        """Return the share of each that the two have in common, added up."""
        shared = sum(rarity for stem, rarity in self.rarities.items() if stem in other.rarities)
        return float(shared / self.size + shared / other.size)

    def echoes_in(self, other: "Wording") -> tuple[Bools, Floats]:
        """For each stem, return whether `other` has it, and how nearly it has it or a synonym, from 0 to 1."""
        exact = np.array([stem in other.rarities for stem in self.rarities], dtype=bool)
        return exact, np.maximum(((self.vectors @ other.vectors.T).max(axis=1, initial=0) - 0.3) / 0.7, exact)


def bare(claim: str) -> str:
    """Return what is the same in two copies of a claim, whatever became of their punctuation."""
    return "".join(_WORD.findall(claim.lower()))


def _amount(rarity: SupportsFloat) -> float:
    return math.log1p(float(rarity) / 5)


def measures(sentence: Wording, claim: Wording) -> list[float]:
    (has, near), (said, said_nearly) = claim.echoes_in(sentence), sentence.echoes_in(claim)
    shared, lacking = float(sentence.weights @ said), claim.weights * (1 - near)
    deeds, pieces = claim.weights * ~claim.is_name, len(sentence.pieces & claim.pieces)
    figures = np.array([stem[0].isdigit() for stem in claim.rarities], dtype=bool)
    phrases = len(sentence.phrases & claim.phrases)
    found: list[SupportsFloat] = [
        *map(_amount, (shared, claim.weights @ has, deeds @ has, sentence.size, claim.size)),
        *map(_amount, (lacking.sum(), lacking @ claim.is_name, lacking.max(initial=0))),
        _amount(sentence.weights @ (sentence.is_name & ~said)),
        (sentence.weights * said).max(initial=0) / 10,
        shared / claim.size,
        shared / sentence.size,
        claim.weights @ has / claim.size,
        claim.weights @ near / claim.size,
        deeds @ near / (deeds.sum() + 1),
        sentence.weights @ said_nearly / sentence.size,
        sentence.meaning @ claim.meaning,
        pieces / math.sqrt((len(sentence.pieces) + 5) * (len(claim.pieces) + 5)),
        phrases / (len(claim.phrases) + 2),
        phrases / (len(sentence.phrases) + 2),
        *map(
            math.log1p, (said.sum(), len(sentence.pairs & claim.pairs), (figures & has).sum(), (figures & ~has).sum())
        ),
    ]
    return list(map(float, found))


@dataclass(frozen=True)
class Likeness:
    """Two linear models over a candidate's measures: one ranks the candidates, and one says which are worth showing.

    The best of a poor lot still ranks first, so an article's sentence needs the second, far stricter, test.
    """

    ranking: Floats
    showing: Floats
    threshold: float

    def ranks(self, measured: Floats) -> Floats:
        return np.asarray((measured * self.ranking).sum(axis=(1, 2)))

    def margins(self, measured: Floats) -> Floats:
        """A match with any one wording of the claim will do. Positive means that it is shown."""
        return np.asarray((measured @ self.showing).max(axis=1) - self.threshold)

    def save(self, folder: Path) -> None:
        FILES.save(folder, {"threshold": self.threshold}, {"ranking": self.ranking, "showing": self.showing})


@cache
def shipped_likeness() -> Likeness:
    with FILES.opened(paths.CLAIM_MATCHER) as (description, arrays):
        return Likeness(arrays["ranking"], arrays["showing"], description["threshold"])
