"""Serve the app on loopback through waitress, with nothing spooled to disk."""

import errno
import logging
import socket
from typing import Any

from flask import Flask
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from askance.errors import AskanceError
from askance.limits import MAX_SIZE
from askance.system.local_server import HEALTH_PATH, HOST, STOP_PATH

_WORKER_THREADS = 5
"""Two may be waiting on a language model, which leaves three for verdicts."""
_MAX_BODY_BYTES = 3 * MAX_SIZE
"""waitress refuses a larger body unread, which some clients see as a broken pipe. Up to here they get our error."""
_SPOOL_ABOVE_BYTES = 100 * MAX_SIZE
"""Above any request or reply, or waitress would write what the reader checks to a temporary file."""
_RECEIVE_BYTES = 256 * 1024


class _Dispatcher(ThreadedTaskDispatcher):
    """Gives requests for health and to stop a thread of their own, so that they never queue behind checks."""

    def __init__(self) -> None:
        super().__init__()
        self.set_thread_count(_WORKER_THREADS)
        self._urgent = ThreadedTaskDispatcher()
        self._urgent.set_thread_count(1)

    def add_task(self, task: Any) -> None:
        """Queue a connection whose next request has arrived. One that could not be parsed has no path."""
        if getattr(task.requests[0], "path", "") in (HEALTH_PATH, STOP_PATH):
            self._urgent.add_task(task)
        else:
            super().add_task(task)


def bind(port: int) -> socket.socket:
    """Return a socket that listens on loopback. Port 0 picks a free one. Raise AskanceError if it cannot be had."""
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
    """Answer requests until interrupted. Checks that are then under way get five seconds to finish."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no fault
    server = create_server(
        app,
        _dispatcher=_Dispatcher(),
        sockets=[listener],
        max_request_body_size=_MAX_BODY_BYTES,
        inbuf_overflow=_SPOOL_ABOVE_BYTES,
        outbuf_overflow=_SPOOL_ABOVE_BYTES,
        recv_bytes=_RECEIVE_BYTES,
    )
    server.run()
