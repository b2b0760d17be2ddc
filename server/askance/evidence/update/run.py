"""Fetch each source, and swap it in only if all of it arrived in the expected shape."""

import http.client
import lzma
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from urllib.error import HTTPError

import ijson

from askance.errors import AskanceError
from askance.evidence import store
from askance.evidence.fact_checks import feed
from askance.evidence.fact_checks.index import write_index
from askance.evidence.ratings.lookup import write_ratings
from askance.evidence.update.fetch import Progress, fetched
from askance.evidence.update.sources import FACT_CHECKERS, FEED, RATING_LISTS, RatingList, Source
from askance.model.stem_table import stem_table
from askance.sanitise import plain

_FAULTS = (OSError, ValueError, EOFError, RecursionError, lzma.LZMAError, sqlite3.Error, ijson.JSONError)
_RESHAPED = (LookupError, TypeError, AttributeError)
_SHRUNK = 0.5  # lists grow, so one with under this share of its old rows has lost some on the way


@dataclass(frozen=True)
class Job:
    kind: store.Kind
    name: str
    label: str
    write: Callable[[sqlite3.Connection, Progress], int]


def _place(source: Source, origin: str | None) -> str | Path:
    if origin is None:
        return source.url
    return f"{origin.rstrip('/')}/{source.path}" if re.match("https?://", origin) else Path(origin, source.path)


def _write_list(source: RatingList, origin: str | None, database: sqlite3.Connection, progress: Progress) -> int:
    with fetched(_place(source, origin), progress) as file:
        return write_ratings(database, source.read(file), source.label, source.link)


def _write_feed(place: str | Path, origin: str | None, database: sqlite3.Connection, progress: Progress) -> int:
    with fetched(_place(FACT_CHECKERS, origin), progress) as file:
        allowed = feed.read_allow_list(file)
    with fetched(place, progress) as file:
        return write_index(database, feed.distinct(feed.read_feed(file, allowed)), stem_table())


def _write_table(path: Path, database: sqlite3.Connection, progress: Progress) -> int:
    with fetched(path, progress) as file:
        return write_index(database, feed.distinct(feed.read_table(file)), stem_table())


def _folder_jobs(folder: Path) -> Iterator[Job]:
    """Each file is kept under its own name, so none replaces the live feed."""
    for path in sorted(folder.glob("factchecks/*")):
        name = path.name.lower().removesuffix(".xz")
        if name.endswith(".feed.json"):
            yield Job("claims", name, path.name, partial(_write_feed, path, str(folder)))
        elif name.endswith(".jsonl") and not name.endswith("-queries.jsonl"):
            yield Job("claims", name, path.name, partial(_write_table, path))


def jobs(origin: str | None) -> list[Job]:
    """`origin` is a folder or a mirror's address. A folder need not hold every source."""
    listed = [(one, Job("ratings", one.name, one.label, partial(_write_list, one, origin))) for one in RATING_LISTS]
    feed = _place(FEED, origin)
    if isinstance(feed, str):
        return [*(job for _, job in listed), Job("claims", FEED.name, FEED.label, partial(_write_feed, feed, origin))]
    folder = Path(origin or "")
    found = [*(job for one, job in listed if (folder / one.path).exists()), *_folder_jobs(folder)]
    if not found:
        raise AskanceError("file", f"{folder} has nothing to read. It needs a ratings or a factchecks folder inside.")
    return found


def _cause(error: Exception) -> str:
    if isinstance(error, HTTPError):
        error.close()
    if isinstance(error, _RESHAPED):
        return f"its shape has changed ({type(error).__name__}: {error})"
    if isinstance(error, ijson.JSONError | http.client.IncompleteRead):
        return "it is cut short, or is not JSON"
    return str(getattr(error, "reason", None) or error)


def run_job(job: Job, progress: Progress) -> int:
    """Return how many rows are now kept. On any fault, what was there before stays."""
    path = store.path_of(job.kind, job.name)
    with ExitStack() as stack:
        before = old.rows if (old := store.open_download(path, stack)) else 0
    try:
        with store.writing(job.kind, job.name) as database:
            rows = job.write(database, progress)
            if not rows:
                raise ValueError("it holds nothing that Askance can use")
            if rows < _SHRUNK * before:
                raise ValueError(f"it has {rows:,} rows where there were {before:,}. If that is right, delete {path}")
            database.execute("INSERT INTO about VALUES (?, ?)", (date.today().isoformat(), rows))
    except (*_FAULTS, *_RESHAPED, http.client.HTTPException) as error:
        kept = " The old data is kept." if before else ""
        raise AskanceError(
            "update", f"{job.label} was not updated: {plain(_cause(error), 400).rstrip('.')}.{kept}"
        ) from error
    return rows
