"""Media Bias/Fact Check, from the data of its browser extension: a category, and a grade for factual reporting."""

import json
from collections.abc import Iterator, Mapping
from typing import IO

from askance.evidence.ratings.address import web_link
from askance.evidence.ratings.lists.base import GITHUB, Description, ListEntry, RatingList, listed_address
from askance.messages import say
from askance.reply import Tone
from askance.sanitise import plain

_LONGEST_VALUE = 40
_DOUBTFUL_CATEGORIES = {"fake-news": "mbfcQuestionable", "conspiracy-pseudoscience": "mbfcConspiracy"}
"""The values of "bias" that are warnings whatever the reporting is, each with its message."""
_REPORTING_TONES: dict[str, Tone] = {"very-high": "high", "high": "high", "low": "low", "very-low": "low"}
_GOOD_REPORTING = ("very-high", "high", "mostly-factual")


def _read(file: IO[bytes]) -> Iterator[ListEntry]:
    listed = json.load(file)
    day, _, _ = plain(listed["date"], _LONGEST_VALUE).partition("T")
    entries = {}
    for source in listed["sources"]:
        bias = plain(source["bias"], _LONGEST_VALUE)
        reporting = plain(source.get("reporting"), _LONGEST_VALUE)
        if not reporting and bias != "satire":
            continue
        is_rated_well = reporting in _GOOD_REPORTING and bias != "satire" and bias not in _DOUBTFUL_CATEGORIES
        is_well_known = is_rated_well and source.get("traffic") == "high-traffic"
        address = listed_address(source["domain"])
        values = {"bias": bias, "reporting": reporting}
        entries[address] = ListEntry(address, values, day, web_link(source.get("url")), is_well_known)
    yield from entries.values()
    for alias, address in listed.get("aliases", {}).items():
        if address in entries:
            yield entries[address]._replace(address=listed_address(alias))


def _describe(values: Mapping[str, str]) -> Description:
    bias, reporting = values["bias"], values["reporting"]
    if bias == "satire":
        return Description(say("mbfcSatire"), "satire")
    grade = reporting.replace("-", " ")
    if bias in _DOUBTFUL_CATEGORIES:
        return Description(say(_DOUBTFUL_CATEGORIES[bias], grade), "low")
    return Description(say("mbfcRating", grade), _REPORTING_TONES.get(reporting, "middling"))


LIST = RatingList(
    name="mbfc",
    author_message="mbfcAuthor",
    download_url=f"{GITHUB}/drmikecrowe/mbfcext/HEAD/docs/v5/data/combined.json",
    mirror_path="ratings/mbfc.json",
    home_page="https://mediabiasfactcheck.com/",
    read=_read,
    describe=_describe,
)
