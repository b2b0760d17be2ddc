"""Fetch one source, and swap it in only if all of it arrived in the expected shape."""

from contextlib import ExitStack
from pathlib import Path

from askance.errors import AskanceError
from askance.evidence import store
from askance.evidence.update.failures import FAILURES, cause_of
from askance.evidence.update.fetch import Fetcher, Progress
from askance.evidence.update.sources import Job, folder_jobs, web_jobs
from askance.sanitise import plain

_LEAST_SHARE_OF_OLD_ROWS = 0.5
"""Lists grow, so one with fewer rows than this has lost some on the way, even if it arrived at its stated length."""
_LONGEST_CAUSE = 500


def jobs(origin: str | None) -> list[Job]:
    """Return the jobs for an update from a folder, from a mirror's address, or for None from the publishers.

    A folder need not hold every source. Raises AskanceError if it holds none.
    """
    if origin is None or origin.startswith(("http://", "https://")):
        return list(web_jobs(origin))
    folder = Path(origin)
    if found := list(folder_jobs(folder)):
        return found
    raise AskanceError("file", f"{folder} has nothing to read. It needs a ratings or a factchecks folder inside.")


def _stored_rows(kind: store.Kind, path: Path) -> int:
    with ExitStack() as stack:
        download = store.open_download(kind, path, stack)
        return download.rows if download else 0


def _check_size(rows: int, old_rows: int, path: Path, *, may_be_cut: bool) -> None:
    """Raise ValueError if a new download has too few rows to replace the one at `path`."""
    if rows == 0:
        raise ValueError("it holds nothing that Askance can use")
    fewest_rows = old_rows if may_be_cut else _LEAST_SHARE_OF_OLD_ROWS * old_rows
    if rows < fewest_rows:
        shrunk = f"it has {rows:,} rows where there were {old_rows:,}, so it may be cut short"
        raise ValueError(f"{shrunk}. If it is whole, delete {path} and update again")


def run_job(job: Job, progress: Progress) -> int:
    """Fetch and store a source, and return how many rows it has.

    On any failure, whatever was stored stays as it was, and AskanceError gives the cause.
    """
    path = store.path_of(job.kind, job.name)
    old_rows = _stored_rows(job.kind, path)
    fetcher = Fetcher(progress)
    try:
        with store.writing(job.kind, job.name) as database:
            rows = job.write(database, fetcher)
            _check_size(rows, old_rows, path, may_be_cut=fetcher.may_be_cut)
            store.record_download(database, rows)
    except FAILURES as error:
        cause = plain(cause_of(error), _LONGEST_CAUSE).rstrip(".")
        kept = " The old data is kept." if old_rows else ""
        raise AskanceError("update", f"{job.label} was not updated: {cause}.{kept}") from error
    return rows
