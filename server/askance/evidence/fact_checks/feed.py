"""Read fact-checks from the ClaimReview feed and from tables. All their text is a stranger's."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

import ijson

from askance.evidence.fact_checks.index import Claim
from askance.evidence.ratings.address import host_of, web_link
from askance.inputs.json_lines import json_rows
from askance.inputs.lines import all_or_nothing, decoded, head_of
from askance.sanitise import plain

_TIME = re.compile(r"(?<=\d{4}-\d\d-\d\d)[T ].*")
_HOST_LINE = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)+")


def _claim(claim: object, title: object, checker: object, rating: object, date: object, url: object) -> Claim:
    day, link = _TIME.sub("", plain(date, 40)), web_link(url)
    name = plain(checker, 80) or host_of(link)
    if isinstance(rating, bool):
        rating = str(rating)
    return Claim(plain(claim, 600), plain(title, 400), name, plain(rating, 300), day, link)


def read_allow_list(file: IO[bytes]) -> set[str]:
    """Return the fact-checkers' hosts. Each line is a host, or `*.host` for it and all under it.

    Comments begin with #. Any other line is skipped. Raises `ValueError` if most are: the file is then something else.
    """
    text = file.read().decode("utf-8-sig", errors="replace")
    entries = {line.partition("#")[0].strip().lower() for line in text.splitlines()} - {""}
    hosts = {entry for entry in entries if _HOST_LINE.fullmatch(entry)}
    if not hosts or len(hosts) < len(entries - hosts):
        raise ValueError(
            "what came in place of the list of fact-checkers is not a list of hosts. "
            "If this network has a log-in page, log in and try again"
        )
    return hosts


def _is_listed(url: object, allowed: set[str]) -> bool:
    labels = host_of(web_link(url)).split(".")
    return ".".join(labels) in allowed or any("*." + ".".join(labels[at:]) in allowed for at in range(len(labels)))


def _objects(value: object) -> list[dict[str, Any]]:
    """JSON-LD allows one object or a list of them anywhere."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def read_feed(file: IO[bytes], allowed: set[str]) -> Iterator[Claim]:
    """Anyone can name a fact-checker as a review's author, so the review must be on a listed site too."""
    under_listed = {f"*.{host.removeprefix('*.')}" for host in allowed}
    for element in chain.from_iterable(map(_objects, ijson.items(file, "dataFeedElement.item"))):
        for review in _objects(element.get("item")):
            author, rating = (next(iter(_objects(review.get(name))), {}) for name in ("author", "reviewRating"))
            url = review.get("url") or element.get("url")
            if _is_listed(author.get("url"), allowed) and _is_listed(url, under_listed):
                wording = review.get("claimReviewed"), review.get("name")
                yield _claim(
                    *wording, author.get("name"), rating.get("alternateName"), review.get("datePublished"), url
                )


def read_table(file: IO[bytes]) -> Iterator[Claim]:
    with decoded(file) as lines:
        head, first = head_of(lines)
        for row in all_or_nothing(json_rows(first, chain(head, lines)), "claim"):
            claim, subtitle = row["claim"], row.get("subtitle")
            title = " ".join(plain(part, 400) for part in (row.get("title"), subtitle != claim and subtitle))
            yield _claim(claim, title, *(row.get(name) for name in ("checker", "rating", "date", "url")))


def distinct(claims: Iterable[Claim]) -> Iterator[Claim]:
    seen = set()
    for claim in claims:
        if claim.claim and (key := hash((claim.claim, claim.url))) not in seen:
            seen.add(key)
            yield claim
