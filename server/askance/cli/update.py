"""`askance update`: fetch each source in turn, with its progress."""

import json
import time

import click
from tqdm import tqdm

from askance.cli.terminal import complain
from askance.errors import AskanceError
from askance.evidence.update.run import Job, jobs, run_job


def _with_bar(job: Job) -> None:
    with tqdm(desc=job.label, unit="B", unit_scale=True, leave=False, disable=None) as bar:

        def advance(done: int, total: int | None) -> None:
            bar.total = total
            bar.update(done - bar.n)

        rows = run_job(job, advance)
    click.echo(f"{job.label}: {rows:,} kept")


def _with_lines(job: Job) -> None:
    last = 0.0

    def advance(done: int, total: int | None) -> None:
        nonlocal last
        if time.monotonic() > last + 0.25:
            last = time.monotonic()
            click.echo(json.dumps({"source": job.label, "done": done, "total": total}))

    advance(0, None)
    click.echo(json.dumps({"source": job.label, "rows": run_job(job, advance)}))


def update_all(origin: str | None, *, as_json: bool) -> bool:
    """Return whether every source was updated."""
    all_updated = True
    for job in jobs(origin):
        try:
            (_with_lines if as_json else _with_bar)(job)
        except AskanceError as error:
            all_updated = False
            complain(error.message)
            if as_json:
                click.echo(json.dumps({"source": job.label, "error": error.message}))
    return all_updated
