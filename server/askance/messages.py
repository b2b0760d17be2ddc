"""The text that a reader sees. It lives with the extension's, in `_locales`, for every interface."""

import json
import re
from functools import cache

from askance import paths

_PLACE = re.compile(r"\$(\d)")


@cache
def _messages() -> dict[str, str]:
    stored = json.loads((paths.EXTENSION / "_locales/en/messages.json").read_bytes())
    return {key: entry["message"] for key, entry in stored.items()}


def say(key: str, *values: object) -> str:
    """Fill in a message as a browser's `i18n.getMessage` does."""
    message = _messages()[key]
    return _PLACE.sub(lambda place: str(values[int(place[1]) - 1]), message) if values else message
