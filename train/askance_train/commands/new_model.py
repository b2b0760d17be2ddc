"""`askance train` without --adapt: fit a new model on a user's rows, and say how far to trust it."""

from dataclasses import replace
from pathlib import Path

import click

from askance.checker import Checker
from askance.errors import AskanceError
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.signals.custom.definition import CustomSignals
from askance.signals.custom.weights import SignalWeights
from askance_train.commands.rows import training_set, verdict_on, with_signals
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, sober_texts
from askance_train.data.ledger import Ledger
from askance_train.evaluate.label_checks import label_leaks, reversed_labels
from askance_train.evaluate.predictions import Predictions
from askance_train.evaluate.table import figure_table
from askance_train.evaluate.training_report import TrainingLog
from askance_train.fit.classifiers import Algorithm
from askance_train.fit.folds import make_folds
from askance_train.fit.recipes import recipe_with, tokeniser_for
from askance_train.fit.train import train
from askance_train.fit.training_set import TrainingSet

FEWEST_OF_EACH_LABEL = 10
_NEAR_CHANCE_AUC = 0.55
_MOST_SOBER_FLAGGED = 0.15
_SHARED_PUBLISHERS = (
    "The test rows share their publishers with the training rows, so expect worse on other publishers. "
    "A fair test needs a publisher or url column, with at least two publishers for each label."
)


def require_both_labels(data: TrainingSet) -> str:
    """Return how many rows each label has, in words. Raise AskanceError if either has too few to train on."""
    counts = {label: int(labelled(data.articles, label).sum()) for label in SCORED_LABELS}
    sizes = " and ".join(f"{count:,} {label}" for label, count in counts.items())
    if min(counts.values()) < FEWEST_OF_EACH_LABEL:
        cause = f"That leaves {sizes} rows, and training needs {FEWEST_OF_EACH_LABEL} of each."
        raise AskanceError("bad_input", f"{cause} For a few corrections to the shipped model, pass --adapt.")
    return sizes


def train_new_model(
    articles: list[Article], ledger: Ledger, custom: CustomSignals, algorithm: Algorithm, log: TrainingLog
) -> tuple[Model[Tokenised], SignalWeights]:
    """Return a calibrated model, and the weights of the custom signals. Its held-out figures go to `log`.

    `articles` is emptied, since the texts are most of the memory and fitting needs only their terms.
    """
    tokeniser = tokeniser_for(articles)
    data = training_set(tokeniser, articles, ledger)
    log.tell(*ledger.lines())
    sizes = require_both_labels(data)
    log.tell(f"Training {algorithm} on {sizes} {'short texts' if tokeniser.kind == 'short' else 'articles'}.")
    log.warn(*reversed_labels(data.articles), *label_leaks(data.articles))
    folds, by_publisher = make_folds(data.articles)
    if not by_publisher:
        log.warn(_SHARED_PUBLISHERS)

    data, signal_means = with_signals(data, custom)
    data = replace(data, articles=[Article("", "", article.label, article.publisher) for article in data.articles])
    articles.clear()
    trained = train(recipe_with(tokeniser, algorithm), data, folds)

    log.predictions = Predictions.held_out(trained)
    log.figures = log.predictions.figures()
    log.tell(f"Tested on {len(trained.tested):,} rows, split {'by publisher' if by_publisher else 'at random'}.")
    weights = {}
    for signal, weight, mean in zip(custom.signals, trained.signal_weights.tolist(), signal_means, strict=True):
        weights[signal.key] = (weight, mean)
        log.tell(f'Your signal "{signal.name}" has a weight of {weight:+.3f}. Positive is toward unreliable.')
    if log.figures["AUC"]["low"] < _NEAR_CHANCE_AUC:
        log.warn("The model may be no better than chance. Do not rely on its verdicts.")
    click.echo(f"\n{figure_table({'Held out': log.figures}, aligned=True)}\n")
    return trained.model, SignalWeights(custom, weights)


def report_on_sober_texts(folder: Path, log: TrainingLog) -> None:
    """Try the article model in `folder` on plain, honest writing. That is a test that needs no publisher column."""
    checker, sober = Checker(folder), sober_texts()
    flagged = sum(verdict_on(checker, article)["verdict"] == "unreliable" for article in sober)
    finding = f"The model flags {flagged} of {len(sober)} sober, model-written texts that are not in your data."
    if flagged > _MOST_SOBER_FLAGGED * len(sober):
        log.warn(f"{finding} It has learnt your reliable publishers' style, and will flag others.")
    else:
        log.tell(finding)
