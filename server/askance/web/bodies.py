"""JSON in and out, and every failure as a JSON error."""

import json
import sys
import traceback
from http import HTTPStatus

from flask import Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from askance.errors import AskanceError
from askance.validation import Shape, convert
from askance.web.request_shapes import REQUIREMENTS

_CALLERS_FAULTS = {
    "bad_json": HTTPStatus.BAD_REQUEST,
    "bad_request": HTTPStatus.BAD_REQUEST,
    "bad_signals": HTTPStatus.BAD_REQUEST,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
}
"""The status for each error code that a caller can mend. Any other code is a fault on the server's side."""


def as_json(body: object, status: int = HTTPStatus.OK) -> Response:
    """Return `body` as a JSON response, in ASCII, so that it can carry a lone surrogate."""
    return Response(json.dumps(body), status, mimetype="application/json")


def read_request(shape: type[Shape]) -> Shape:
    """Return the current request's JSON body as a `shape`. Raise AskanceError, with the cause, if it is not one."""
    try:
        # msgspec's own parser refuses lone surrogates, which text from a web page can hold.
        body = json.loads(request.get_data())
    except RequestEntityTooLarge as error:
        raise AskanceError("too_large", "The request is over the limit of 10 MB.") from error
    except (ValueError, RecursionError) as error:
        raise AskanceError("bad_json", f"The body is not valid JSON: {error}.") from error
    if not isinstance(body, dict):
        raise AskanceError("bad_request", 'The body must be a JSON object, such as {"title": "...", "text": "..."}.')
    try:
        return convert(body, shape, REQUIREMENTS)
    except ValueError as error:
        raise AskanceError("bad_request", f"{error}.") from error


def error_reply(error: Exception) -> Response:
    """Return the JSON response for any exception. An unexpected one is also printed, without its message."""
    if isinstance(error, AskanceError):
        return as_json(error.reply(), _CALLERS_FAULTS.get(error.code, HTTPStatus.INTERNAL_SERVER_ERROR))
    if isinstance(error, HTTPException):
        code = error.name.lower().replace(" ", "_")
        refusal = AskanceError(code, error.description or error.name)
        return as_json(refusal.reply(), error.code or HTTPStatus.INTERNAL_SERVER_ERROR)
    # An exception's message can quote the article, so only its type and place are printed.
    kind = type(error).__name__
    print(f"{kind} at:", *traceback.format_tb(error.__traceback__), sep="\n", file=sys.stderr)
    crash = AskanceError("internal", f"Askance failed with a {kind}.")
    return as_json(crash.reply(), HTTPStatus.INTERNAL_SERVER_ERROR)
