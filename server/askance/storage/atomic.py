"""Write a file whole or not at all, whatever stops the process and however many write at once."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_ABANDONED_AFTER_SECONDS = 6 * 3600
_REPLACE_RETRIES = 40
_RETRY_SECONDS = 0.05


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anyone has the file open, which a look-up does for a moment."""
    for _ in range(_REPLACE_RETRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_RETRY_SECONDS)
    draft.replace(path)


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that was killed leaves its draft behind. A recent one may still be in use."""
    for draft in folder.glob(".askance-*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Yield a path to write to, beside `path`, whose folder is made if need be.

    If the block ends well, that file becomes `path`. Otherwise it is removed, and `path` stays as it was.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(path.parent)
    draft = path.with_name(f".askance-{uuid.uuid4().hex}.part")
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Make `content` the whole of `path`. If that raises OSError, `path` stays as it was."""
    with draft_of(path) as draft:
        draft.write_bytes(content)
