"""`askance evaluate`: measure if the data is there, and otherwise print the stored figures."""

import json
import os
from pathlib import Path

import click

from askance import paths
from askance.errors import AskanceError
from askance_train.corpus import data_folder
from askance_train.evaluation import table


def evaluate_or_recall(folder: Path) -> None:
    if not os.environ.get("ASKANCE_DATA"):
        click.echo("ASKANCE_DATA is not set, so nothing was measured. These are the stored figures.\n")
        figures, folder = json.loads((paths.MODEL / table.FILE).read_bytes())["figures"], paths.MODEL
    else:
        data = data_folder()
        try:
            from askance_train.evaluation.report import write_report

            figures = write_report(data, folder)
        except ModuleNotFoundError as error:
            message = f"Measuring needs the {error.name} package. Install Askance with its [train] extra."
            raise AskanceError("missing_extra", message) from error
        except OSError as error:
            raise AskanceError("file", f"Cannot use {error.filename}: {error.strerror}.") from error
    click.echo(table.figure_table(figures, aligned=True))
    click.echo(f"\nThe model card and its plots are in {folder}")
