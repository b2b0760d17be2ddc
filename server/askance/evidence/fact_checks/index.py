"""An inverted index of fact-checked claims, in SQLite: for each stem, the numbers of the claims that hold it."""

import hashlib
import json
import sqlite3
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from askance.arrays import Floats, Ints, highest, sums
from askance.evidence.store import DamagedDownloadError, Download
from askance.language import stems
from askance.model.stem_table import StemTable

_CLAIM_NUMBER = np.dtype("<i4")
_TOTAL_IDF = np.dtype("<f2")
_MAX_CLAIMS_PER_STEM = 2500  # a stem in more claims than this is no help in finding one, and costs the most
_LENGTH_SMOOTHING = 40  # added to a claim's total IDF, so that very short claims do not always come first
_SHORTLIST = 1000  # claims that are compared passage by passage
_WEIGHT_OF_WHOLE_ARTICLE = 0.5
_MIN_SCORE = 0.15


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

    def nearest(self, stem_numbers: Mapping[str, int], passage_idfs: Floats, count: int) -> list[int]:
        """Return the numbers of up to `count` claims that an article covers best, best first.

        `passage_idfs` has a row for each passage, with the IDF of each stem that it holds, in the column that
        `stem_numbers` gives. A claim is scored by its share that one passage holds, and that the whole article does.
        """
        indexed_stems = [stem for stem in stem_numbers if stem in self._postings]
        if not indexed_stems:
            return []
        passage_idfs = passage_idfs[:, [stem_numbers[stem] for stem in indexed_stems]]
        postings = [self._postings[stem] for stem in indexed_stems]
        claim_of_posting = np.concatenate(postings)
        stem_of_posting = np.repeat(np.arange(len(postings)), list(map(len, postings)))
        smoothed_totals = self._total_idfs.astype(np.float32) + _LENGTH_SMOOTHING
        shared_idfs = sums(claim_of_posting, passage_idfs.max(axis=0)[stem_of_posting], len(smoothed_totals))
        in_article = shared_idfs / smoothed_totals

        shortlist = highest(in_article, _SHORTLIST)
        row_of_claim = np.full(len(in_article), len(shortlist))  # the last row takes those that are not shortlisted
        row_of_claim[shortlist] = np.arange(len(shortlist))
        holds_stem = np.zeros((len(shortlist) + 1, len(postings)), np.float32)
        holds_stem[row_of_claim[claim_of_posting], stem_of_posting] = 1
        in_passage = (holds_stem[:-1] @ passage_idfs.T).max(axis=1) / smoothed_totals[shortlist]

        scores = in_passage + _WEIGHT_OF_WHOLE_ARTICLE * in_article[shortlist]
        return [int(shortlist[row]) for row in highest(scores, count) if scores[row] >= _MIN_SCORE]

    def numbers_of(self, keys: Ints, keys_by_fingerprint: Mapping[bytes, Ints]) -> list[int]:
        """Return the numbers of the claims that have one of `keys`.

        `keys_by_fingerprint` has the keys of each file's claims, in order. A file that it lacks is passed over.
        """
        numbers = []
        for download, first_number in zip(self._downloads, self._first_numbers, strict=True):
            keys_in_file = keys_by_fingerprint.get(fingerprint_of(download), np.empty(0, np.int64))
            numbers += (first_number + np.flatnonzero(np.isin(keys_in_file[: download.rows], keys))).tolist()
        return numbers

    def claim(self, number: int) -> Claim:
        """Return the claim with a number that `nearest` or `numbers_of` gave."""
        file = bisect_right(self._first_numbers, number) - 1
        download, number_in_file = self._downloads[file], number - self._first_numbers[file]
        query = f"SELECT {', '.join(Claim._fields)} FROM claims WHERE id = ?"
        with _reading(download):
            claim = Claim(*download.database.execute(query, (number_in_file,)).fetchone())
            if not all(isinstance(field, str) for field in claim):
                raise TypeError("a claim holds something other than text")
        return claim


def fingerprint_of(download: Download) -> bytes:
    """Return a hash that changes when a file's claims do. Raises `DamagedDownloadError` if it cannot be read."""
    with _reading(download):
        return hashlib.sha256(_read_total_idfs(download).tobytes()).digest()


def wordings_in(download: Download) -> list[str]:
    """Return the wording of each claim in a file, in order. Raises `DamagedDownloadError` if it cannot be read."""
    with _reading(download):
        return [str(claim) for (claim,) in download.database.execute("SELECT claim FROM claims ORDER BY id")]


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
