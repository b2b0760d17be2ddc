"""Lin et al. (2023): a quality score from 0 to 1, which combines six sets of experts' ratings."""

from collections.abc import Iterator, Mapping
from typing import IO

from askance.evidence.ratings.lists.base import GITHUB, Description, ListEntry, RatingList, listed_address, read_columns
from askance.messages import say

_PUBLISHED = "2023"
_HIGH_FROM = 0.7
_LOW_UP_TO = 0.3


def _read(file: IO[bytes]) -> Iterator[ListEntry]:
    for domain, written_score in read_columns(file, "domain", "pc1"):
        score = float(written_score.replace(",", "."))
        if not 0 <= score <= 1:
            raise ValueError(f"a score is {score}, and they run from 0 to 1")
        yield ListEntry(listed_address(domain), {"pc1": str(score)}, _PUBLISHED)


def _describe(values: Mapping[str, str]) -> Description:
    score = float(values["pc1"])
    text = say("linRating", f"{score:.2f}")
    if score >= _HIGH_FROM:
        return Description(text, "high")
    return Description(text, "low" if score <= _LOW_UP_TO else "middling")


LIST = RatingList(
    name="lin",
    author_message="linAuthor",
    download_url=f"{GITHUB}/hauselin/domain-quality-ratings/HEAD/data/domain_pc1.csv",
    mirror_path="ratings/lin2023.csv",
    home_page="https://github.com/hauselin/domain-quality-ratings",
    read=_read,
    describe=_describe,
)
