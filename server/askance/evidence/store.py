"""The files that `askance update` keeps: one SQLite database for each source, which is only ever replaced whole."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from askance import paths
from askance.storage.atomic import draft_of

Kind = Literal["ratings", "claims"]

FORMATS: dict[Kind, int] = {"ratings": 2, "claims": 1}
"""The version in which each kind is written. Every earlier version is still read."""


@dataclass(frozen=True)
class Download:
    """One source's database, open for reading."""

    database: sqlite3.Connection
    fetched: str
    """The day of the download, in ISO form."""
    rows: int
    """How many ratings or claims it holds."""


class DamagedDownloadError(Exception):
    """A query met damage in a stored file. `download` says which, so that the caller can go on with the others."""

    def __init__(self, download: Download) -> None:
        super().__init__("A downloaded file is damaged.")
        self.download = download


def path_of(kind: Kind, name: str) -> Path:
    """Return where the source of this kind and name is kept, whether or not it has been downloaded."""
    return paths.home() / "evidence" / f"{kind}-{name}.sqlite"


def paths_of(kind: Kind) -> list[Path]:
    """Return the files of one kind, in order of name. An empty file holds no download, and is left out."""
    pattern = path_of(kind, "*")
    found = []
    for path in sorted(pattern.parent.glob(pattern.name)):
        with suppress(OSError):  # deleted since it was listed
            if path.stat().st_size > 0:
                found.append(path)
    return found


def format_of(database: sqlite3.Connection) -> int:
    """Return the version of the format in which a database was written."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return int(version)


@contextmanager
def writing(kind: Kind, name: str) -> Iterator[sqlite3.Connection]:
    """Yield an empty database, which takes the old one's place if the block ends without an error.

    The block must fill it, and then call `record_download`.
    """
    with draft_of(path_of(kind, name)) as draft, closing(sqlite3.connect(draft)) as database:
        # A draft that fails is thrown away, so it needs no journal.
        database.executescript(
            f"PRAGMA journal_mode = OFF; PRAGMA user_version = {FORMATS[kind]}; CREATE TABLE about (fetched, rows)"
        )
        yield database
        database.commit()


def record_download(database: sqlite3.Connection, rows: int) -> None:
    """Note in a new database that it was fetched today, and how many rows it has."""
    database.execute("INSERT INTO about VALUES (?, ?)", (date.today().isoformat(), rows))


def _read_only_uri(path: Path) -> str:
    # Slashes are escaped too. SQLite would take the start of //server/share for a host name, and refuse it.
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro&immutable=1"


def open_download(kind: Kind, path: Path, stack: ExitStack) -> Download | None:
    """Open a file until `stack` closes. Return None if it is missing, damaged, or in a later format.

    Only the start of the file is read, so a later query may still meet damage.
    """
    try:
        database = stack.enter_context(closing(sqlite3.connect(_read_only_uri(path), uri=True)))
        if not 1 <= format_of(database) <= FORMATS[kind]:
            return None
        fetched, rows = database.execute("SELECT fetched, rows FROM about").fetchone()
        return Download(database, date.fromisoformat(fetched).isoformat(), int(rows))
    except (sqlite3.Error, TypeError, ValueError):
        return None


def open_all(kind: Kind, stack: ExitStack) -> tuple[dict[Path, Download], list[Path]]:
    """Open every file of one kind until `stack` closes. Return those that opened, and the paths of the rest.

    Each look-up opens the files afresh, so an update shows at once, and Windows lets the update replace them.
    """
    downloads, damaged = {}, []
    for path in paths_of(kind):
        if download := open_download(kind, path, stack):
            downloads[path] = download
        else:
            damaged.append(path)
    return downloads, damaged


@contextmanager
def opened(kind: Kind) -> Iterator[list[Download]]:
    """Yield the files of one kind that can be opened, for a caller that need not report the others."""
    with ExitStack() as stack:
        downloads, _ = open_all(kind, stack)
        yield list(downloads.values())


def is_sound(path: Path, stack: ExitStack) -> bool:
    """Read a whole file, and return whether it is undamaged and in a format that this version knows."""
    kind: Kind = "ratings" if path.name.startswith("ratings-") else "claims"
    download = open_download(kind, path, stack)
    try:
        return download is not None and download.database.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except (sqlite3.Error, ValueError):
        return False
