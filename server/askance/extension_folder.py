"""Keep a current copy of the extension in one visible folder, from which a browser loads it."""

import os
from pathlib import Path

from askance import paths
from askance.errors import AskanceError

_LISTING = "copied-files.txt"


def _write(path: Path, content: bytes) -> None:
    """A browser may be reading the folder, so a file is replaced whole, and only if it differs."""
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.getpid()}.part")
        draft.write_bytes(content)
        draft.replace(path)


def refresh_extension_folder() -> Path:
    """Return the folder. Files that an earlier version copied are removed, and anyone else's are left."""
    folder = paths.home() / "browser-extension"
    shipped = {path.relative_to(paths.EXTENSION).as_posix() for path in paths.EXTENSION.rglob("*") if path.is_file()}
    try:
        for name in shipped:
            _write(folder / name, (paths.EXTENSION / name).read_bytes())
        listing = folder / _LISTING
        stale = set(listing.read_text(encoding="utf-8").splitlines()) - shipped if listing.is_file() else set()
        for path in list(folder.rglob("*")):
            if path.relative_to(folder).as_posix() in stale:
                path.unlink(missing_ok=True)
        _write(listing, "\n".join(sorted(shipped)).encode())
    except OSError as error:
        message = f"Cannot copy the extension to {folder}: {error.strerror}. Set ASKANCE_HOME to a folder of your own."
        raise AskanceError("home", message) from error
    return folder
