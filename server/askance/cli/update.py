"""`askance update`: fetch each source in turn, and show its progress."""

import json
import time

import click
from tqdm import tqdm

from askance.cli.terminal import complain
from askance.errors import AskanceError
from askance.evidence.update.run import Step, steps
from askance.messages import say

_SECONDS_BETWEEN_LINES = 0.25


def _update_with_bar(step: Step) -> None:
    unit = "B" if step.unit == "bytes" else f" {step.unit}"
    with tqdm(desc=step.label, unit=unit, unit_scale=True, leave=False, disable=None) as bar:

        def show_progress(done: int, total: int | None) -> None:
            bar.total = total
            bar.update(done - bar.n)

        rows = step.run(show_progress)
    if rows is not None:
        click.echo(say("dataRows", step.label, f"{rows:,}"))


def _print_step(step: Step, **fields: object) -> None:
    click.echo(json.dumps({"source": step.label, **fields}))


def _update_with_json_lines(step: Step) -> None:
    next_line_due = 0.0

    def show_progress(done: int, total: int | None) -> None:
        nonlocal next_line_due
        if time.monotonic() > next_line_due:
            next_line_due = time.monotonic() + _SECONDS_BETWEEN_LINES
            _print_step(step, done=done, total=total, unit=step.unit)

    if not step.is_optional:
        show_progress(0, None)
    if (rows := step.run(show_progress)) is not None:
        _print_step(step, rows=rows)


def update_all(origin: str | None, *, as_json: bool, models: bool | None = None) -> bool:
    """Update every source at `origin`, going on past any that fails, and return whether all succeeded.

    `origin` and `models` are as for `steps`. With `as_json`, progress, results and errors are printed as JSON Lines.
    """
    update = _update_with_json_lines if as_json else _update_with_bar
    all_updated = True
    for step in steps(origin, models):
        try:
            update(step)
        except AskanceError as error:
            all_updated = False
            complain(error.message)
            if as_json:
                _print_step(step, error=error.message)
    return all_updated
