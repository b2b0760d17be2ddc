"""Write a file whole or not at all, whatever stops the process and however many write at once."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_ABANDONED_AFTER = 6 * 3600  # seconds
_TRIES = 40


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anyone has the file open, which a look-up does for a moment."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Yield a path to write to. If the block ends well, that file becomes `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for left in path.parent.glob(".askance-*.part"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
                left.unlink()
    draft = path.with_name(f".askance-{uuid.uuid4().hex}.part")
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with draft_of(path) as draft:
        draft.write_bytes(content)
