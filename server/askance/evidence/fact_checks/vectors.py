"""The encoder's vector for each claim, in one SQLite file for all sources.

A vector is kept under a hash of its claim's wording. So it outlives the download that brought the claim, and an update
embeds only what is new. The vectors lie in blocks, which a look-up reads one at a time: the server holds none of them.
"""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from askance import paths
from askance.arrays import Floats, Ints
from askance.evidence import store
from askance.evidence.fact_checks.stemmed_text import letters_and_digits
from askance.neural.encoder import DIMENSIONS

FORMAT = 1
"""A change of encoder needs a new one."""
BLOCK_SIZE = 512
_KEY = np.dtype("<i8")
_SCALE = 400  # the encoder's components seldom pass 0.3, so this fills a signed byte
_BYTE_LIMIT = 127
_SECONDS_TO_WAIT_FOR_LOCK = 30


class DamagedVectorsError(Exception):
    """The file of vectors is damaged, or in a later format. It holds nothing that an update cannot make again."""


def vectors_path() -> Path:
    """Return where the vectors are kept, whether or not there are any."""
    return paths.home() / "evidence" / "vectors.sqlite"


def key_of(claim: str) -> int:
    """Return the key of a claim's vector. Copies that differ only in case or punctuation share one."""
    digest = hashlib.blake2b(letters_and_digits(claim).encode(), digest_size=_KEY.itemsize).digest()
    return int.from_bytes(digest, "little", signed=True)


def quantise(vectors: Floats) -> Ints:
    """Return unit vectors as signed bytes."""
    return np.asarray(np.clip(np.rint(vectors * _SCALE), -_BYTE_LIMIT, _BYTE_LIMIT), np.int8)


def dequantise(stored: Ints) -> Floats:
    """Return the vectors that `quantise` was given, to within its rounding."""
    return np.multiply(stored, 1 / _SCALE, dtype=np.float32)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, TypeError, ValueError) as error:
        raise DamagedVectorsError(f"{vectors_path()} cannot be used") from error


class VectorStore:
    """An open file of vectors. What reads it raises `DamagedVectorsError` if it cannot."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        with _reading():
            if store.format_of(database) == 0:
                database.executescript(
                    "BEGIN IMMEDIATE;"
                    "CREATE TABLE IF NOT EXISTS blocks (keys, vectors);"
                    "CREATE TABLE IF NOT EXISTS sources (fingerprint PRIMARY KEY, keys, is_embedded);"
                    f"PRAGMA user_version = {FORMAT}; COMMIT"
                )
            if store.format_of(database) != FORMAT:
                raise ValueError("the file is in a later format")

    def blocks(self) -> Iterator[tuple[Ints, Ints]]:
        """Yield each block's keys, and its quantised vectors."""
        with _reading():
            for keys, vectors in self._database.execute("SELECT keys, vectors FROM blocks"):
                block_keys = np.frombuffer(keys, _KEY)
                yield block_keys, np.frombuffer(vectors, np.int8).reshape(len(block_keys), DIMENSIONS)

    def keys_by_fingerprint(self) -> dict[bytes, Ints]:
        """Return the keys of each source's claims, in order, under the source's fingerprint."""
        with _reading():
            rows = self._database.execute("SELECT fingerprint, keys FROM sources")
            return {fingerprint: np.frombuffer(keys, _KEY) for fingerprint, keys in rows}

    def embedded_fingerprints(self) -> set[bytes]:
        """Return the fingerprints of the sources of which every claim has its vector."""
        with _reading():
            return {row[0] for row in self._database.execute("SELECT fingerprint FROM sources WHERE is_embedded")}

    def set_sources(self, keys_by_fingerprint: Mapping[bytes, Ints]) -> set[int]:
        """Record what the sources hold, drop every other vector, and return the keys that have none yet."""
        missing = {key for keys in keys_by_fingerprint.values() for key in keys.tolist()}
        kept_keys, kept_vectors, has_dropped = [], [], False
        for keys, vectors in self.blocks():
            is_wanted = np.array([key in missing for key in keys.tolist()], dtype=bool)
            missing.difference_update(keys.tolist())
            kept_keys.append(keys[is_wanted])
            kept_vectors.append(vectors[is_wanted])
            has_dropped |= not is_wanted.all()
        with self._database:
            self._database.execute("DELETE FROM sources")
            for fingerprint, keys in keys_by_fingerprint.items():
                row = fingerprint, keys.astype(_KEY).tobytes(), missing.isdisjoint(keys.tolist())
                self._database.execute("INSERT INTO sources VALUES (?, ?, ?)", row)
            if has_dropped:
                self._database.execute("DELETE FROM blocks")
                self._insert(np.concatenate(kept_keys), np.concatenate(kept_vectors))
        return missing

    def add(self, keys: Ints, vectors: Floats) -> None:
        """Store unit vectors under their keys, all or none. Look-ups see them at once."""
        with self._database:
            self._insert(keys, quantise(vectors))

    def mark_embedded(self) -> None:
        """Record that every source's claims have their vectors."""
        with self._database:
            self._database.execute("UPDATE sources SET is_embedded = TRUE")

    def _insert(self, keys: Ints, quantised: Ints) -> None:
        for start in range(0, len(keys), BLOCK_SIZE):
            block = slice(start, start + BLOCK_SIZE)
            row = keys[block].astype(_KEY).tobytes(), quantised[block].tobytes()
            self._database.execute("INSERT INTO blocks VALUES (?, ?)", row)


@contextmanager
def opened_vectors() -> Iterator[VectorStore]:
    """Yield the reader's file of vectors, which is made if need be. Raises `DamagedVectorsError` if it is unusable."""
    with _reading():
        database = sqlite3.connect(vectors_path(), timeout=_SECONDS_TO_WAIT_FOR_LOCK)
    with closing(database):
        yield VectorStore(database)
