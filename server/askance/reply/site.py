"""What the routes that check a whole site answer."""

from typing import Literal, TypedDict

from askance.reply.check import Reply, Verdict
from askance.reply.evidence import Rating

SiteReason = Literal["satire", "too_few"]
LeftOut = Literal["repeat", "other_site", "not_judged"]


class SampledPage(TypedDict):
    """Where one of a site's articles came from, and whether it counts toward the site's verdict."""

    url: str
    left_out: LeftOut | None
    """Why it does not count, or null if it does."""


class TypicalScores(TypedDict):
    """The range that holds the scores of the middle half of articles, from publishers that the model had not seen."""

    reliable: tuple[float, float]
    unreliable: tuple[float, float]


class SiteAnswer(TypedDict):
    """The verdict on the writing of a site's articles, taken together."""

    name: str
    """The site: a host, or one user's part of a platform."""
    verdict: Verdict
    reason: SiteReason | None
    """Why the verdict is `none` or, for satire, `unsure`."""
    score: float | None
    """The calibrated probability that the site is of the unreliable kind, where both kinds are equally common."""
    label: str
    """How many of the articles read which way."""
    meaning: str
    """What the verdict does and does not say."""
    tone: Literal["warning", "note"]
    """A warning only for the verdict `unreliable` on a site that no list rates."""
    publisher: list[Rating]
    """The site's ratings, which outrank the verdict."""
    articles: list[Reply]
    """A reply for each article, in order, from the shipped model."""
    pages: list[SampledPage]
    """One for each of `articles`."""
    typical: TypicalScores


class SiteLinksAnswer(TypedDict):
    """What to fetch for a check of a site."""

    name: str
    front_page: str
    links: list[str]
    """Addresses on the site that may be articles, likeliest first."""
    wanted: int
    """How many articles make a full sample."""
