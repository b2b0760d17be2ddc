"""Keep one rating list in an SQLite file, and find its entries there.

The file holds the list's own values. They are put into words at each look-up, so a change of wording or of language
needs no new download.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from askance.evidence.ratings import format_1
from askance.evidence.ratings.lists import RATING_LISTS, wikipedia
from askance.evidence.ratings.lists.base import FoundEntry, ListEntry, RatingList
from askance.evidence.store import DamagedDownloadError, Download, format_of
from askance.reply import Rating

_SCHEMA = """
CREATE TABLE list (name);
CREATE TABLE entries (address PRIMARY KEY, list_values, date, url, is_well_known) WITHOUT ROWID;
CREATE INDEX well_known ON entries (address) WHERE is_well_known;
"""
_WELL_KNOWN_QUERY = "SELECT address FROM entries WHERE is_well_known"

_LISTED_UNDER = {
    true_address: listed
    for (listed, _), true_addresses in wikipedia.TRUE_ADDRESSES.items()
    for true_address in true_addresses
}
"""For a publication whose entry is filed under another address, that address."""


@contextmanager
def _reading(download: Download) -> Iterator[None]:
    """SQLite notices damage to a file's structure. Damage within a value shows as a value of the wrong shape."""
    try:
        yield
    except (sqlite3.Error, msgspec.ValidationError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedDownloadError(download) from error


def write_list(database: sqlite3.Connection, rating_list: RatingList, entries: Iterable[ListEntry]) -> int:
    """Fill an empty database, and return how many entries it holds. Of two with one address, the first is kept."""
    database.executescript(_SCHEMA)
    database.execute("INSERT INTO list VALUES (?)", (rating_list.name,))
    rows = (
        (entry.address, json.dumps(entry.values), entry.date, entry.url, entry.is_well_known)
        for entry in entries
        if entry.address
    )
    return database.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)", rows).rowcount


def _find_entries(database: sqlite3.Connection, addresses: Sequence[str]) -> Iterator[FoundEntry]:
    if format_of(database) == 1:
        yield from format_1.find_entries(database, addresses)
        return
    (name,) = database.execute("SELECT name FROM list").fetchone()
    rating_list = RATING_LISTS[name]
    query = "SELECT address, list_values, date, url FROM json_each(?) JOIN entries ON address = value"
    for address, stored_values, date, url in database.execute(query, (json.dumps(addresses),)):
        values = json.loads(stored_values)
        addresses_rated = rating_list.true_addresses(address, values)
        description = rating_list.describe(values)
        yield FoundEntry(rating_list.author, addresses_rated, description, date, url or rating_list.home_page)


def find_rating(download: Download, names: Sequence[str]) -> Rating | None:
    """Return a list's rating for the first of `names` that it rates, or None. Raises DamagedDownloadError."""
    listed_elsewhere = [_LISTED_UNDER[name] for name in names if name in _LISTED_UNDER]
    with _reading(download):
        entries = list(_find_entries(download.database, [*listed_elsewhere, *names]))
    by_address = {address: entry for entry in entries for address in entry.addresses}
    rated = next((name for name in names if name in by_address), None)
    if rated is None:
        return None
    entry = by_address[rated]
    rating = {
        "author": entry.author,
        "rated": rated,
        "rating": entry.description.text,
        "tone": entry.description.tone,
        "date": entry.date or download.fetched,
        "fetched": download.fetched,
        "url": entry.url,
    }
    with _reading(download):
        return msgspec.convert(rating, Rating)


def well_known_addresses(download: Download) -> list[str]:
    """Return the addresses that a list rates well and that are widely read. Raises DamagedDownloadError."""
    with _reading(download):
        query = format_1.WELL_KNOWN_QUERY if format_of(download.database) == 1 else _WELL_KNOWN_QUERY
        return [str(address) for (address,) in download.database.execute(query)]
