"""An inverted index of fact-checked claims, in SQLite: for each stem, the numbers of the claims that hold it."""

import json
import sqlite3
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from askance.arrays import Floats, Ints
from askance.evidence.store import DamagedDownloadError, Download
from askance.language import stems
from askance.model.stem_table import StemTable

_CLAIM_NUMBER = np.dtype("<i4")
_TOTAL_IDF = np.dtype("<f2")
_MAX_CLAIMS_PER_STEM = 2500  # a stem in more claims than this is no help in finding one, and costs the most
_LENGTH_SMOOTHING = 40  # added to a claim's total IDF, so that very short claims do not always come first


class Claim(NamedTuple):
    """One fact-check. Every field is one line of plain text, and any but `claim` may be empty."""

    claim: str
    title: str
    """The fact-check's own headline, which often words the claim as those who spread it would."""
    checker: str
    rating: str
    date: str
    url: str


def write_index(database: sqlite3.Connection, claims: Iterable[Claim], table: StemTable) -> int:
    """Store `claims` and their index in an empty `database`, and return how many there were."""
    database.executescript(
        f"CREATE TABLE claims (id INTEGER PRIMARY KEY, {', '.join(Claim._fields)});"
        "CREATE TABLE stems (stem PRIMARY KEY, claims) WITHOUT ROWID;"
        "CREATE TABLE sizes (sizes)"  # one row, with the total IDF of each claim's stems
    )
    postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
    total_idfs = []
    for number, claim in enumerate(claims):
        database.execute("INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?, ?)", (number, *claim))
        claim_stems = list(set(stems.stems(f"{claim.claim} {claim.title}")))
        for stem in claim_stems:
            postings[stem].append(number)
        total_idfs.append(table.idf[table.look_up(claim_stems)].sum())

    rows = ((stem, np.array(postings[stem], _CLAIM_NUMBER).tobytes()) for stem in sorted(postings))
    database.executemany("INSERT INTO stems VALUES (?, ?)", rows)
    database.execute("INSERT INTO sizes VALUES (?)", (np.array(total_idfs, _TOTAL_IDF).tobytes(),))
    return len(total_idfs)


class Index:
    """Several files of claims searched as one, with their claims numbered consecutively.

    Only the postings of `query_stems` are loaded. Whatever reads a file raises `DamagedDownloadError` if it cannot.
    """

    def __init__(self, downloads: Sequence[Download], query_stems: Collection[str]) -> None:
        self._downloads = downloads
        self._first_numbers: list[int] = []
        total_idfs: list[Floats] = [np.empty(0, _TOTAL_IDF)]
        postings_by_file: defaultdict[str, list[Ints]] = defaultdict(list)
        first_number = 0
        for download in downloads:
            self._first_numbers.append(first_number)
            with _reading(download):
                total_idfs.append(_read_total_idfs(download))
                for stem, numbers in _read_postings(download, query_stems).items():
                    postings_by_file[stem].append(numbers + first_number)
                first_number += download.rows

        self._total_idfs = np.concatenate(total_idfs)
        self._postings = {
            stem: np.concatenate(parts)
            for stem, parts in postings_by_file.items()
            if sum(map(len, parts)) <= _MAX_CLAIMS_PER_STEM
        }

    def nearest(self, idf_by_stem: Mapping[str, float], count: int, min_score: float) -> list[int]:
        """Return the numbers of up to `count` claims that score at least `min_score` against a sentence, best first.

        A claim's score is the IDF of the stems that it shares with the sentence, over the root of its own total IDF.
        """
        indexed_stems = sorted(idf_by_stem.keys() & self._postings.keys())
        if not indexed_stems:
            return []
        postings = [self._postings[stem] for stem in indexed_stems]
        idf_of_posting = np.repeat([idf_by_stem[stem] for stem in indexed_stems], list(map(len, postings)))
        numbers, claim_of_posting = np.unique(np.concatenate(postings), return_inverse=True)
        shared_idf = np.bincount(claim_of_posting, weights=idf_of_posting)
        scores = shared_idf / np.sqrt(self._total_idfs[numbers].astype(float) + _LENGTH_SMOOTHING)

        close_enough = np.flatnonzero(scores >= min_score)
        best_first = close_enough[np.argsort(-scores[close_enough], kind="stable")]
        return list(numbers[best_first[:count]].tolist())

    def claim(self, number: int) -> Claim:
        """Return the claim with a number that `nearest` gave."""
        file = bisect_right(self._first_numbers, number) - 1
        download, number_in_file = self._downloads[file], number - self._first_numbers[file]
        query = f"SELECT {', '.join(Claim._fields)} FROM claims WHERE id = ?"
        with _reading(download):
            claim = Claim(*download.database.execute(query, (number_in_file,)).fetchone())
            if not all(isinstance(field, str) for field in claim):
                raise TypeError("a claim holds something other than text")
        return claim


@contextmanager
def _reading(download: Download) -> Iterator[None]:
    """Blame `download` for errors in the block. SQLite has no checksums, so damage can also look like odd values."""
    try:
        yield
    except (sqlite3.Error, TypeError, ValueError) as error:
        raise DamagedDownloadError(download) from error


def _read_total_idfs(download: Download) -> Floats:
    (stored,) = download.database.execute("SELECT sizes FROM sizes").fetchone()
    total_idfs = np.frombuffer(stored, _TOTAL_IDF)
    if len(total_idfs) != download.rows or not np.isfinite(total_idfs).all():
        raise ValueError("the claims' total IDFs are not one number for each claim")
    return total_idfs


def _read_postings(download: Download, query_stems: Collection[str]) -> dict[str, Ints]:
    query = "SELECT stem, claims FROM stems JOIN json_each(?) ON stem = value"
    rows = download.database.execute(query, (json.dumps(list(query_stems)),)).fetchall()
    every_number = np.frombuffer(b"".join(stored for _, stored in rows), _CLAIM_NUMBER)
    if every_number.size and not 0 <= every_number.min() <= every_number.max() < download.rows:
        raise ValueError("the index names a claim that the file does not hold")
    return {stem: np.frombuffer(stored, _CLAIM_NUMBER) for stem, stored in rows}
