"""The commands that need `askance_train`. This is the only file in `askance` that imports it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from askance import paths
from askance.cli import options
from askance.errors import AskanceError


@contextmanager
def _needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = (
            f"This needs the {error.name} package. Install Askance with its [{extra}] extra: see docs/training.md."
        )
        raise AskanceError("missing_extra", message) from error


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--out", type=options.FOLDER, required=True, metavar="DIR", help="Where to write the model and report.")
@options.labelled_files
@click.option(
    "--classifier", type=click.Choice(["pa", "svm", "blend"]), help="pa is passive-aggressive. [default: svm]"
)
@click.option("--adapt", is_flag=True, help="Take passive-aggressive steps from the shipped model, for a small file.")
@click.option("--signals", type=options.FILE, help="A TOML file of your own signals, to use as features.")
@click.option("--export", type=options.FILE, help="Also write a scikit-learn estimator, with joblib.")
@click.option("--force", is_flag=True, help="Replace an earlier model and export.")
def train(
    files: tuple[str, ...],
    out: Path,
    classifier: str | None,
    adapt: bool,
    signals: Path | None,
    export: Path | None,
    force: bool,
    **columns: Any,
) -> None:
    """Train a model on labelled CSV, TSV, JSON Lines or xlsx files.

    They need `text` or `title`, and `label`. With `publisher` or `url`, the model is tested on publishers it never saw.
    """
    if adapt and (signals or classifier not in (None, "pa")):
        raise click.UsageError("--adapt always takes passive-aggressive steps, and cannot add --signals.")
    with _needing("train"):
        from askance_train.data.columns import Columns
        from askance_train.user.command import Request, train_on_files

    train_on_files(files, Columns(**columns), Request(out, classifier or "svm", adapt, signals, export, force))


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE...]")
@options.model
@options.labelled_files
@click.option("--out", type=options.FOLDER, metavar="DIR", help="For the model card. [default: ~/Askance/evaluation]")
def evaluate(files: tuple[str, ...], model: Path, out: Path | None, **columns: Any) -> None:
    """Score a model on labelled files, which are read as `train` reads them.

    With no file, print the model's stored figures. If that is the shipped model and ASKANCE_DATA holds the corpus,
    measure its recipe again and write the model card, which takes about 25 minutes.
    """
    if files and out:
        raise click.UsageError("--out is for the model card. Scoring files only prints its figures.")
    with _needing("train"):
        if files:
            from askance_train.data.columns import Columns
            from askance_train.user.score import score_files

            score_files(files, Columns(**columns), model)
        else:
            from askance_train.evaluate.command import evaluate_or_recall

            evaluate_or_recall(model, out or paths.home() / "evaluation")


@click.command()
@click.argument("paper", required=False)
@click.option("--out", type=options.FOLDER, metavar="DIR", help="For the report and cache. [default: ~/Askance/papers]")
@click.option("--full", is_flag=True, help="Run at the papers' whole sizes, which needs a GPU or many hours.")
def reproduce(paper: str | None, out: Path | None, full: bool) -> None:
    """Run the systems of five papers, or of one PAPER, beside Askance's own recipe."""
    with _needing("papers"):
        from askance_train.papers.command import reproduce

        reproduce(paper, out or paths.home() / "papers", full=full)
