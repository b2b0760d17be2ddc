"""Put a finished model in its place in one step, and never over anything unasked."""

import glob
import shutil
import sqlite3
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import click

from askance.errors import AskanceError
from askance.model import storage
from askance.signals.custom import weights
from askance_train.evaluate import table

REPORT = "report.html"
DROPPED = "dropped-rows.txt"
MODEL_FILES = (*storage.FILE_NAMES, weights.FILE)
_REPLACEABLE_FILES = {*MODEL_FILES, table.FILE, REPORT, DROPPED, ".DS_Store"}
_RUN_ID_LENGTH = 8


def read_model_files(folder: Path) -> dict[str, bytes]:
    """Return the content of each file that makes up the model in `folder`, by its name."""
    return {name: (folder / name).read_bytes() for name in MODEL_FILES if (folder / name).exists()}


def _holds_something(path: Path) -> bool:
    if path.is_dir():
        return any(path.iterdir())
    return path.exists()


@dataclass(frozen=True)
class _WorkingFiles:
    """What one run keeps beside the model's folder while it writes. `run_id` keeps runs apart."""

    folder: Path
    run_id: str

    def _beside(self, role: str) -> Path:
        return self.folder.with_name(f"{self.folder.name}.{role}-{self.run_id}")

    @property
    def lock(self) -> Path:
        """Made first and removed last, and locked for as long as the run lives."""
        return self._beside("lock")

    @property
    def draft(self) -> Path:
        """The new model, until it is whole."""
        return self._beside("unfinished")

    @property
    def previous(self) -> Path:
        """The old model, for the moment in which the new one takes its name."""
        return self._beside("old")

    def tidy(self) -> None:
        """Put the old model back if the new one never took its place, and remove the rest."""
        shutil.rmtree(self.draft, ignore_errors=True)
        if self.previous.exists() and not self.folder.exists():
            self.previous.rename(self.folder)
        shutil.rmtree(self.previous, ignore_errors=True)
        self.lock.unlink(missing_ok=True)


@contextmanager
def _locked(path: Path) -> Iterator[bool]:
    """Yield whether the file could be locked, and hold it until the block or the process ends.

    SQLite's is the one file lock in the standard library that works on every system.
    """
    with ExitStack() as stack:
        try:
            database = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            database.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            acquired = True
        except sqlite3.Error:
            acquired = False
        yield acquired


def _tidy_after_killed_runs(folder: Path) -> None:
    """A lock file that no process holds marks a run that was killed before it could tidy up."""
    for lock in folder.parent.glob(f"{glob.escape(folder.name)}.lock-{'[0-9a-f]' * _RUN_ID_LENGTH}"):
        with _locked(lock) as abandoned:
            pass
        if abandoned:
            _WorkingFiles(folder, lock.name[-_RUN_ID_LENGTH:]).tidy()


def may_replace(path: Path, force: bool) -> bool:
    """Return True if `path` holds something and the user lets it be replaced, and False if it holds nothing.

    What a killed run left beside `path` is tidied first, which may bring its old model back. Without `force`, the
    user is asked if there is a terminal. Raise AskanceError if they do not agree, or if a folder holds other files.
    """
    _tidy_after_killed_runs(path.resolve())
    if not _holds_something(path):
        return False
    if path.is_dir() and (others := sorted({file.name for file in path.iterdir()} - _REPLACEABLE_FILES)):
        raise AskanceError("file", f"{path} holds {others[0]}, which is no part of a model. Choose another --out.")
    agreed = force or (sys.stdin.isatty() and click.confirm(f"{path} exists. Replace it?"))
    if not agreed:
        raise AskanceError("file", f"{path} exists. Choose another name, or pass --force to replace it.")
    return True


@contextmanager
def draft_folder(folder: Path, *, replacing: bool) -> Iterator[Path]:
    """Yield an empty folder beside `folder`. If the block ends well, it takes that one's name.

    Otherwise it is removed, and `folder` stays as it was. `replacing` is what `may_replace` returned.
    """
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    working = _WorkingFiles(folder, uuid.uuid4().hex[:_RUN_ID_LENGTH])
    try:
        with _locked(working.lock):
            working.draft.mkdir()
            yield working.draft
            # Asked again, since another run may have finished after this one began.
            if may_replace(folder, replacing):
                folder.rename(working.previous)
            elif folder.exists():
                folder.rmdir()
            working.draft.rename(folder)
    finally:
        working.tidy()
