"""Who may call: programs and extensions on this machine, and the server's own page. No other web page."""

import re

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.exceptions import Forbidden

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[a-z0-9-]+\Z")
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",  # covers <img> and <script>, which send no Origin
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _is_from_own_page() -> bool:
    return request.headers.get("Origin") == f"http://{request.headers['Host']}"


def _refuse_other_sites() -> None:
    host = request.headers.get("Host", "")
    # A site can point its own name at 127.0.0.1 (DNS rebinding), but its requests then carry that name as their Host.
    if not _LOOPBACK_HOST.fullmatch(host):
        raise Forbidden("Askance answers only when it is addressed as 127.0.0.1 or localhost.")
    origin = request.headers.get("Origin")  # a program that is not a browser sends none
    if origin is not None and not _is_from_own_page() and not _EXTENSION_ORIGIN.match(origin):
        raise Forbidden("Askance does not answer web pages, other than its own.")


def require_own_page() -> None:
    """Raise Forbidden unless the current request comes from the server's own page."""
    if not _is_from_own_page():
        raise Forbidden("Only Askance's own page may change its settings.")


def _add_security_headers(response: Response) -> Response:
    response.headers.update(_SECURITY_HEADERS)
    return response


def guard(app: Flask) -> None:
    """Make `app` refuse other web pages on every route, and let extensions read the replies under /v1."""
    app.before_request(_refuse_other_sites)
    app.after_request(_add_security_headers)
    CORS(app, resources=r"/v1/.*", origins=[_EXTENSION_ORIGIN], always_send=False)
