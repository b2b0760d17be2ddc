"""An index of fact-checked claims, on disk: for each stem, the claims that hold it."""

import json
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from askance.arrays import Ints
from askance.evidence.store import Download
from askance.language.english.stems import stems
from askance.model.stem_table import StemTable

_NUMBERS = np.dtype("<i4")
_LONGEST_LIST = 2500  # a stem in more claims than this is no help in finding one, and costs the most


class Claim(NamedTuple):
    claim: str
    title: str
    """The fact-check's own headline, which often words the claim as its readers would."""
    checker: str
    rating: str
    date: str
    url: str


def write_index(database: sqlite3.Connection, claims: Iterable[Claim], table: StemTable) -> int:
    """Return how many claims there were."""
    database.executescript(
        f"CREATE TABLE claims (id INTEGER PRIMARY KEY, {', '.join(Claim._fields)});"
        "CREATE TABLE stems (stem PRIMARY KEY, claims) WITHOUT ROWID; CREATE TABLE sizes (sizes)"
    )
    holders: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
    sizes = []
    for number, claim in enumerate(claims):
        database.execute("INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?, ?)", (number, *claim))
        own = list(set(stems(f"{claim.claim} {claim.title}")))
        for stem in own:
            holders[stem].append(number)
        sizes.append(table.idf[table.look_up(own)].sum())
    lists = ((stem, np.array(holders[stem], _NUMBERS).tobytes()) for stem in sorted(holders))
    database.executemany("INSERT INTO stems VALUES (?, ?)", lists)
    database.execute("INSERT INTO sizes VALUES (?)", (np.array(sizes, "<f2").tobytes(),))
    return len(sizes)


class Index:
    """Several files as one, with their claims numbered in a row. It holds the lists for the stems in `wanted`."""

    def __init__(self, downloads: Sequence[Download], wanted: Collection[str]) -> None:
        self._databases = [download.database for download in downloads]
        self._starts = np.cumsum([0, *(download.rows for download in downloads)])
        sizes = (database.execute("SELECT sizes FROM sizes").fetchone()[0] for database in self._databases)
        self._sizes = np.frombuffer(b"".join(sizes), "<f2")
        parts: defaultdict[str, list[Ints]] = defaultdict(list)
        query, listed = "SELECT stem, claims FROM stems JOIN json_each(?) ON stem = value", json.dumps(list(wanted))
        for database, start in zip(self._databases, self._starts.tolist(), strict=False):
            for stem, numbers in database.execute(query, (listed,)):
                parts[stem].append(np.frombuffer(numbers, _NUMBERS) + start)
        self._lists = {stem: np.concatenate(own) for stem, own in parts.items() if sum(map(len, own)) <= _LONGEST_LIST}

    def nearest(self, rarities: dict[str, float], count: int, least: float) -> list[int]:
        """Return up to `count` claims, by the rarity that they share with these stems against their own sizes."""
        known = sorted(rarities.keys() & self._lists.keys())
        if not known:
            return []
        lists = [self._lists[stem] for stem in known]
        numbers, places = np.unique(np.concatenate(lists), return_inverse=True)
        shared = np.bincount(places, np.repeat([rarities[stem] for stem in known], list(map(len, lists))))
        closeness = shared / np.sqrt(self._sizes[numbers].astype(float) + 40)
        near = np.flatnonzero(closeness >= least)
        return list(numbers[near[np.argsort(-closeness[near], kind="stable")[:count]]].tolist())

    def claim(self, number: int) -> Claim:
        file = int(np.searchsorted(self._starts, number, side="right")) - 1
        query = f"SELECT {', '.join(Claim._fields)} FROM claims WHERE id = ?"
        return Claim(*self._databases[file].execute(query, (number - int(self._starts[file]),)).fetchone())
