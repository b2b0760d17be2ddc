"""`askance evaluate FILE...`: score any model on labelled files."""

from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from askance.checker import Checker
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.limits import MIN_WORDS
from askance_train.commands.rows import WHY_NO_VERDICT, verdict_on
from askance_train.data.columns import Columns
from askance_train.data.labelled_files import read_labelled
from askance_train.evaluate.label_checks import reversed_labels
from askance_train.evaluate.predictions import Predictions
from askance_train.evaluate.table import figure_table


def score_files(files: Sequence[str], columns: Columns, model: Path) -> None:
    """Print the figures of the model in the folder `model`. Raise AskanceError if no row gets a verdict."""
    checker = Checker(model)
    articles, ledger = read_labelled(files, columns)
    judged, scores, verdicts = [], [], []
    for article in tqdm(articles, "Scoring", unit=" rows", leave=False, disable=None):
        reply = verdict_on(checker, article)
        if reply["score"] is None:
            ledger.drop(WHY_NO_VERDICT[str(reply["reason"])], article.collection)
        else:
            judged.append(article)
            scores.append(reply["score"])
            verdicts.append(reply["verdict"])
    click.echo(safe("\n".join(ledger.lines())))
    if not judged:
        message = f"No row got a verdict. A model for articles needs {MIN_WORDS} words of English."
        raise AskanceError("bad_input", message)
    for warning in reversed_labels(judged):
        click.echo(f"Warning: {warning}")
    figures = Predictions(judged, np.array(scores), np.array(verdicts)).figures()
    click.echo(f"\n{figure_table({f'{len(judged):,} rows': figures}, aligned=True)}")
    click.echo("\nThese are a fair test only if the model never saw these rows or their publishers.")
