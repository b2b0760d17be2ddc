"""Find out what is listening on a port of this machine, and stop it if it is Askance."""

import http.client
import json
import socket
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Literal

from askance.errors import AskanceError

HOST = "127.0.0.1"
DEFAULT_PORT = 27541
HEALTH_PATH = "/v1/health"
STOP_PATH = "/setup/stop"

_REPLY_SECONDS = 5
_START_OR_STOP_SECONDS = 20
_POLL_SECONDS = 0.1
_MAX_REPLY_BYTES = 10_000

State = Literal["free", "askance", "other", "silent"]
"""What has a port: nothing, Askance, another program, or something that does not answer and so may be either."""


@dataclass(frozen=True)
class Listener:
    """What was found on a port. `version` is empty unless it is Askance."""

    state: State
    version: str = ""


def address(port: int) -> str:
    """Return the address of the server's page."""
    return f"http://{HOST}:{port}/"


def _request(port: int, method: str, path: str, seconds: float) -> bytes:
    """http.client ignores proxy settings, which would send this elsewhere."""
    with closing(http.client.HTTPConnection(HOST, port, timeout=seconds)) as connection:
        connection.request(method, path, headers={"Origin": address(port).rstrip("/")})
        return connection.getresponse().read(_MAX_REPLY_BYTES)


def can_listen(port: int) -> bool:
    """Return whether a server could take the port. It is quicker than `probe` on Windows, which is slow to refuse."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True


def probe(port: int, seconds: float = _REPLY_SECONDS) -> Listener:
    """Ask what has the port, and wait up to `seconds` for its answer."""
    try:
        health = json.loads(_request(port, "GET", HEALTH_PATH, seconds))
        if health["name"] == "askance":
            return Listener("askance", str(health["version"]))
    except ConnectionRefusedError:
        return Listener("free")
    except TimeoutError:
        return Listener("silent")
    except (OSError, ValueError, LookupError, TypeError, http.client.HTTPException):
        pass
    return Listener("other")


def describe(listener: Listener, port: int) -> str:
    """Return a sentence that tells the user what has the port."""
    sentences: dict[State, str] = {
        "free": f"Askance is not running on port {port}.",
        "askance": f"Askance is running at {address(port)}",
        "other": f"Another program has port {port}.",
        "silent": f"Port {port} is already in use by a program that does not answer, which may be Askance.",
    }
    return sentences[listener.state]


def wait_for(port: int, state: State) -> bool:
    """Wait for a server that is starting or stopping. Return whether the port reached `state` in time."""
    deadline = time.monotonic() + _START_OR_STOP_SECONDS
    while probe(port).state != state:
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True


def stop(port: int) -> bool:
    """Stop Askance, and return True once the port is free. Return False if it was free already.

    Raise AskanceError if another program has the port, or if what has it does not stop.
    """
    listener = probe(port, _START_OR_STOP_SECONDS)
    if listener.state == "free":
        return False
    if listener.state == "other":
        raise AskanceError("port", f"{describe(listener, port)} Nothing was stopped.")
    way_out = "Press Ctrl+C in its window, or end its process."
    if listener.state == "silent":
        raise AskanceError("port", f"{describe(listener, port)} {way_out}")
    # The server may exit before its reply is out, so the port is what tells.
    with suppress(OSError, http.client.HTTPException):
        _request(port, "POST", STOP_PATH, _START_OR_STOP_SECONDS)
    if not wait_for(port, "free"):
        raise AskanceError("port", f"Askance on port {port} did not stop. {way_out}")
    return True
