"""The body that each POST route takes. The descriptions are public: they go into the OpenAPI file."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from askance.limits import MAX_HEADLINES
from askance.reply import Link

Title = Annotated[str, Meta(description="The headline.")]
Text = Annotated[str, Meta(description="The body.")]
Url = Annotated[str, Meta(description="The page's address.")]
Explain = Literal["lime", "shap", "none"]


class CheckRequest(Struct):
    """Exactly one of `text`, `page` and `selection`, and what the reply should hold."""

    title: Title = ""
    text: Text | UnsetType = UNSET
    page: Annotated[str, Meta(description="HTML, from which the article is picked.")] | UnsetType = UNSET
    selection: Annotated[str, Meta(description="HTML, all of whose text is checked.")] | UnsetType = UNSET
    url: Url = ""
    explain: Explain = "lime"
    evidence: Annotated[bool, Meta(description="Look up ratings and fact-checks.")] = True
    ask: Annotated[bool, Meta(description="Wait for the reader's language model.")] = False


class HeadlinesRequest(Struct):
    """Headlines to check, each by itself."""

    # The checker applies the limit, since too many headlines have an error code of their own.
    headlines: Annotated[list[str], Meta(extra_json_schema={"maxItems": MAX_HEADLINES})]
    explain: Explain = "lime"


class EvidenceRequest(Struct):
    """An article whose publisher's ratings and related fact-checks are wanted."""

    title: Title = ""
    text: Text = ""
    url: Url = ""
    canonical_url: Annotated[str, Meta(description="The address that the page gives for its original.")] = ""
    links: Annotated[tuple[Link, ...], Meta(description="A check's `links`, unchanged.")] = ()
    site_names: Annotated[tuple[str, ...], Meta(description="A check's `site_names`, unchanged.")] = ()


class SearchRequest(Struct):
    """A claim or a question to find the nearest fact-checks for."""

    query: str


class AskRequest(Struct):
    """An article to put the reader's questions about to their language model."""

    title: Title = ""
    text: Text = ""


class SwitchRequest(Struct):
    """The new state of a switch on the server's own page."""

    on: bool


REQUIREMENTS = {
    **dict.fromkeys(["title", "text", "page", "selection", "url", "canonical_url", "query"], "a string"),
    **dict.fromkeys(["evidence", "ask", "on"], "true or false"),
    "explain": '"lime", "shap" or "none"',
    "articles": 'a list of objects, each with a "text" and perhaps a "title", or with a "page", all strings',
    "pages": 'a list of at most four objects, each with a "page" and a "url"',
    **dict.fromkeys(["headlines", "site_names"], "a list of strings"),
    "links": "a list of links, as a check's reply gives them",
}
"""What each field must be, in the words of an error message."""
