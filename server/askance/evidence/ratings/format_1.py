"""Read a rating list in format 1, which stores each rating as a finished English sentence.

That format cut Wikipedia's entries at their first bracket, and so lost their scope. The reader's next update replaces
it. Until then, the entries that are known to have a scope are shown as such.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence

from askance.evidence.ratings.lists import wikipedia
from askance.evidence.ratings.lists.base import Description, FoundEntry
from askance.messages import say

WELL_KNOWN_QUERY = "SELECT rated FROM ratings WHERE known"

_WIKIPEDIA = "Wikipedia's editors"
_WIKIPEDIA_STATUSES = {
    "generally reliable": "gr",
    "no consensus": "nc",
    "generally unreliable": "gu",
    "deprecated as a source": "d",
    "blacklisted": "b",
}
_RATED_IN_PART_BY_WIKIPEDIA = frozenset(
    "allmovie.com almanar.com.lb atlasobscura.com businessinsider.com cnet.com forbes.com foxnews.com freebeacon.com "
    "lenta.ru mashable.com metro.co.uk newsnationnow.com newsweek.com rollingstone.com si.com sixthtone.com "
    "zdnet.com".split()
)
_STORED_WITHOUT_THEIR_QUERY = frozenset({"c-span.org/series", "marketwatch.com/entertainment"})
"""Entries whose address had a query. Without it, they would rate other pages."""


def _from_wikipedia(address: str, sentence: str) -> tuple[tuple[str, ...], Description]:
    name, _, status = sentence.rpartition(": ")
    values = {"source_name": name, "status": _WIKIPEDIA_STATUSES[status]}
    description = wikipedia.LIST.describe(values)
    if address in _RATED_IN_PART_BY_WIKIPEDIA:
        description = Description(say("wikipediaScopeLost", name, say(f"wikipedia_{values['status']}")), "middling")
    return wikipedia.LIST.true_addresses(address, values), description


def find_entries(database: sqlite3.Connection, addresses: Sequence[str]) -> Iterator[FoundEntry]:
    """Yield the entries that are stored under any of these addresses."""
    query = "SELECT author, rated, rating, tone, date, url FROM json_each(?) JOIN ratings ON rated = value"
    for author, address, sentence, tone, date, url in database.execute(query, (json.dumps(addresses),)):
        if author == _WIKIPEDIA:
            yield FoundEntry(wikipedia.LIST.author, *_from_wikipedia(address, sentence), date, url)
        elif address not in _STORED_WITHOUT_THEIR_QUERY:
            yield FoundEntry(author, (address,), Description(sentence, tone), date, url)
