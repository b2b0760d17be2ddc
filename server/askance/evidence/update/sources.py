"""The sources that an update fetches, and how each becomes a database.

Each is fetched whole, so no request says what anyone reads. The rating lists' addresses are in `ratings/lists/`.
"""

import sqlite3
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from askance.evidence import store
from askance.evidence.fact_checks import feed
from askance.evidence.fact_checks.index import Claim, write_index
from askance.evidence.ratings.database import write_list
from askance.evidence.ratings.lists import RATING_LISTS
from askance.evidence.ratings.lists.base import GITHUB, RatingList
from askance.evidence.update.fetch import Fetcher
from askance.messages import say
from askance.model.stem_table import stem_table

FEED_URL = "https://storage.googleapis.com/datacommons-feeds/claimreview/latest/data.json"
FEED_MIRROR_PATH = "factchecks/datacommons-sample.feed.json"
FACT_CHECKERS_URL = f"{GITHUB}/DracoBlue/atproto-fact-labeler/HEAD/config/claimreview-publishers-allowlist.txt"
FACT_CHECKERS_MIRROR_PATH = "factchecks/factchecker-allowlist.txt"

Location = str | Path
"""A web address, or a file."""


@dataclass(frozen=True)
class Job:
    """The update of one source: a rating list or a collection of fact-checks, which is kept as one file."""

    kind: store.Kind
    name: str
    """Names its stored file."""
    label: str
    """Names it to the reader."""
    write: Callable[[sqlite3.Connection, Fetcher], int]
    """Fetches it into an empty database, and returns the number of rows."""


def _write_list(rating_list: RatingList, location: Location, database: sqlite3.Connection, fetcher: Fetcher) -> int:
    with fetcher.open(location) as file:
        entries = list(rating_list.read(file))
    return write_list(database, rating_list, entries)


def _write_claims(database: sqlite3.Connection, claims: Iterable[Claim]) -> int:
    try:
        return write_index(database, feed.distinct(claims), stem_table())
    finally:
        # If the write fails, the parser must let go of its file while that is still open.
        if isinstance(claims, Generator):
            claims.close()


def _write_feed(location: Location, checkers: Location, database: sqlite3.Connection, fetcher: Fetcher) -> int:
    with fetcher.open(checkers) as file:
        allowed = feed.read_allow_list(file)
    with fetcher.open(location) as file:
        return _write_claims(database, feed.read_feed(file, allowed))


def _write_table(path: Path, database: sqlite3.Connection, fetcher: Fetcher) -> int:
    with fetcher.open(path) as file:
        return _write_claims(database, feed.read_table(file))


def _list_job(rating_list: RatingList, location: Location) -> Job:
    return Job("ratings", rating_list.name, rating_list.author, partial(_write_list, rating_list, location))


def web_jobs(mirror: str | None) -> Iterator[Job]:
    """Yield a job for every source, to fetch it from a mirror's address, or for None from its publisher."""

    def locate(url: str, mirror_path: str) -> str:
        return f"{mirror.rstrip('/')}/{mirror_path}" if mirror else url

    for rating_list in RATING_LISTS.values():
        yield _list_job(rating_list, locate(rating_list.download_url, rating_list.mirror_path))
    checkers = locate(FACT_CHECKERS_URL, FACT_CHECKERS_MIRROR_PATH)
    yield Job("claims", "feed", say("feedLabel"), partial(_write_feed, locate(FEED_URL, FEED_MIRROR_PATH), checkers))


def folder_jobs(folder: Path) -> Iterator[Job]:
    """Yield a job for each source that is in a folder."""
    for rating_list in RATING_LISTS.values():
        if (path := folder / rating_list.mirror_path).exists():
            yield _list_job(rating_list, path)
    # Each file of fact-checks is kept under its own name, so none replaces the downloaded feed.
    for path in sorted(folder.glob("factchecks/*")):
        name = path.name.lower().removesuffix(".xz")
        if name.endswith(".feed.json"):
            yield Job("claims", name, path.name, partial(_write_feed, path, folder / FACT_CHECKERS_MIRROR_PATH))
        elif name.endswith(".jsonl") and not name.endswith("-queries.jsonl"):
            yield Job("claims", name, path.name, partial(_write_table, path))
