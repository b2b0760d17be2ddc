"""Make one request to a site, with no cookies, within limits on time and size. No redirect is followed here."""

import http.client
import socket
import threading
import urllib.error
import urllib.request
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from email.message import Message
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from askance import paths
from askance.evidence.update.fetch import tls_context
from askance.site.addresses import AddressGuard, is_public

ROBOT_NAME = "Askance"
MAX_PAGE_BYTES = 5_000_000
_TOO_SLOW = "it took too long"
_tls_context = cache(tls_context)


class FetchError(Exception):
    """A page could not be had. The message is a clause that says why, such as "it took too long"."""


@dataclass(frozen=True)
class Response:
    """What a site answered, with any status."""

    url: str
    status: int
    headers: Message
    content: bytes


class _Handler(urllib.request.AbstractHTTPHandler):
    """Connects to given IP addresses only, and can cut the connection from another thread.

    With no addresses, it connects wherever urllib says, which is for a proxy.
    """

    def __init__(self, addresses: list[str], timeout: float, stack: ExitStack) -> None:
        super().__init__()
        self._addresses = addresses
        self._timeout = timeout
        self._stack = stack
        self._sockets: list[socket.socket] = []
        self.is_cut = False

    def cut(self) -> None:
        """End the connection. A socket's own timeout would never stop a site that sends a byte now and then."""
        self.is_cut = True
        for connected in self._sockets:
            with suppress(OSError):
                connected.shutdown(socket.SHUT_RDWR)

    def _connect(self, host_and_port: tuple[str, int], *_: object) -> socket.socket:
        host, port = host_and_port
        addresses = self._addresses or [host]
        for address in addresses:
            try:
                connected = socket.create_connection((address, port), self._timeout / len(addresses))
                break
            except OSError:
                if address == addresses[-1]:
                    raise
        connected.settimeout(self._timeout)
        # TLS takes the socket over, so only a duplicate can still be shut down.
        self._sockets.append(self._stack.enter_context(connected.dup()))
        if self.is_cut:
            self.cut()
        return connected

    def _open(
        self, kind: type[http.client.HTTPConnection], request: urllib.request.Request, **options: Any
    ) -> http.client.HTTPResponse:
        def make_connection(host: str, **connection_options: Any) -> http.client.HTTPConnection:
            connection = kind(host, **connection_options)
            connection._create_connection = self._connect  # type: ignore[attr-defined]
            return connection

        return self.do_open(make_connection, request, **options)

    def http_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        return self._open(http.client.HTTPConnection, request)

    def https_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        return self._open(http.client.HTTPSConnection, request, context=_tls_context())

    http_request = https_request = urllib.request.AbstractHTTPHandler.do_request_


def _route_to(url: str, guard: AddressGuard) -> tuple[list[str], dict[str, str]]:
    """Return the IP addresses to connect to, or else the reader's proxy. A private address never takes a proxy."""
    parts = urlsplit(url)
    proxy = None if urllib.request.proxy_bypass(parts.netloc) else urllib.request.getproxies().get(parts.scheme)
    try:
        addresses = guard.allowed_addresses(parts.hostname or "")
    except socket.gaierror as error:
        if proxy is None:
            raise FetchError(f"the name {parts.hostname} was not found") from error
        addresses = []  # on some networks only the proxy can resolve names
    if proxy and all(map(is_public, addresses)):
        return [], {parts.scheme: proxy}
    return addresses, {}


def _read_whole(response: http.client.HTTPResponse) -> bytes:
    content = response.read(MAX_PAGE_BYTES + 1)
    if len(content) > MAX_PAGE_BYTES:
        raise FetchError("it is over the limit of 5 MB")
    if response.length:
        raise FetchError("it was cut short")
    return content


def _request(url: str, handler: _Handler, proxies: dict[str, str]) -> Response:
    opener = urllib.request.OpenerDirector()  # with none of the handlers for redirects, files or cookies
    opener.addheaders = [("User-Agent", f"{ROBOT_NAME}/{paths.version()}")]
    for one in (urllib.request.ProxyHandler(proxies), handler, urllib.request.UnknownHandler()):
        opener.add_handler(one)
    with opener.open(url) as response:
        return Response(url, response.status, response.headers, _read_whole(response))


def _explain(error: Exception) -> str:
    """Return a clause that says why a request failed."""
    cause = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(cause, TimeoutError):
        return _TOO_SLOW
    if isinstance(cause, http.client.HTTPException):
        return "its answer is broken"
    return getattr(cause, "strerror", None) or str(cause)


def fetch(url: str, guard: AddressGuard, seconds: float) -> Response:
    """Return the answer to a GET of an http(s) address, within `seconds`. Raise FetchError if none comes whole."""
    with ExitStack() as stack:
        handler = None
        try:
            addresses, proxies = _route_to(url, guard)
            handler = _Handler(addresses, seconds, stack)
            timer = threading.Timer(seconds, handler.cut)
            timer.daemon = True
            timer.start()
            stack.callback(timer.cancel)
            return _request(url, handler, proxies)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise FetchError(_explain(error)) from error
        finally:
            # What came before the cut can look like a whole page, or like any other failure.
            if handler and handler.is_cut:
                raise FetchError(_TOO_SLOW)
