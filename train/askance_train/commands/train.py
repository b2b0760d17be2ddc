"""`askance train`: from labelled files to a model's folder, with its report."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import joblib

from askance import shipped
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.model.storage import save_model
from askance.signals.custom.definition import CustomSignals
from askance.signals.custom.file import load_signals
from askance.storage.atomic import draft_of
from askance_train.commands import model_folder
from askance_train.commands.adapted_model import adapt_shipped_model, report_on_changes
from askance_train.commands.new_model import report_on_sober_texts, train_new_model
from askance_train.data.columns import Columns
from askance_train.data.labelled_files import read_labelled
from askance_train.estimator import AskanceClassifier
from askance_train.evaluate.table import save_figures
from askance_train.evaluate.training_report import TrainingLog, render_report
from askance_train.fit.classifiers import Algorithm


@dataclass(frozen=True)
class TrainingOptions:
    """The command's options, other than those that say how to read its files."""

    out: Path
    algorithm: Algorithm
    adapt: bool
    signals: Path | None
    export: Path | None
    force: bool


def _check_export(export: Path, options: TrainingOptions) -> None:
    if export.resolve().is_relative_to(options.out.resolve()):
        raise AskanceError("file", "--export must name a file outside the model's folder.")
    model_folder.may_replace(export, options.force)


def train_on_files(files: Sequence[str], columns: Columns, options: TrainingOptions) -> None:
    """Train, and write the model's folder and any export. On an AskanceError, what was there stays as it was."""
    replacing = model_folder.may_replace(options.out, options.force)
    if options.export:
        _check_export(options.export, options)
    custom = load_signals(options.signals) if options.signals else CustomSignals()
    articles, ledger = read_labelled(files, columns, last_wins=options.adapt)

    log = TrainingLog()
    if options.adapt:
        model, corrections = adapt_shipped_model(articles, ledger, log)
    else:
        model, signal_weights = train_new_model(articles, ledger, custom, options.algorithm, log)

    # The model is tried from its files, as a check will load it.
    with model_folder.draft_folder(options.out, replacing=replacing) as draft:
        save_model(model, draft)
        if options.adapt:
            report_on_changes(corrections, draft, log)
        else:
            if signal_weights.weights:
                signal_weights.save(draft)
            save_figures({"Held out": log.figures}, draft)
            if model.tokeniser.kind == "article":
                report_on_sober_texts(draft, log)
        dropped = "".join(f"{place}: {reason}\n" for reason, places in ledger.dropped.items() for place in places)
        (draft / model_folder.DROPPED).write_text(safe(dropped), encoding="utf-8")
        report = render_report(log, model, adapted_from=shipped.article_model() if options.adapt else None)
        (draft / model_folder.REPORT).write_text(safe(report), encoding="utf-8")
        model_files = model_folder.read_model_files(draft)
    click.echo(safe(f"Wrote {options.out}, with its report in {options.out / model_folder.REPORT}"))

    if options.export:
        with draft_of(options.export) as file:
            joblib.dump(AskanceClassifier(model_files), file)
        click.echo(safe(f"Wrote {options.export}"))
