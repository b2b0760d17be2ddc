"""The public routes that check a whole site. The caller fetches its pages, and the server fetches nothing."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import UNSET, Meta, Struct, UnsetType

from askance.errors import AskanceError
from askance.reply.site import SiteLinksAnswer
from askance.site.sample import Sample
from askance.site.scope import scope_of
from askance.web.bodies import as_json, read_request
from askance.web.request_shapes import Text, Title, Url

MAX_ARTICLES = 100
_MAX_LINK_PAGES = 4

SiteUrl = Annotated[str, Meta(description="The address of any page of the site.")]
Html = Annotated[str, Meta(description="A page's HTML.")]


class SiteArticle(Struct):
    """Exactly one of `text` and `page`. With a `url` on another site, it does not count."""

    title: Title = ""
    text: Text | UnsetType = UNSET
    page: Html | UnsetType = UNSET
    url: Url = ""


class SiteRequest(Struct):
    """Articles of one site."""

    url: SiteUrl
    articles: Annotated[list[SiteArticle], Meta(extra_json_schema={"maxItems": MAX_ARTICLES})]
    evidence: Annotated[bool, Meta(description="Look up each article's fact-checks.")] = True


class LinkPage(Struct):
    """A page that links to articles."""

    page: Html
    url: Url


class SiteLinksRequest(Struct):
    """A site, and pages from which to pick its articles. The links of the earlier pages are preferred."""

    url: SiteUrl
    pages: Annotated[list[LinkPage], Meta(max_length=_MAX_LINK_PAGES)] = []


def _sample_of(body: SiteRequest) -> Sample:
    if len(body.articles) > MAX_ARTICLES:
        raise AskanceError("too_large", f"There are more than {MAX_ARTICLES} articles. About eight are enough.")
    sample = Sample(scope_of(body.url), evidence=body.evidence)
    for number, article in enumerate(body.articles, start=1):
        if article.text is not UNSET and article.page is UNSET:
            sample.add_text(article.title, article.text, article.url)
        elif article.page is not UNSET and article.text is UNSET:
            sample.add_page(article.page, article.url)
        else:
            raise AskanceError("bad_request", f'Article {number} must have either "text" or "page".')
    return sample


def _links_of(body: SiteLinksRequest) -> SiteLinksAnswer:
    from askance.site import links  # it brings lxml and w3lib, which the server's start need not wait for

    scope = scope_of(body.url)
    found = [link for source in body.pages for link in links.page_links(source.page, source.url)]
    picked = links.pick_articles(found, scope, passed_over=[source.url for source in body.pages])
    return {"name": scope.name, "front_page": scope.front_page, "links": picked, "wanted": links.ARTICLES_WANTED}


def site_routes() -> Blueprint:
    """Return /v1/site and /v1/site_links. docs/openapi.json describes each."""
    routes = Blueprint("site", __name__, url_prefix="/v1")

    @routes.post("/site")
    def site() -> Response:
        return as_json(_sample_of(read_request(SiteRequest)).answer())

    @routes.post("/site_links")
    def site_links() -> Response:
        return as_json(_links_of(read_request(SiteLinksRequest)))

    return routes
