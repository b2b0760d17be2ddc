"""Put a finished model in its place in one step, and never over anything unasked."""

import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from askance.errors import AskanceError
from askance.model import storage
from askance.short import model as short
from askance.signals.custom import weights
from askance_train.evaluate import table

REPORT, DROPPED = "report.html", "dropped-rows.txt"
MODEL_FILES = (
    *(name for files in (storage.FILES, short.FILES) for name in (files.description_file, files.arrays_file)),
    weights.FILE,
)
_OURS = {*MODEL_FILES, table.FILE, REPORT, DROPPED, ".DS_Store"}


def may_replace(path: Path, force: bool) -> bool:
    """Return whether there is something to replace, and the user allows it. If they do not, refuse."""
    if not path.exists() or (path.is_dir() and not any(path.iterdir())):
        return False
    if path.is_dir() and (others := sorted({file.name for file in path.iterdir()} - _OURS)):
        raise AskanceError("file", f"{path} holds {others[0]}, which is no part of a model. Choose another --out.")
    if not (force or (sys.stdin.isatty() and click.confirm(f"{path} exists. Replace it?"))):
        raise AskanceError("file", f"{path} exists. Choose another name, or pass --force to replace it.")
    return True


@contextmanager
def draft_folder(folder: Path, *, replacing: bool) -> Iterator[Path]:
    """Yield an empty folder beside `folder`. If the block ends well, it takes that one's name."""
    folder = folder.resolve()
    draft, old = (folder.with_name(f"{folder.name}.{state}-{uuid.uuid4().hex[:8]}") for state in ("unfinished", "old"))
    draft.mkdir(parents=True)
    try:
        yield draft
        # Another run may have finished since this one began.
        if may_replace(folder, replacing):
            folder.rename(old)
        elif folder.exists():
            folder.rmdir()
        draft.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        for leftover in (draft, old):
            shutil.rmtree(leftover, ignore_errors=True)
