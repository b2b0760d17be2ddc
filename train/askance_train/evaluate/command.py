"""`askance evaluate` with no files: measure the shipped recipe if the data is there, or print stored figures."""

import json
import os
from pathlib import Path

import click

from askance import paths
from askance.errors import AskanceError
from askance_train.data.corpus import data_folder
from askance_train.evaluate import table


def _stored(model: Path) -> str:
    try:
        return table.figure_table(json.loads((model / table.FILE).read_bytes())["figures"], aligned=True)
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        message = f"{model} has no stored figures that can be read. Give labelled files to score it on."
        raise AskanceError("bad_model", message) from error


def evaluate_or_recall(model: Path, folder: Path) -> None:
    if model != paths.MODEL:
        click.echo(f"These are the stored figures, from when {model} was trained.\n\n{_stored(model)}")
        return
    if os.environ.get("ASKANCE_DATA"):
        data = data_folder()
        from askance_train.evaluate.report import write_report

        click.echo(table.figure_table(write_report(data, folder), aligned=True))
    else:
        click.echo(
            f"ASKANCE_DATA is not set, so nothing was measured. These are the stored figures.\n\n{_stored(model)}"
        )
        folder = model
    click.echo(f"\nThe model card and its plots are in {folder}")
