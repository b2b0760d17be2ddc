"""The public routes, under /v1. None of them changes anything."""

from flask import Blueprint, Response
from msgspec import UNSET

from askance import paths
from askance.checker import Checker, Extras
from askance.errors import AskanceError
from askance.evidence.lookup import search_claims
from askance.findings import evidence_findings
from askance.reply import Reply
from askance.signals.custom.measure import signals_in_force
from askance.signals.custom.questions import answer_all
from askance.web.bodies import as_json, read_request
from askance.web.request_shapes import AskRequest, CheckRequest, EvidenceRequest, HeadlinesRequest, SearchRequest

API_VERSION = 1


def _check(checker: Checker, body: CheckRequest) -> Reply:
    given = [content for content in (body.text, body.page, body.selection) if content is not UNSET]
    if len(given) != 1:
        raise AskanceError("bad_request", 'Send either "text", with an optional "title", or "page" or "selection".')
    [content] = given
    extras = Extras(body.explain, body.evidence, body.ask)
    if body.text is not UNSET:
        return checker.check(content, body.title, body.url, extras)
    return checker.check_page(content, body.url, extras, whole=body.selection is not UNSET)


def _count_questions(checker: Checker) -> int:
    try:
        return len(signals_in_force(checker.signal_weights.custom).questions)
    except AskanceError:  # a broken signals file is reported by the check itself
        return 0


def api_routes(checker: Checker) -> Blueprint:
    """Return the routes under /v1, which answer with `checker`. docs/openapi.json describes each."""
    routes = Blueprint("api", __name__, url_prefix="/v1")
    version = paths.version()

    @routes.get("/health")
    def health() -> Response:
        return as_json({"name": "askance", "api": API_VERSION, "version": version})

    @routes.post("/check")
    def check() -> Response:
        return as_json(_check(checker, read_request(CheckRequest)))

    @routes.post("/headlines")
    def headlines() -> Response:
        body = read_request(HeadlinesRequest)
        return as_json({"results": checker.check_headlines(body.headlines, body.explain)})

    @routes.post("/evidence")
    def evidence() -> Response:
        body = read_request(EvidenceRequest)
        found, findings = evidence_findings(
            body.title, body.text, body.url, body.canonical_url, body.links, body.site_names
        )
        return as_json({**found, "findings": findings, "questions": _count_questions(checker)})

    @routes.post("/search")
    def search() -> Response:
        return as_json(search_claims(read_request(SearchRequest).query))

    @routes.post("/ask")
    def ask() -> Response:
        body = read_request(AskRequest)
        custom = signals_in_force(checker.signal_weights.custom)
        return as_json({"signals": answer_all(custom, body.title, body.text)})

    return routes
