"""What a reply says of ratings and fact-checks."""

from typing import Literal, TypedDict

from askance.reply.text import Span

Tone = Literal["high", "middling", "low", "satire"]


class Rating(TypedDict):
    """What one list says of the publisher."""

    author: str
    rated: str
    """The domain, and perhaps the path, that the list names."""
    rating: str
    tone: Tone
    date: str
    """The list's own date for the rating, or else the day that it was fetched."""
    fetched: str
    url: str


class Site(TypedDict):
    """What the lists say of the page's address, taken together."""

    host: str
    text: str
    lists_disagree: bool
    looks_like: str | None
    """The well-rated site whose address this one imitates."""


class FactCheck(Span):
    """A fact-check, with the sentence that matches its claim."""

    claim: str
    checker: str
    rating: str
    """In the checker's own words."""
    rated_false: bool
    """Whether the rating plainly says false or misleading."""
    date: str
    url: str
    """An http or https address, or an empty string."""


class Data(TypedDict):
    """The state of the downloaded ratings and fact-checks."""

    ratings: str | None
    """The day that they were fetched."""
    fact_checks: str | None
    """The day that they were fetched."""
    due: bool
    """Whether either kind is missing or old."""
    damaged: list[str]
    """A sentence for each downloaded file that could not be read. The other files were still used."""


class Evidence(TypedDict):
    """What others have said of the publisher and the claims. It never changes the verdict."""

    publisher: list[Rating]
    site: Site | None
    fact_checks: list[FactCheck]
    data: Data | None
