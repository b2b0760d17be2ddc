"""The HTTP interface, and the server's own page."""

import json
import sys
import traceback
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from askance import paths
from askance.checker import MAX_SIZE, Checker
from askance.errors import AskanceError
from askance.reply import Reply
from askance.web.guards import guard

API = 1


def _json(body: object, status: int = 200) -> Response:
    return Response(json.dumps(body), status, mimetype="application/json")


def _fields() -> dict[str, Any]:
    """Return the request's fields. A null is the same as leaving the field out."""
    try:
        body = json.loads(request.get_data())
    except RequestEntityTooLarge as error:
        raise AskanceError("too_large", "The request is over the limit of 10 MB.") from error
    except (ValueError, RecursionError) as error:
        raise AskanceError("bad_json", f"The body is not valid JSON: {error}.") from error
    if not isinstance(body, dict):
        raise AskanceError("bad_request", 'The body must be a JSON object, such as {"title": "...", "text": "..."}.')
    return {name: value for name, value in body.items() if value is not None}


def _check(checker: Checker, fields: dict[str, Any]) -> Reply:
    if ("page" in fields) == ("text" in fields):
        raise AskanceError("bad_request", 'Send either "text", with an optional "title", or "page".')
    explain, url = fields.get("explain", "lime"), fields.get("url", "")
    if "page" in fields:
        return checker.check_page(fields["page"], url, explain)
    if not isinstance(url, str):
        raise AskanceError("bad_request", f'"url" must be a string, not {type(url).__name__}.')
    return checker.check(fields["text"], fields.get("title", ""), explain)


def _error_reply(error: Exception) -> Response:
    if isinstance(error, AskanceError):
        return _json(error.reply(), 413 if error.code == "too_large" else 400)
    if isinstance(error, HTTPException):
        refusal = AskanceError(error.name.lower().replace(" ", "_"), error.description or error.name)
        return _json(refusal.reply(), error.code or 500)
    # An exception's message can quote the article, so only its type and place are printed.
    print(f"{type(error).__name__} at:", *traceback.format_tb(error.__traceback__), sep="\n", file=sys.stderr)
    return _json(AskanceError("internal", f"Askance failed with a {type(error).__name__}.").reply(), 500)


def create_app(checker: Checker, extension_folder: Path) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_SIZE
    guard(app)
    app.register_error_handler(Exception, _error_reply)
    # The page draws its card and highlights with the extension's own scripts.
    app.register_blueprint(Blueprint("extension", __name__, paths.EXTENSION, "/extension"))
    version = json.loads((paths.EXTENSION / "manifest.json").read_bytes())["version"]

    @app.get("/")
    def home() -> str:
        return render_template("home.html", extension_folder=extension_folder)

    @app.get("/v1/health")
    def health() -> Response:
        return _json({"name": "askance", "api": API, "version": version})

    @app.post("/v1/check")
    def check() -> Response:
        return _json(_check(checker, _fields()))

    return app
