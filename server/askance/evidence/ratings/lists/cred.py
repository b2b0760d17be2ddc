"""CRED-1 (Loth, Kappes and Pahl): a category for each of some thousands of doubtful sites."""

from collections.abc import Iterator, Mapping
from typing import IO

from askance.evidence.ratings.lists.base import GITHUB, Description, ListEntry, RatingList, listed_address, read_columns
from askance.messages import say
from askance.reply import Tone

_TONES: dict[str, Tone] = {
    "reliable": "high",
    "mixed": "middling",
    "satire": "satire",
    "unreliable": "low",
    "fake": "low",
    "conspiracy": "low",
    "rumor": "low",
}


def _read(file: IO[bytes]) -> Iterator[ListEntry]:
    for domain, category in read_columns(file, "domain", "category"):
        if category.lower() in _TONES:
            yield ListEntry(listed_address(domain), {"category": category.lower()})


def _describe(values: Mapping[str, str]) -> Description:
    return Description(say("credRating", values["category"]), _TONES[values["category"]])


LIST = RatingList(
    name="cred",
    author_message="credAuthor",
    download_url=f"{GITHUB}/aloth/cred-1/HEAD/data/cred1_current.csv",
    mirror_path="ratings/cred1.csv",
    home_page="https://github.com/aloth/cred-1",
    read=_read,
    describe=_describe,
)
