"""Look an article up in what `askance update` has fetched. Nothing here touches the network."""

import sqlite3
from collections.abc import Sequence
from datetime import date, timedelta

from askance.evidence import store
from askance.evidence.fact_checks.lookup import related_fact_checks
from askance.evidence.ratings.lookup import rate_site
from askance.reply import Evidence

OLD_AFTER = timedelta(days=30)


def _oldest(found: Sequence[store.Download]) -> str | None:
    return min((download.fetched for download in found), default=None)


def _newest(found: Sequence[store.Download]) -> str | None:
    return max((download.fetched for download in found), default=None)


def look_up(title: str = "", text: str = "", url: str = "", canonical_url: str = "") -> Evidence:
    with store.opened("ratings") as lists, store.opened("claims") as indexes:
        try:
            ratings, site = rate_site(url, lists) if url and lists else ([], None)
            fact_checks = related_fact_checks(title, text, indexes) if indexes else []
        except sqlite3.Error:  # damage on disk costs no verdict: the data counts as missing, and an update mends it
            ratings, site, fact_checks, lists, indexes = [], None, [], [], []
    # A table that was read once from a folder is never fetched again, and does not make the feed old.
    days = _oldest(lists), _newest(indexes)
    due = not all(day and day >= (date.today() - OLD_AFTER).isoformat() for day in days)
    return {
        "publisher": ratings,
        "site": site,
        "fact_checks": fact_checks,
        "data": {"ratings": days[0], "fact_checks": days[1], "due": due, "damaged": []},
    }
