"""Serve the app on loopback through waitress, with nothing spooled to disk."""

import errno
import logging
import socket

from flask import Flask
from waitress.server import create_server

from askance.errors import AskanceError
from askance.limits import MAX_SIZE
from askance.system.local_server import HOST

# waitress refuses a larger body unread, which some clients see as a broken pipe. Up to here they get our own error.
_LARGEST_BODY = 3 * MAX_SIZE
_SPOOL_ABOVE = 100 * MAX_SIZE  # above any request or reply, or waitress would write it to a temporary file


def bind(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is already in use by another program."
        else:
            cause = f"cannot be used ({error.strerror}). The system may have reserved it."
        way_out = "To use another port, pass --port, and set the same one in the extension's settings."
        raise AskanceError("port", f"Port {port} {cause}\n{way_out}") from error


def serve(app: Flask, listener: socket.socket) -> None:
    """Answer requests until interrupted."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no fault
    create_server(
        app,
        sockets=[listener],
        max_request_body_size=_LARGEST_BODY,
        inbuf_overflow=_SPOOL_ABOVE,
        outbuf_overflow=_SPOOL_ABOVE,
        threads=5,  # two may be waiting on a language model
        recv_bytes=1 << 18,
    ).run()
