"""The `askance` command. Each subcommand imports what it needs, so that none waits for another's libraries."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from askance import paths
from askance.errors import AskanceError

if TYPE_CHECKING:
    from askance.explain.evidence import Method

DEFAULT_PORT = 27541
_FOLDER = click.Path(file_okay=False, path_type=Path)
_port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, help="The port on 127.0.0.1."
)
_model_option = click.option(
    "--model", type=_FOLDER, default=paths.MODEL, metavar="DIR", help="A model folder, in place of the shipped one."
)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@_port_option
@click.version_option(package_name="askance")
@click.pass_context
def askance(context: click.Context, port: int) -> None:
    """Check how news articles are written, on your own machine.

    With no command, start the server and open its page.
    """
    if context.invoked_subcommand is None:
        from askance.cli.serve import run_server

        run_server(port, paths.MODEL, open_page=True)
    else:
        context.default_map = {"serve": {"port": port}}


@askance.command()
@_port_option
@_model_option
def serve(port: int, model: Path) -> None:
    """Start the server, without opening its page."""
    from askance.cli.serve import run_server

    run_server(port, model, open_page=False)


@askance.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON reply a line, in input order.")
@click.option("--explain", type=click.Choice(["lime", "shap", "none"]), default="lime", show_default=True)
@click.option("--reference", is_flag=True, help="Explain through the lime and shap packages, which is far slower.")
@_model_option
def check(files: tuple[str, ...], as_json: bool, explain: "Method", reference: bool, model: Path) -> None:
    """Check text, HTML, CSV or JSON Lines files. Give - for standard input.

    A table needs a `text` column, and may have a `title`. If a file or a row cannot be read, the rest
    are still checked, and the exit status is 1.
    """
    from askance.cli.batch import Options, check_files

    sys.exit(0 if check_files(files, Options(model, explain, reference, as_json)) else 1)


@askance.command()
@click.option(
    "--out", type=_FOLDER, metavar="DIR", help="Where to write the model card. [default: ~/Askance/evaluation]"
)
def evaluate(out: Path | None) -> None:
    """Measure the shipped recipe on publishers that it has not seen, and write the model card.

    This needs the corpus in ASKANCE_DATA and about 25 minutes. Without it, print the stored figures.
    """
    from askance_train.evaluation.command import evaluate_or_recall

    evaluate_or_recall(out or paths.home() / "evaluation")


@askance.command()
@click.argument("paper", required=False)
@click.option("--out", type=_FOLDER, metavar="DIR", help="For the report and its cache. [default: ~/Askance/papers]")
@click.option("--full", is_flag=True, help="Run at the papers' whole sizes, which needs a GPU or many hours.")
def reproduce(paper: str | None, out: Path | None, full: bool) -> None:
    """Run the systems of five papers, or of one PAPER, beside Askance's own recipe."""
    from askance_train.reproduce.command import reproduce

    reproduce(paper, out or paths.home() / "papers", full=full)


def main() -> None:
    # Our matrices are small: a pool of threads costs more time and memory than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        askance()
    except AskanceError as error:
        from askance.cli.terminal import complain

        complain(error.message)
        sys.exit(1)
