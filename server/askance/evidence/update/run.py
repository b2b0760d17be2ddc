"""The steps of an update. A source is swapped in only if all of it arrived in the expected shape."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from askance.errors import AskanceError
from askance.evidence import store
from askance.evidence.fact_checks.vectors import DamagedVectorsError
from askance.evidence.update.failures import FAILURES, cause_of
from askance.evidence.update.fetch import Fetcher, Progress
from askance.evidence.update.models import NotOnMirrorError, embed_stored_claims, fetch_encoder
from askance.evidence.update.sources import Job, folder_jobs, web_jobs
from askance.messages import say
from askance.neural import encoder
from askance.sanitise import plain

_LEAST_SHARE_OF_OLD_ROWS = 0.5
"""Lists grow, so one with fewer rows than this has lost some on the way, even if it arrived at its stated length."""
_LONGEST_CAUSE = 500


class Step(NamedTuple):
    """One part of an update, which succeeds or fails by itself."""

    label: str
    """Names it to the reader."""
    run: Callable[[Progress], int | None]
    """Returns how many rows are kept, or None if there was nothing to fetch. Raises AskanceError with the cause."""
    unit: Literal["bytes", "claims"] = "bytes"
    """What its progress counts."""
    is_optional: bool = False
    """Whether it may find nothing to fetch, and so is not announced before it makes progress."""


def steps(origin: str | None, models: bool | None = None) -> Iterator[Step]:
    """Yield the steps of an update from `origin`, which is as for `jobs`. Run each before asking for the next.

    `models` is True to fetch only the encoder, False to fetch all else, and None to fetch everything. The embedding
    comes last, since it takes longest, and all else works without it.
    """
    if not models:
        yield from (Step(job.label, partial(run_job, job)) for job in jobs(origin))
    if models is not False:
        is_optional = origin is not None and not models  # a folder or a mirror need not hold the encoder
        fetch = partial(_run_fetch_encoder, origin, is_optional=is_optional)
        yield Step(say("encoderLabel"), fetch, is_optional=is_optional)
    if encoder.is_installed() and not encoder.unsound_files(encoder.encoder_folder()):
        yield Step(say("vectorsLabel"), _run_embedding, "claims")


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
        raise _failure(f"{job.label} was not updated", error, "The old data is kept." if old_rows else "") from error
    return rows


def _run_fetch_encoder(origin: str | None, progress: Progress, *, is_optional: bool) -> int | None:
    try:
        return fetch_encoder(origin, progress)
    except FAILURES as error:
        if isinstance(error, NotOnMirrorError) and is_optional:
            return None
        raise _failure("The sentence encoder was not fetched", error, "Claims are matched by wording.") from error


def _run_embedding(progress: Progress) -> int:
    try:
        return embed_stored_claims(progress)
    except (*FAILURES, DamagedVectorsError) as error:
        raise _failure("The claims were not all embedded", error, "The next update goes on from there.") from error


def _failure(what_failed: str, error: Exception, outcome: str) -> AskanceError:
    cause = plain(cause_of(error), _LONGEST_CAUSE).rstrip(".")
    return AskanceError("update", f"{what_failed}: {cause}. {outcome}".strip())
