"""Who may call: programs and extensions on this machine, and the server's own page. No other web page."""

import re

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.exceptions import Forbidden

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[a-z0-9-]+\Z")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",  # covers <img> and <script>, which send no Origin
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _refuse_strangers() -> None:
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    # A foreign Host is how a site that points its own name at 127.0.0.1 shows itself.
    if not _LOOPBACK_HOST.fullmatch(host):
        raise Forbidden("Askance answers only when it is addressed as 127.0.0.1 or localhost.")
    if origin is not None and origin != f"http://{host}" and not _EXTENSION_ORIGIN.match(origin):
        raise Forbidden("Askance does not answer web pages, other than its own.")


def require_own_page() -> None:
    if request.headers.get("Origin") != f"http://{request.headers['Host']}":
        raise Forbidden("Only Askance's own page may change its settings.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def guard(app: Flask) -> None:
    app.before_request(_refuse_strangers)
    app.after_request(_add_headers)
    CORS(app, resources=r"/v1/.*", origins=[_EXTENSION_ORIGIN], always_send=False)
