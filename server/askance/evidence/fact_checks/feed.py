"""Read fact-checks from a ClaimReview feed or from a table. All their text is untrusted, and is sanitised here."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

import ijson

from askance.evidence.fact_checks.index import Claim
from askance.evidence.ratings.address import host_of, web_link
from askance.inputs.files import InputFile
from askance.inputs.row_files import read_fields
from askance.sanitise import plain

# The most characters that are kept of each field.
_MAX_CLAIM = 600
_MAX_TITLE = 400
_MAX_RATING = 300
_MAX_CHECKER = 80
_MAX_DATE = 40

_TIME_AFTER_DATE = re.compile(r"(?<=\d{4}-\d\d-\d\d)[T ].*")
_HOST_LINE = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)+")


def read_allow_list(file: IO[bytes]) -> set[str]:
    """Return the fact-checkers' hosts. Each line is a host, or `*.host` for it and all under it.

    Comments begin with #. Any other line is skipped. Raises `ValueError` if most are: the file is then something else.
    """
    entries = {line.partition("#")[0].strip().lower() for line in InputFile(file).lines()} - {""}
    hosts = {entry for entry in entries if _HOST_LINE.fullmatch(entry)}
    if not hosts or len(hosts) < len(entries - hosts):
        raise ValueError(
            "what came in place of the list of fact-checkers is not a list of hosts. "
            "If this network has a log-in page, log in and try again"
        )
    return hosts


def read_feed(file: IO[bytes], allowed: set[str]) -> Iterator[Claim]:
    """Yield the fact-checks of a schema.org DataFeed, as it streams, that are by checkers on the `allowed` list.

    Anyone can name a fact-checker as a review's author, so the review itself must be on or under a listed host too.
    Raises `ijson.JSONError` if the file is not JSON.
    """
    allowed_with_subdomains = {f"*.{host.removeprefix('*.')}" for host in allowed}
    elements = chain.from_iterable(map(_objects, ijson.items(file, "dataFeedElement.item")))
    for element in elements:
        for review in _objects(element.get("item")):
            author = _first_object(review.get("author"))
            url = review.get("url") or element.get("url")
            if _is_listed(author.get("url"), allowed) and _is_listed(url, allowed_with_subdomains):
                yield _sanitised_claim(
                    claim=review.get("claimReviewed"),
                    title=review.get("name"),
                    checker=author.get("name"),
                    rating=_first_object(review.get("reviewRating")).get("alternateName"),
                    date=review.get("datePublished"),
                    url=url,
                )


def read_table(file: IO[bytes]) -> Iterator[Claim]:
    """Yield a fact-check for each row of a table. Raises `AskanceError` at a bad row, or one with no `claim`."""
    for row in read_fields(file, "claim"):
        title = plain(row.get("title"), _MAX_TITLE)
        if row.get("subtitle") != row["claim"]:
            title += " " + plain(row.get("subtitle"), _MAX_TITLE)
        yield _sanitised_claim(
            claim=row["claim"],
            title=title,
            checker=row.get("checker"),
            rating=row.get("rating"),
            date=row.get("date"),
            url=row.get("url"),
        )


def distinct(claims: Iterable[Claim]) -> Iterator[Claim]:
    """Yield `claims` without the empty ones, and without repeats of one claim at one address."""
    seen: set[int] = set()  # hashes, so that a large feed's text need not stay in memory
    for claim in claims:
        key = hash((claim.claim, claim.url))
        if claim.claim and key not in seen:
            seen.add(key)
            yield claim


def _sanitised_claim(
    *, claim: object, title: object, checker: object, rating: object, date: object, url: object
) -> Claim:
    """Return a claim of plain text from any JSON values. The link's host stands in for a missing checker."""
    link = web_link(url)
    if isinstance(rating, bool):
        rating = str(rating)
    return Claim(
        claim=plain(claim, _MAX_CLAIM),
        title=plain(title, _MAX_TITLE),
        checker=plain(checker, _MAX_CHECKER) or host_of(link),
        rating=plain(rating, _MAX_RATING),
        date=_TIME_AFTER_DATE.sub("", plain(date, _MAX_DATE)),
        url=link,
    )


def _is_listed(url: object, allowed: set[str]) -> bool:
    host = host_of(web_link(url))
    labels = host.split(".")
    wildcards = ("*." + ".".join(labels[start:]) for start in range(len(labels)))
    return host in allowed or not allowed.isdisjoint(wildcards)


def _objects(value: object) -> list[dict[str, Any]]:
    """JSON-LD allows one object or a list of them anywhere."""
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict)]


def _first_object(value: object) -> dict[str, Any]:
    return next(iter(_objects(value)), {})
