"""Make text from a download, a file or a language model fit to keep and to show."""

import html
import re

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
"""Control codes, lone surrogates, and the marks that reorder text."""
_READ_AHEAD = 4
"""How many times the wanted length is read, since entities and white space shrink. It bounds the work."""


def plain(value: object, longest: int) -> str:
    """Return a string as one line of at most `longest` characters, and any other value as an empty string.

    HTML entities are decoded, unprintable characters become spaces, and a line that is cut ends in an ellipsis.
    """
    if not isinstance(value, str):
        return ""
    decoded = html.unescape(value[: _READ_AHEAD * longest])
    line = " ".join(_UNPRINTABLE.sub(" ", decoded).split())
    if len(line) <= longest:
        return line
    return f"{line[: longest - 1]}…"
