"""Where the ratings and fact-checks come from. Each is fetched whole, so no request says what anyone reads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO

from askance.evidence.ratings import lists

_GITHUB = "https://raw.githubusercontent.com"
_FEEDS = "https://storage.googleapis.com/datacommons-feeds"


@dataclass(frozen=True)
class Source:
    name: str
    label: str
    url: str
    path: str
    """Where it lies under a folder or an address that is given with --from."""


@dataclass(frozen=True)
class RatingList(Source):
    link: str
    read: Callable[[IO[bytes]], Iterator[lists.Row]]


# HEAD is a repository's default branch, so each of these follows its list's current version.
RATING_LISTS = (
    RatingList(
        "mbfc",
        "Media Bias/Fact Check",
        f"{_GITHUB}/drmikecrowe/mbfcext/master/docs/v5/data/combined.json",
        "ratings/mbfc.json",
        "https://mediabiasfactcheck.com/",
        lists.read_mbfc,
    ),
    RatingList(
        "lin",
        "Lin et al.",
        f"{_GITHUB}/hauselin/domain-quality-ratings/HEAD/data/domain_pc1.csv",
        "ratings/lin2023.csv",
        "https://github.com/hauselin/domain-quality-ratings",
        lists.read_lin,
    ),
    RatingList(
        "wikipedia",
        "Wikipedia's editors",
        f"{_GITHUB}/kynoptic/wikipedia-reliable-sources/HEAD/outputs/reliability_ranking.csv",
        "ratings/wikipedia-rsp-2026.csv",
        "https://en.wikipedia.org/wiki/Wikipedia:Reliable_sources/Perennial_sources",
        lists.read_wikipedia,
    ),
    RatingList(
        "cred",
        "CRED-1 (Loth, Kappes and Pahl)",
        f"{_GITHUB}/aloth/cred-1/HEAD/data/cred1_current.csv",
        "ratings/cred1.csv",
        "https://github.com/aloth/cred-1",
        lists.read_cred,
    ),
)
FACT_CHECKERS = Source(
    "checkers",
    "The list of fact-checkers",
    f"{_GITHUB}/DracoBlue/atproto-fact-labeler/HEAD/config/claimreview-publishers-allowlist.txt",
    "factchecks/factchecker-allowlist.txt",
)
FEED = Source(
    "feed",
    "Fact-checks from Data Commons",
    f"{_FEEDS}/claimreview/latest/data.json",
    "factchecks/datacommons-sample.feed.json",
)
