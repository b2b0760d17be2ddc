"""Keep a current copy of the extension in one visible folder, from which a browser loads it."""

import io
import zipfile
from pathlib import Path

from askance import paths
from askance.errors import AskanceError
from askance.storage.atomic import write_whole

# Firefox from snap or Flatpak is given only the one file that the reader picks, so it needs them all in one.
_FIREFOX_ZIP = "askance-firefox.zip"
# Names the files that Askance put in the folder, so that a later version can remove them and leave anyone else's.
_LISTING = "copied-files.txt"


def extension_folder() -> Path:
    """Return the folder that a browser loads the extension from. It may not exist yet."""
    return paths.home() / "browser-extension"


def is_current() -> bool:
    """Return whether the folder holds every file of this version of the extension, unchanged."""
    folder = extension_folder()
    return all(_holds(folder / name, content) for name, content in _wanted_files().items())


def refresh_extension_folder() -> Path:
    """Bring the folder up to date, and return it.

    Files that only an earlier version had are removed, and files that Askance did not write are left.
    Raises `AskanceError` if the folder cannot be written.
    """
    folder, wanted = extension_folder(), _wanted_files()
    try:
        _remove_obsolete_files(folder, keep=set(wanted))
        for name, content in wanted.items():
            if not _holds(folder / name, content):  # a browser may have the file open
                write_whole(folder / name, content)
    except OSError as error:
        message = f"Cannot copy the extension to {folder}: {error.strerror}. Set ASKANCE_HOME to a folder of your own."
        raise AskanceError("home", message) from error
    return folder


def _wanted_files() -> dict[str, bytes]:
    """Return the content of each file that belongs in the folder, by its relative path."""
    sources = (path for path in paths.EXTENSION.rglob("*") if path.is_file())
    files = {path.relative_to(paths.EXTENSION).as_posix(): path.read_bytes() for path in sources}
    files[_FIREFOX_ZIP] = _zipped(files)
    files[_LISTING] = "\n".join(sorted(files)).encode()
    return files


def _zipped(files: dict[str, bytes]) -> bytes:
    """Return a ZIP of the files. The same files give the same bytes: they are sorted, undated and uncompressed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _remove_obsolete_files(folder: Path, keep: set[str]) -> None:
    listing = folder / _LISTING
    if not listing.is_file():
        return
    obsolete = set(listing.read_text(encoding="utf-8").splitlines()) - keep
    # Only what is found inside the folder is removed, whatever paths the listing names.
    for path in list(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in obsolete:
            path.unlink(missing_ok=True)
