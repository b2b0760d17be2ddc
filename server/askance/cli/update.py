"""`askance update`: fetch each source in turn, and show its progress."""

import json
import time

import click
from tqdm import tqdm

from askance.cli.terminal import complain
from askance.errors import AskanceError
from askance.evidence.update.run import jobs, run_job
from askance.evidence.update.sources import Job
from askance.messages import say

_SECONDS_BETWEEN_LINES = 0.25


def _update_with_bar(job: Job) -> None:
    with tqdm(desc=job.label, unit="B", unit_scale=True, leave=False, disable=None) as bar:

        def show_progress(done: int, total: int | None) -> None:
            bar.total = total
            bar.update(done - bar.n)

        rows = run_job(job, show_progress)
    click.echo(say("dataRows", job.label, f"{rows:,}"))


def _print_step(job: Job, **fields: object) -> None:
    click.echo(json.dumps({"source": job.label, **fields}))


def _update_with_json_lines(job: Job) -> None:
    next_line_due = 0.0

    def show_progress(done: int, total: int | None) -> None:
        nonlocal next_line_due
        if time.monotonic() > next_line_due:
            next_line_due = time.monotonic() + _SECONDS_BETWEEN_LINES
            _print_step(job, done=done, total=total)

    show_progress(0, None)
    _print_step(job, rows=run_job(job, show_progress))


def update_all(origin: str | None, *, as_json: bool) -> bool:
    """Update every source at `origin`, going on past any that fails, and return whether all succeeded.

    `origin` is as for `jobs`. With `as_json`, progress, results and errors are printed as JSON Lines.
    """
    update = _update_with_json_lines if as_json else _update_with_bar
    all_updated = True
    for job in jobs(origin):
        try:
            update(job)
        except AskanceError as error:
            all_updated = False
            complain(error.message)
            if as_json:
                _print_step(job, error=error.message)
    return all_updated
