"""Say in plain words why a source could not be updated."""

import errno
import http.client
import json
import lzma
import socket
import sqlite3
import ssl
from http import HTTPStatus
from urllib.error import HTTPError, URLError

import ijson

from askance.evidence.update.fetch import WebPageError

_CUT_JSON = (json.JSONDecodeError, ijson.JSONError)
_CUT_STREAM = (EOFError, lzma.LZMAError, http.client.IncompleteRead)
_CHANGED_SHAPE = (LookupError, TypeError, AttributeError, RecursionError)

FAILURES = (OSError, ValueError, sqlite3.Error, http.client.HTTPException, *_CUT_JSON, *_CUT_STREAM, *_CHANGED_SHAPE)
"""All that a network, a disk or a stranger's file can make an update raise."""

_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_LOG_IN = "If this network has a log-in page, log in with your browser and try again"
_DISK_FULL = "the disk is full, or cannot be written to. Free some space and try again"


def _network_cause(error: BaseException | str) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"the server's certificate could not be verified. {_LOG_IN}"
    if isinstance(error, socket.gaierror):
        return "the server could not be found. Check that this computer is online"
    if isinstance(error, TimeoutError):
        return "the server did not answer in time"
    return f"the connection failed ({getattr(error, 'strerror', None) or error})"


def cause_of(error: Exception) -> str:
    """Return a clause, to follow "X was not updated:", for one of the `FAILURES`."""
    if isinstance(error, WebPageError):
        return f"a web page came in its place. {_LOG_IN}"
    if isinstance(error, HTTPError):
        error.close()  # it holds the response open
        answer = f"the server answered {error.code} {error.reason}"
        return f"{answer}. {_LOG_IN}" if error.code == HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED else answer
    if isinstance(error, URLError):
        return _network_cause(error.reason)
    if isinstance(error, ConnectionError | TimeoutError | ssl.SSLError):
        return _network_cause(error)
    if isinstance(error, sqlite3.OperationalError) or (isinstance(error, OSError) and error.errno in _NO_SPACE):
        return _DISK_FULL
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename} cannot be used: {error.strerror}"
    if isinstance(error, _CUT_JSON):
        return "it is cut short, or is not JSON"
    if isinstance(error, _CUT_STREAM):
        return "it is cut short or damaged"
    if isinstance(error, UnicodeError):
        return "it is not text in UTF-8"
    if isinstance(error, _CHANGED_SHAPE):
        return f"its shape has changed ({type(error).__name__}: {error})"
    return str(error)
