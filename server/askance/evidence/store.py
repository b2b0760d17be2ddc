"""What `askance update` keeps: one SQLite file for each source, which is only ever replaced whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from askance import paths
from askance.storage.atomic import draft_of

FORMAT = 1
Kind = Literal["ratings", "claims"]


@dataclass(frozen=True)
class Download:
    database: sqlite3.Connection
    fetched: str
    """The day, in ISO form."""
    rows: int


def path_of(kind: Kind, name: str) -> Path:
    return paths.home() / "evidence" / f"{kind}-{name}.sqlite"


def paths_of(kind: Kind) -> list[Path]:
    return sorted(path_of(kind, "").parent.glob(path_of(kind, "*").name))


@contextmanager
def writing(kind: Kind, name: str) -> Iterator[sqlite3.Connection]:
    """Yield an empty database, which takes the old one's place if the block ends well."""
    with draft_of(path_of(kind, name)) as draft, closing(sqlite3.connect(draft)) as database:
        database.executescript(
            f"PRAGMA journal_mode = OFF; PRAGMA user_version = {FORMAT}; CREATE TABLE about (fetched, rows)"
        )
        yield database
        database.commit()


def open_download(path: Path, stack: ExitStack) -> Download | None:
    """Return None for a file that is damaged or from a later version. It stays open until `stack` closes."""
    try:
        database = stack.enter_context(closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)))
        if database.execute("PRAGMA user_version").fetchone() != (FORMAT,):
            return None
        about = database.execute("SELECT fetched, rows FROM about").fetchone()
    except sqlite3.Error:
        return None
    return Download(database, *about) if about else None


def is_sound(path: Path, stack: ExitStack) -> bool:
    try:
        download = open_download(path, stack)
        return download is not None and download.database.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.Error:
        return False


@contextmanager
def opened(kind: Kind) -> Iterator[list[Download]]:
    """Files are opened for each look-up, so an update shows at once, and Windows lets it replace them."""
    with ExitStack() as stack:
        yield [download for path in paths_of(kind) if (download := open_download(path, stack))]
