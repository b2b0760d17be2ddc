"""Look an article up in what `askance update` has fetched. Nothing here touches the network."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

from askance.errors import AskanceError
from askance.evidence import store
from askance.evidence.fact_checks.explorer import explorer_search
from askance.evidence.fact_checks.installed import Installed
from askance.evidence.fact_checks.myths import shipped_myths
from askance.limits import require_strings
from askance.messages import say
from askance.reply import Data, Evidence, Rating, SearchAnswer, Site

OLD_AFTER = timedelta(days=30)

_Found = TypeVar("_Found")


@dataclass
class _Files:
    """The files of one kind, sorted into the usable and the damaged as a look-up goes on."""

    usable: dict[Path, store.Download]
    damaged: list[Path]

    def search(self, query: Callable[[Sequence[store.Download]], _Found]) -> _Found:
        """Return what `query` finds in the usable files, of which there may be none.

        When a file proves to be damaged, it is set aside and the query starts again on the rest.
        """
        while True:
            try:
                return query(list(self.usable.values()))
            except store.DamagedDownloadError as error:
                path = next(path for path, download in self.usable.items() if download is error.download)
                del self.usable[path]
                self.damaged.append(path)

    def days_fetched(self) -> list[str]:
        """Return the day on which each usable file was downloaded."""
        return [download.fetched for download in self.usable.values()]


def _ratings_in(lists: _Files, url: str, canonical_url: str) -> tuple[list[Rating], Site | None]:
    def query(usable: Sequence[store.Download]) -> tuple[list[Rating], Site | None]:
        if not usable or not (url or canonical_url):
            return [], None
        # This is imported only when there is a file to search, so that a command starts sooner.
        from askance.evidence.ratings.lookup import rate_publisher

        return rate_publisher(url, canonical_url, usable, has_every_list=not lists.damaged)

    return lists.search(query)


def _claim_count(indexes: _Files) -> int:
    return len(shipped_myths()) + sum(download.rows for download in indexes.usable.values())


def _state_of(lists: _Files, indexes: _Files, installed: Installed) -> Data:
    meaning = indexes.search(installed.state)
    ratings_day = min(lists.days_fetched(), default=None)
    # The newest counts here, since a table that was read once from a folder is never fetched again.
    fact_checks_day = max(indexes.days_fetched(), default=None)
    oldest_allowed = (date.today() - OLD_AFTER).isoformat()
    return {
        "ratings": ratings_day,
        "fact_checks": fact_checks_day,
        "searched": _claim_count(indexes),
        "meaning": meaning,
        "due": any(day is None or day < oldest_allowed for day in (ratings_day, fact_checks_day)),
        "damaged": [
            *(say("ratingsDamaged", path.name) for path in sorted(lists.damaged)),
            *(say("factChecksDamaged", path.name) for path in sorted(indexes.damaged)),
            *filter(None, [installed.damage]),
        ],
    }


def look_up(title: str = "", text: str = "", url: str = "", canonical_url: str = "") -> Evidence:
    """Return the ratings of an article's publisher, the checked claims that it takes up, and the data's state.

    `url` is where the page was read, and `canonical_url` is where the page says that its original is. Any argument may
    be empty. A damaged file raises nothing: it is named in `data`, and the other files are used.
    """
    with ExitStack() as stack:
        lists = _Files(*store.open_all("ratings", stack))
        indexes = _Files(*store.open_all("claims", stack))
        ratings, site = _ratings_in(lists, url, canonical_url)
        installed = Installed()
        has_text = bool(title.strip() or text.strip())
        fact_checks = indexes.search(partial(installed.fact_checks, title, text)) if has_text else []
        data = _state_of(lists, indexes, installed)
    return {"publisher": ratings, "site": site, "fact_checks": fact_checks, "data": data}


def search_claims(query: str) -> SearchAnswer:
    """Return the fact-checks and myths that are nearest to `query`, and how many were searched.

    They may be unrelated to it, and none is a warning. A damaged file is passed over. Raises `AskanceError` if the
    query is blank or too large.
    """
    require_strings(query=query)
    if not query.strip():
        raise AskanceError("bad_request", "The query is empty. Give a claim or a question to search for.")
    with ExitStack() as stack:
        indexes = _Files(*store.open_all("claims", stack))
        results = indexes.search(partial(Installed().nearest, query))
    return {"results": results, "searched": _claim_count(indexes), "explorer": explorer_search(query)}
