"""The catalogue of long-lived falsehoods that ships with Askance, indexed like a download so that one search serves."""

import sqlite3
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from typing import NamedTuple

from askance import language
from askance.evidence.fact_checks.index import Claim, write_index
from askance.evidence.store import Download
from askance.model.stem_table import StemTable


class Myth(NamedTuple):
    """One entry of the catalogue, whose header describes each field."""

    id: str
    topic: str
    claim: str
    wordings: list[str]
    denials: list[str]
    known: str
    checker: str
    url: str


@cache
def shipped_myths() -> list[Myth]:
    """Return the catalogue's entries, in order. They are read once."""
    with language.MYTHS_FILE.open("rb") as file:
        return [Myth(**entry) for entry in tomllib.load(file)["myth"]]


class MythIndex:
    """An index in memory, in which each wording of each of `myths` is a claim of its own."""

    def __init__(self, myths: Sequence[Myth], table: StemTable) -> None:
        self.myth_of_wording = {wording: myth for myth in myths for wording in (myth.claim, *myth.wordings)}
        with closing(sqlite3.connect(":memory:")) as database:
            write_index(database, (Claim(wording, "", "", "", "", "") for wording in self.myth_of_wording), table)
            self._content = database.serialize()

    @contextmanager
    def opened(self) -> Iterator[Download]:
        """Yield a copy of the index, since threads cannot share a connection."""
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(self._content)
            yield Download(database, fetched="", rows=len(self.myth_of_wording))
