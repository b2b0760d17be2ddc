"""The public routes, under /v1. None of them changes anything."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response

from askance import paths
from askance.checker import Checker, Extras
from askance.errors import AskanceError
from askance.evidence.lookup import look_up
from askance.limits import require_strings
from askance.reply import Reply
from askance.signals.custom.measure import signals_in_force
from askance.signals.custom.questions import answer_all
from askance.web.bodies import as_json, request_fields

API = 1


def _strings(*names: str) -> list[str]:
    fields = request_fields()
    strings = {name: fields.get(name, "") for name in names}
    require_strings(**strings)
    return list(strings.values())


def _check(checker: Checker, fields: dict[str, Any]) -> Reply:
    if len(fields.keys() & {"text", "page", "selection"}) != 1:
        raise AskanceError("bad_request", 'Send either "text", with an optional "title", or "page" or "selection".')
    extras = Extras(fields.get("explain", "lime"), fields.get("evidence", True), fields.get("ask", False))
    url = fields.get("url", "")
    if "text" in fields:
        return checker.check(fields["text"], fields.get("title", ""), url, extras)
    whole = "selection" in fields
    return checker.check_page(fields["selection" if whole else "page"], url, extras, whole=whole)


def api(checker: Checker) -> Blueprint:
    routes, version = Blueprint("api", __name__, url_prefix="/v1"), paths.version()

    @routes.get("/health")
    def health() -> Response:
        return as_json({"name": "askance", "api": API, "version": version})

    @routes.post("/check")
    def check() -> Response:
        return as_json(_check(checker, request_fields()))

    @routes.post("/headlines")
    def headlines() -> Response:
        fields = request_fields()
        return as_json({"results": checker.check_headlines(fields.get("headlines"), fields.get("explain", "lime"))})

    @routes.post("/evidence")
    def evidence() -> Response:
        questions = 0
        with suppress(AskanceError):  # the check itself has reported a fault in the reader's file
            questions = len(signals_in_force(checker.signal_weights.custom).questions)
        return as_json({**look_up(*_strings("title", "text", "url", "canonical_url")), "questions": questions})

    @routes.post("/ask")
    def ask() -> Response:
        return as_json(
            {"signals": answer_all(signals_in_force(checker.signal_weights.custom), *_strings("title", "text"))}
        )

    return routes
