"""Keep a rating list on disk, and find what each list says of a page's publisher."""

import json
import sqlite3
from collections.abc import Iterable, Sequence

from askance.evidence.ratings.address import names_for, site_of, split_address
from askance.evidence.ratings.lists import Row
from askance.evidence.ratings.look_alike import imitated
from askance.evidence.store import Download
from askance.messages import say
from askance.reply import Rating, Site


def write_ratings(database: sqlite3.Connection, rows: Iterable[Row], author: str, url: str) -> int:
    """Return how many there were. `url` is the link for rows that have none of their own."""
    database.executescript(
        f"CREATE TABLE ratings (author, {', '.join(Row._fields)}, PRIMARY KEY (rated)) WITHOUT ROWID;"
        "CREATE INDEX well_known ON ratings (rated) WHERE known"
    )
    kept = ((author, *row._replace(url=row.url or url)) for row in rows if row.rated)
    return database.executemany("INSERT OR IGNORE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", kept).rowcount


def _rating(download: Download, names: list[str]) -> Rating | None:
    query = "SELECT author, rated, rating, tone, date, url FROM json_each(?) JOIN ratings ON rated = value ORDER BY key"
    if not (row := download.database.execute(query, (json.dumps(names),)).fetchone()):
        return None
    author, rated, rating, tone, date, url = row
    return {
        "author": author,
        "rated": rated,
        "rating": rating,
        "tone": tone,
        "date": date or download.fetched,
        "fetched": download.fetched,
        "url": url,
    }


def rate_site(url: str, lists: Sequence[Download]) -> tuple[list[Rating], Site | None]:
    """There is no site for a file, a number or a local name."""
    host, path = split_address(url)
    if not site_of(host):
        return [], None
    names = names_for(host, path)
    ratings = [rating for download in reversed(lists) if (rating := _rating(download, names))]
    tones = {rating["tone"] for rating in ratings}
    disagree = "high" in tones and bool(tones & {"low", "satire"})
    copied = None
    if "high" not in tones and tones != {"middling"}:
        known = (name for one in lists for (name,) in one.database.execute("SELECT rated FROM ratings WHERE known"))
        copied = imitated(host, known)
    sentences = [say("siteDisagree")] if disagree else [] if ratings else [say("siteNotRated", host)]
    sentences += [say("siteLooksLike", host, copied)] if copied else []
    return ratings, {"host": host, "text": " ".join(sentences), "lists_disagree": disagree, "looks_like": copied}
