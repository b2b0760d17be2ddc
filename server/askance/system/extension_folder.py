"""Keep a current copy of the extension in one visible folder, from which a browser loads it."""

from pathlib import Path

from askance import paths
from askance.errors import AskanceError
from askance.storage.atomic import write_whole

_LISTING = "copied-files.txt"


def extension_folder() -> Path:
    return paths.home() / "browser-extension"


def _shipped() -> dict[str, bytes]:
    found = (path for path in paths.EXTENSION.rglob("*") if path.is_file())
    files = {path.relative_to(paths.EXTENSION).as_posix(): path.read_bytes() for path in found}
    return files | {_LISTING: "\n".join(sorted(files)).encode()}


def _differs(path: Path, content: bytes) -> bool:
    return not path.is_file() or path.read_bytes() != content


def is_current() -> bool:
    return not any(_differs(extension_folder() / name, content) for name, content in _shipped().items())


def refresh_extension_folder() -> Path:
    """Return the folder. Files that an earlier version copied are removed, and anyone else's are left."""
    folder, shipped = extension_folder(), _shipped()
    try:
        listing = folder / _LISTING
        stale = set(listing.read_text(encoding="utf-8").splitlines()) - shipped.keys() if listing.is_file() else set()
        for path in list(folder.rglob("*")):
            if path.relative_to(folder).as_posix() in stale:
                path.unlink(missing_ok=True)
        for name, content in shipped.items():
            if _differs(folder / name, content):  # a browser may be reading the folder
                write_whole(folder / name, content)
    except OSError as error:
        message = f"Cannot copy the extension to {folder}: {error.strerror}. Set ASKANCE_HOME to a folder of your own."
        raise AskanceError("home", message) from error
    return folder
