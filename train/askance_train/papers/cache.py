"""Keep finished work as plain arrays, so that a run resumes where it stopped."""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from askance.arrays import Arrays
from askance.storage.atomic import draft_of
from askance_train.papers.fingerprints import papers_fingerprint

FORMAT = 2
"""The version of the cache's layout. Each has a folder of its own, and the others are never read."""


@dataclass(frozen=True)
class Cache:
    """Entries in `folder`, each found by its kind, such as "outputs", and by a key.

    Entries that other code made are never found. So a key need be only a fingerprint of what the entry depends on
    beyond `papers_fingerprint`: its input, its settings, and any other code or file.
    """

    folder: Path
    code_fingerprint: str = field(default_factory=papers_fingerprint)

    def _path(self, kind: str, key: str) -> Path:
        subfolder = key[:2]  # so that no one folder has tens of thousands of files
        return self.folder / f"v{FORMAT}" / self.code_fingerprint / kind / subfolder / f"{key}.npz"

    def get(self, kind: str, key: str) -> Arrays | None:
        """Return an entry, or None if it is absent or damaged."""
        try:
            with self._path(kind, key).open("rb") as file:
                return dict(np.load(file, allow_pickle=False))
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            return None

    def put(self, kind: str, key: str, arrays: Arrays) -> None:
        """Store an entry, whole or not at all."""
        with draft_of(self._path(kind, key)) as draft, draft.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)

    def get_or_compute(self, kind: str, key: str, compute: Callable[[], Arrays]) -> Arrays:
        """Return an entry. If there is none, call `compute` and store what it returns."""
        arrays = self.get(kind, key)
        if arrays is None:
            arrays = compute()
            self.put(kind, key, arrays)
        return arrays
