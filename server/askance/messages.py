"""The text that a reader sees. Every interface takes it from the extension's `_locales` folder."""

import json
import re
from functools import cache

from askance import paths

_PLACEHOLDER = re.compile(r"\$(\d)")


@cache
def _messages() -> dict[str, str]:
    stored = json.loads((paths.EXTENSION / "_locales/en/messages.json").read_bytes())
    return {key: entry["message"] for key, entry in stored.items()}


def say(key: str, *values: object) -> str:
    """Return the message named `key`, with `values` in place of $1, $2 and so on, as `i18n.getMessage` does.

    With no values, the placeholders are left in. Raise KeyError if there is no such message.
    """
    message = _messages()[key]
    if not values:
        return message
    return _PLACEHOLDER.sub(lambda placeholder: str(values[int(placeholder[1]) - 1]), message)
