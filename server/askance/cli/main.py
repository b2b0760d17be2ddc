"""The `askance` command. Each subcommand imports what it needs, so that none waits for another's libraries."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from askance import paths
from askance.cli import options, site, training
from askance.cli.terminal import complain, escape_unprintable_output
from askance.errors import AskanceError
from askance.system import local_server
from askance.system.termination import exit_on_termination

if TYPE_CHECKING:
    from askance.explain.term_weights import Method


@click.group(
    commands=[site.site, training.train, training.evaluate, training.build, training.reproduce],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@options.port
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
        context.default_map = {name: {"port": port} for name in ("serve", "stop", "service", "doctor")}


@askance.command()
@options.port
@options.model
@click.option("--home", type=options.FOLDER, metavar="DIR", help="The same as setting ASKANCE_HOME.")
def serve(port: int, model: Path, home: Path | None) -> None:
    """Start the server, without opening its page."""
    from askance.cli.serve import run_server

    if home:
        os.environ["ASKANCE_HOME"] = str(home)
    run_server(port, model, open_page=False)


@askance.command()
@options.port
def stop(port: int) -> None:
    """Stop the server."""
    click.echo("Askance has stopped." if local_server.stop(port) else f"Askance is not running on port {port}.")


@askance.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON reply a line, in input order.")
@click.option("--explain", type=click.Choice(["lime", "shap", "none"]), default="lime", show_default=True)
@click.option("--reference", is_flag=True, help="Explain through the lime and shap packages, which is far slower.")
@click.option("--url", default="", help="The article's address, for its publisher's ratings.")
@click.option("--evidence/--no-evidence", default=True, help="Look up ratings and fact-checks, if they are fetched.")
@click.option("--ask", is_flag=True, help="Put the questions in your signals to your language model.")
@options.model
def check(
    files: tuple[str, ...],
    as_json: bool,
    explain: "Method",
    reference: bool,
    url: str,
    evidence: bool,
    ask: bool,
    model: Path,
) -> None:
    """Check text, saved pages, e-mails, tables or JSON Lines. Give - for standard input.

    A table needs a `text` column, and may have a `title` and a `url`. If a file or a row cannot be read, the rest
    are still checked, and the exit status is 1.
    """
    from askance.checker import Extras
    from askance.cli.batch import Options, check_files

    sys.exit(0 if check_files(files, Options(model, Extras(explain, evidence, ask), url, reference, as_json)) else 1)


@askance.command()
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option("--json", "as_json", is_flag=True, help="Print the nearest fact-checks as JSON, as /v1/search does.")
def search(words: tuple[str, ...], as_json: bool) -> None:
    """Look a claim or a question up in the fact-checks and myths on this computer."""
    from askance.cli.search import print_search

    print_search(" ".join(words), as_json=as_json)


@askance.command()
@click.option("--from", "origin", envvar="ASKANCE_UPDATE_FROM", metavar="DIR", help="A folder, or a mirror's address.")
@click.option("--json", "as_json", is_flag=True, help="Print progress as JSON Lines.")
@click.option("--models/--no-models", default=None, help="Fetch only the pretrained models, or all but them.")
def update(origin: str | None, as_json: bool, models: bool | None) -> None:
    """Fetch the publisher ratings, the fact-checks and the sentence encoder, and embed the claims that are new.

    A source that fails keeps its old data. If the embedding is stopped, the next update resumes it.
    """
    from askance.cli.update import update_all

    sys.exit(0 if update_all(origin, as_json=as_json, models=models) else 1)


@askance.command()
@click.argument("action", type=click.Choice(["install", "remove", "status"]))
@options.port
@options.model
def service(action: str, port: int, model: Path) -> None:
    """Start the server when you log in, stop doing so, or say whether it does."""
    from askance.cli import service

    if action == "install":
        service.install(port, model)
    elif action == "remove":
        service.remove(port)
    else:
        sys.exit(0 if service.status(port) else 1)


@askance.command()
@options.port
def doctor(port: int) -> None:
    """Find what is wrong, and say how to fix it."""
    from askance.cli.doctor import examine

    sys.exit(0 if examine(port) else 1)


@askance.command()
@click.argument("file")
@click.option("--add", is_flag=True, help="Add the signal to your signals file.")
def suggest(file: str, add: bool) -> None:
    """Ask your language model what is suspicious in an article, and for a signal that would find it again."""
    from askance.cli.suggest import suggest_signal

    suggest_signal(file, add=add)


def main() -> None:
    """Run the command line. An error that has a plain cause is printed as one line, with exit status 1."""
    exit_on_termination()
    escape_unprintable_output()
    # This spares NumPy starting a pool of threads, which is about 6% of the processor time of `askance check`.
    # explain/one_thread.py keeps the pool idle in a program that imports Askance, where it is too late for this.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        askance()
    except AskanceError as error:
        complain(error.message)
        sys.exit(1)
    except OSError as error:
        complain(f"Cannot use {error.filename or 'a file'}: {error.strerror or error}.")
        sys.exit(1)
