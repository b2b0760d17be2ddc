"""Keep finished work as plain arrays, so that a run resumes where it stopped."""

import hashlib
import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from askance.storage.atomic import draft_of

FORMAT = 1
"""Raise it when a system changes in a way that its setup does not show."""
Arrays = dict[str, NDArray[Any]]


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Cache:
    folder: Path

    def _path(self, shelf: str, key: str) -> Path:
        return self.folder / f"v{FORMAT}" / shelf / key[:2] / f"{key}.npz"

    def get(self, shelf: str, key: str) -> Arrays | None:
        """A damaged entry counts as absent."""
        try:
            with self._path(shelf, key).open("rb") as file:
                return dict(np.load(file, allow_pickle=False))
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            return None

    def put(self, shelf: str, key: str, arrays: Arrays) -> Arrays:
        with draft_of(self._path(shelf, key)) as draft, draft.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)
        return arrays

    def keep(self, shelf: str, key: str, compute: Callable[[], Arrays]) -> Arrays:
        return self.get(shelf, key) or self.put(shelf, key, compute())
