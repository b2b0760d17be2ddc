"""Make a stranger's text fit to keep and to show."""

import html
import re

_UNSHOWN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def plain(value: object, longest: int) -> str:
    """Return a string as one line of limited length, and anything else as nothing."""
    text = " ".join(_UNSHOWN.sub(" ", html.unescape(value[: 4 * longest])).split()) if isinstance(value, str) else ""
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
