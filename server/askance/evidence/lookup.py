"""Look an article up in what `askance update` has fetched. Nothing here touches the network."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import TypeVar

from askance.evidence import store
from askance.evidence.fact_checks.index import DamagedIndexError
from askance.evidence.fact_checks.lookup import related_fact_checks
from askance.evidence.ratings.database import DamagedListError
from askance.evidence.ratings.lookup import rate_publisher
from askance.messages import say
from askance.reply import Data, Evidence

OLD_AFTER = timedelta(days=30)

_Found = TypeVar("_Found")


@dataclass
class _Files:
    """The files of one kind, sorted into the usable and the damaged as a look-up goes on."""

    usable: dict[Path, store.Download]
    damaged: list[Path]

    def search(self, query: Callable[[Sequence[store.Download]], _Found]) -> _Found | None:
        """Return what `query` finds in the usable files, or None if there are none.

        When a file proves to be damaged, it is set aside and the query starts again on the rest.
        """
        while self.usable:
            try:
                return query(list(self.usable.values()))
            except (DamagedListError, DamagedIndexError) as error:
                path = next(path for path, download in self.usable.items() if download is error.download)
                del self.usable[path]
                self.damaged.append(path)
        return None

    def days_fetched(self) -> list[str]:
        """Return the day on which each usable file was downloaded."""
        return [download.fetched for download in self.usable.values()]


def _state_of(lists: _Files, indexes: _Files) -> Data:
    ratings_day = min(lists.days_fetched(), default=None)
    # The newest counts here, since a table that was read once from a folder is never fetched again.
    fact_checks_day = max(indexes.days_fetched(), default=None)
    oldest_allowed = (date.today() - OLD_AFTER).isoformat()
    return {
        "ratings": ratings_day,
        "fact_checks": fact_checks_day,
        "due": any(day is None or day < oldest_allowed for day in (ratings_day, fact_checks_day)),
        "damaged": [
            *(say("ratingsDamaged", path.name) for path in sorted(lists.damaged)),
            *(say("factChecksDamaged", path.name) for path in sorted(indexes.damaged)),
        ],
    }


def look_up(title: str = "", text: str = "", url: str = "", canonical_url: str = "") -> Evidence:
    """Return the ratings of an article's publisher, the fact-checks related to its sentences, and the data's state.

    `url` is where the page was read, and `canonical_url` is where the page says that its original is. Any argument may
    be empty. A damaged file raises nothing: it is named in `data`, and the other files are used.
    """
    with ExitStack() as stack:
        lists = _Files(*store.open_all("ratings", stack))
        indexes = _Files(*store.open_all("claims", stack))
        rated = lists.search(
            lambda usable: rate_publisher(url, canonical_url, usable, has_every_list=not lists.damaged)
        )
        fact_checks = indexes.search(lambda usable: related_fact_checks(title, text, usable))
    ratings, site = rated or ([], None)
    return {"publisher": ratings, "site": site, "fact_checks": fact_checks or [], "data": _state_of(lists, indexes)}
