"""`askance evaluate FILE...`: score any model on labelled files."""

from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from askance.checker import Checker, Extras
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.reply import Reply
from askance_train.data.columns import Columns
from askance_train.data.corpus import Article
from askance_train.data.labelled_files import read_labelled
from askance_train.evaluate.table import figure_table
from askance_train.user.figures import Judged

NO_VERDICT = {"too_short": "It is too short for a verdict.", "not_english": "It is not in English."}


def verdict_on(checker: Checker, article: Article) -> Reply:
    return checker.check(article.text, article.title, extras=Extras("none", evidence=False))


def score_files(files: Sequence[str], columns: Columns, model: Path) -> None:
    checker = Checker(model)
    articles, ledger = read_labelled(files, columns)
    judged, scores, verdicts = [], [], []
    for article in tqdm(articles, "Scoring", unit=" rows", leave=False, disable=None):
        reply = verdict_on(checker, article)
        if reply["score"] is None:
            ledger.drop(NO_VERDICT[str(reply["reason"])], article.collection)
        else:
            judged.append(article)
            scores.append(reply["score"])
            verdicts.append(reply["verdict"])
    click.echo(safe("\n".join(ledger.lines())))
    if not judged:
        raise AskanceError("bad_input", "No row got a verdict. A model for articles needs 50 words of English.")
    figures = Judged(judged, np.array(scores), np.array(verdicts)).figures()
    click.echo(f"\n{figure_table({f'{len(judged):,} rows': figures}, aligned=True)}")
    click.echo("\nThese are a fair test only if the model never saw these rows or their publishers.")
