"""English Wikipedia's "perennial sources": what its editors have agreed about sources that they often discuss.

The editors rate names, and often only part of what a name covers: "Example (opinion)". A script by a third party joins
the names to registered domains. Where several entries share a domain, it lists them all, separated by semicolons, and
keeps only the lowest status. So an entry is always shown under its full name, and it counts for or against a page only
if it covers the whole publication.
"""

import re
from collections.abc import Iterator, Mapping
from typing import IO

from askance.evidence.ratings.lists.base import GITHUB, Description, ListEntry, RatingList, listed_address, read_columns
from askance.messages import say
from askance.reply import Tone
from askance.sanitise import plain

TONES: dict[str, Tone] = {"gr": "high", "nc": "middling", "gu": "low", "d": "low", "b": "low"}
"""The statuses: generally reliable, no consensus, generally unreliable, deprecated and blacklisted."""

_LONGEST_NAME = 400

# These patterns describe the list, which is in English whatever language the article or the reader uses.
_BRACKETS = re.compile(r"\(([^()]*)\)")
_PERIOD = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
_LOWER_CASE_WORD = re.compile(r"\W*(?!including|formerly|also|aka)[a-z]+(?![\w.])")
_KIND_OF_CONTENT = re.compile(
    r"\b(contributors?|sponsored|opinions?|op-eds?|editorials|blogs|forums|columns|talk shows|topics|excluding)\b",
    re.IGNORECASE,
)
_YEAR_WITH_LOST_DASH = re.compile(r"(?<=\d{4})(?=present|[A-Z][a-z]+ \d{4})")

TRUE_ADDRESSES = {
    ("go.com", "ABC News"): ("abcnews.go.com",),
    ("baidu.com", "Baidu Baike"): ("baike.baidu.com",),
    ("kenkurson.com", "California Globe"): ("californiaglobe.com",),
    ("google.com", "Google Maps"): ("maps.google.com", "google.com/maps"),
    ("parliament.uk", "Hansard"): ("hansard.parliament.uk",),
    ("poynter.org", "International Fact-Checking Network"): ("poynter.org/ifcn", "ifcncodeofprinciples.poynter.org"),
    ("heremedia.com", "Pride.com"): ("pride.com",),
    ("sky.com", "Sky News"): ("news.sky.com",),
    ("exposedbycmd.org", "SourceWatch"): ("sourcewatch.org",),
    ("yahoo.com", "Yahoo News"): ("news.yahoo.com", "yahoo.com/news"),
    ("india.com", "Zee News"): ("zeenews.india.com",),
}
"""Entries that the script joined to their host's or their owner's domain, each with the publication's own addresses."""


def _read(file: IO[bytes]) -> Iterator[ListEntry]:
    for domain, written_status, name in read_columns(file, "domain", "status", "source_name"):
        status = written_status.lower()
        if status in TONES:
            values = {"status": status, "source_name": plain(name, _LONGEST_NAME)}
            yield ListEntry(listed_address(domain), values, is_well_known=TONES[status] == "high")


def _is_merged(name: str) -> bool:
    return ";" in _BRACKETS.sub("", name)


def _covers_only_a_part(name: str) -> bool:
    """Brackets hold either other names, which have capitals, or a scope: a period, or a subject in lower case."""
    before_brackets = name.partition(" (")[0]
    # With a capital, the word belongs to a title such as "Public Opinion".
    if any(word[0].islower() for word in _KIND_OF_CONTENT.finditer(before_brackets)):
        return True
    return any(
        _PERIOD.search(note) or _LOWER_CASE_WORD.match(note) or _KIND_OF_CONTENT.search(note)
        for note in _BRACKETS.findall(name)
    )


def _describe(values: Mapping[str, str]) -> Description:
    name = _YEAR_WITH_LOST_DASH.sub("–", values["source_name"])
    status, tone = say(f"wikipedia_{values['status']}"), TONES[values["status"]]
    if _is_merged(name):
        return Description(say("wikipediaMerged", name, status), "middling")
    if _covers_only_a_part(name):
        return Description(say("wikipediaPart", name, status), "middling")
    return Description(say("wikipediaWhole", name, status), tone)


def _true_addresses(address: str, values: Mapping[str, str]) -> tuple[str, ...]:
    short_name = values["source_name"].partition(" (")[0]
    return TRUE_ADDRESSES.get((address, short_name), (address,))


LIST = RatingList(
    name="wikipedia",
    author_message="wikipediaAuthor",
    download_url=f"{GITHUB}/kynoptic/wikipedia-reliable-sources/HEAD/outputs/reliability_ranking.csv",
    mirror_path="ratings/wikipedia-rsp-2026.csv",
    home_page="https://en.wikipedia.org/wiki/Wikipedia:Reliable_sources/Perennial_sources",
    read=_read,
    describe=_describe,
    true_addresses=_true_addresses,
)
