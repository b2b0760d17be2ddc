"""Find out what is listening on a port of this machine, and stop it if it is Askance."""

import http.client
import json
import socket
import time
from contextlib import closing
from typing import Literal

from askance.errors import AskanceError

HOST, DEFAULT_PORT = "127.0.0.1", 27541


def address(port: int) -> str:
    return f"http://{HOST}:{port}/"


def _request(port: int, method: str, path: str) -> bytes:
    """http.client ignores proxy settings, which would send this elsewhere."""
    with closing(http.client.HTTPConnection(HOST, port, timeout=5)) as connection:
        connection.request(method, path, headers={"Origin": address(port).rstrip("/")})
        return connection.getresponse().read(10_000)


def is_taken(port: int) -> bool:
    """Windows takes seconds to refuse a connection, so this tries to listen instead."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return True
    return False


def version_on(port: int) -> str | Literal[False] | None:
    """Return the version of the Askance that is there, False for another program, and None for nothing."""
    try:
        health = json.loads(_request(port, "GET", "/v1/health"))
        return health["name"] == "askance" and str(health["version"])
    except ConnectionRefusedError:
        return None
    except (OSError, ValueError, LookupError, TypeError, http.client.HTTPException):
        return False


def wait_until(port: int, *, running: bool, seconds: float = 15) -> bool:
    deadline = time.monotonic() + seconds
    while bool(version_on(port)) != running:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def stop(port: int) -> bool:
    """Return whether Askance was there."""
    if not version_on(port):
        return False
    _request(port, "POST", "/setup/stop")
    if not wait_until(port, running=False):
        raise AskanceError("port", f"Askance on port {port} did not stop. Press Ctrl+C in its window.")
    return True
