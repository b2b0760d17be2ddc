"""The commands that need `askance_train`. This is the only file in `askance` that imports it, and it does so late."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from askance import paths
from askance.cli import options
from askance.errors import AskanceError

if TYPE_CHECKING:
    from askance_train.fit.classifiers import Algorithm


@contextmanager
def _needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f"Install Askance with its [{extra}] extra: see docs/contributing.md."
        raise AskanceError("missing_extra", f"This needs the {error.name} package. {remedy}") from error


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
    classifier: "Algorithm | None",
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
    from askance_train.commands.train import TrainingOptions, train_on_files
    from askance_train.data.columns import Columns

    train_on_files(files, Columns(**columns), TrainingOptions(out, classifier or "svm", adapt, signals, export, force))


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE...]")
@options.model
@options.labelled_files
@click.option("--out", type=options.FOLDER, metavar="DIR", help="Measure the shipped recipe, and write its card here.")
def evaluate(files: tuple[str, ...], model: Path, out: Path | None, **columns: Any) -> None:
    """Score a model on labelled files, which are read as `train` reads them.

    With no file, print the model's stored figures. With --out, measure the shipped recipe again on the corpus in
    ASKANCE_DATA and write the model card, which takes most of an hour.
    """
    if out and (files or model != paths.MODEL):
        raise click.UsageError("--out is for the shipped model's card. It takes no files and no --model.")
    from askance_train.evaluate.table import figure_table, load_figures

    if files:
        from askance_train.commands.evaluate import score_files
        from askance_train.data.columns import Columns

        score_files(files, Columns(**columns), model)
    elif out:
        from askance_train.data.corpus import data_folder
        from askance_train.evaluate.report import write_report

        click.echo(figure_table(write_report(data_folder(), out), aligned=True))
        click.echo(f"\nThe model card and its plots are in {out}")
    else:
        figures = figure_table(load_figures(model), aligned=True)
        click.echo(f"These are the stored figures, from when {model} was trained.\n\n{figures}")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([folder.name for folder in paths.WEIGHT_FOLDERS]))
@click.option("--out", type=options.FOLDER, required=True, metavar="DIR", help="In a clone, this is model_artifacts.")
def build(parts: tuple[str, ...], out: Path) -> None:
    """Fit every weight that Askance ships, or only those of PARTS, from the data in ASKANCE_DATA.

    The stance model needs PyTorch, so it is trained only if it is named.
    """
    from askance_train.data.corpus import data_folder

    data = data_folder()
    with _needing_extra("neural" if paths.STANCE_MODEL.name in parts else "train"):
        from askance_train.commands.build import build_weights

        build_weights(data, out, parts)


@click.command()
@click.argument("paper", required=False)
@click.option("--out", type=options.FOLDER, metavar="DIR", help="For the report and cache. [default: ~/Askance/papers]")
@click.option("--full", is_flag=True, help="Run at the papers' whole sizes, which needs a GPU or many hours.")
def reproduce(paper: str | None, out: Path | None, full: bool) -> None:
    """Run the systems of five papers, or of one PAPER, beside Askance's own recipe."""
    with _needing_extra("papers"):
        from askance_train.papers.command import reproduce

        reproduce(paper, out or paths.home() / "papers", full=full)
