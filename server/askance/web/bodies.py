"""JSON in and out, and every failure as a JSON error."""

import json
import sys
import traceback
from typing import Any

from flask import Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from askance.errors import AskanceError


def as_json(body: object, status: int = 200) -> Response:
    return Response(json.dumps(body), status, mimetype="application/json")


def request_fields() -> dict[str, Any]:
    """A null is the same as leaving the field out."""
    try:
        body = json.loads(request.get_data())
    except RequestEntityTooLarge as error:
        raise AskanceError("too_large", "The request is over the limit of 10 MB.") from error
    except (ValueError, RecursionError) as error:
        raise AskanceError("bad_json", f"The body is not valid JSON: {error}.") from error
    if not isinstance(body, dict):
        raise AskanceError("bad_request", 'The body must be a JSON object, such as {"title": "...", "text": "..."}.')
    return {name: value for name, value in body.items() if value is not None}


def error_reply(error: Exception) -> Response:
    if isinstance(error, AskanceError):
        return as_json(error.reply(), 413 if error.code == "too_large" else 400)
    if isinstance(error, HTTPException):
        refusal = AskanceError(error.name.lower().replace(" ", "_"), error.description or error.name)
        return as_json(refusal.reply(), error.code or 500)
    # An exception's message can quote the article, so only its type and place are printed.
    print(f"{type(error).__name__} at:", *traceback.format_tb(error.__traceback__), sep="\n", file=sys.stderr)
    return as_json(AskanceError("internal", f"Askance failed with a {type(error).__name__}.").reply(), 500)
