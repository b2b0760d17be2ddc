"""Open a model that was stored in format 1, as if it were in format 2. Its files are left as they are.

Format 1 keeps a model for short texts in files of its own, and has no version for the tokeniser's rules.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from askance.arrays import Arrays
from askance.storage.weights import Stored, reporting_damage
from askance.text.symbols import FIRST_WORD_ID

_ARTICLE_FILES = Stored("model.json", "weights.npz", format=1)
_SHORT_FILES = Stored("short_model.json", "short_weights.npz", format=1)
SHORT_FILE_NAMES = (_SHORT_FILES.description_file, _SHORT_FILES.arrays_file)


def is_in(folder: Path) -> bool:
    """Say whether `folder` holds a model of format 1. Raise AskanceError, "bad_model", if that cannot be read."""
    if _SHORT_FILES.is_in(folder):
        return True
    with reporting_damage(folder):
        return bool(json.loads((folder / _ARTICLE_FILES.description_file).read_bytes())["format"] == 1)


@contextmanager
def opened(folder: Path) -> Iterator[tuple[dict[str, Any], Arrays]]:
    """Like `Stored.opened`, with the description and the arrays in the shape of format 2."""
    is_short = _SHORT_FILES.is_in(folder)
    with (_SHORT_FILES if is_short else _ARTICLE_FILES).opened(folder) as (description, arrays):
        # The tokeniser's fields lie among the others.
        description["tokeniser"] = {**description, "kind": "short" if is_short else "article", "rules": 1}
        if is_short:
            description["intercepts"] = {"unreliable": description["intercept"]}
            unmeasured = np.zeros(FIRST_WORD_ID + len(description["words"].split()))
            arrays = {**arrays, "rates": unmeasured, "effects": unmeasured}
        yield description, arrays
