"""What a reply says of ratings and fact-checks."""

from typing import Literal, TypedDict

from askance.reply.text import Span

Stance = Literal["asserts", "denies", "mentions"]
MeaningState = Literal["off", "unfinished", "on"]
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


class CheckedClaim(TypedDict):
    """A claim that a fact-checker has rated, or a myth from Askance's own catalogue."""

    claim: str
    checker: str
    """Who published the page at `url`. For a myth, that page may check only one instance of it."""
    rating: str
    """In the checker's own words. A myth has none."""
    rated_false: bool
    """Whether the rating plainly says false or misleading. It is true of every myth."""
    date: str
    url: str
    """An http or https address, or an empty string."""
    myth: bool
    """Whether it is from the catalogue, so that `claim` and `known` are Askance's words and not the checker's."""
    known: str
    """For a myth, a sentence on what is known. Otherwise an empty string."""


class FactCheck(Span, CheckedClaim):
    """A checked claim that the article takes up, with the sentence or two in which it does."""

    stance: Stance
    """Only a claim that is `rated_false`, and that the article `asserts`, is a warning."""


def is_warning(fact_check: FactCheck) -> bool:
    """Return whether the article asserts a claim that is rated false."""
    return fact_check["rated_false"] and fact_check["stance"] == "asserts"


class OutsideSearch(TypedDict):
    """A search that the reader may open. Nothing is sent until they do."""

    words: str
    url: str


class SearchAnswer(TypedDict):
    """The checked claims that are nearest to a query, nearest first. They may be unrelated to it."""

    results: list[CheckedClaim]
    searched: int
    """As in `Data`."""
    explorer: OutsideSearch | None
    """A search of Google's Fact Check Explorer for a few of the query's words."""


class Data(TypedDict):
    """The state of the downloaded ratings and fact-checks."""

    ratings: str | None
    """The day that they were fetched."""
    fact_checks: str | None
    """The day that they were fetched."""
    searched: int
    """How many downloaded fact-checks and myths there are to search. A copy in a second source counts again."""
    meaning: MeaningState
    """Matching by meaning is off until the encoder is fetched, and unfinished until every claim is embedded."""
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
