"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from askance import paths
from askance.system.local_server import DEFAULT_PORT

Command = TypeVar("Command", bound=Callable[..., object])
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)

port = click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, help="The port on 127.0.0.1."
)
model = click.option(
    "--model", type=FOLDER, default=paths.MODEL, metavar="DIR", help="A model folder, in place of the shipped one."
)


def labelled_files(command: Command) -> Command:
    """Add the options that say how to read labelled files."""
    options = [
        click.option(f"--{role}", f"--{role}-column", role, metavar="COLUMN", help=f"The column for the {role}.")
        for role in ("title", "text", "label", "publisher", "url")
    ]
    options += [
        click.option(f"--{label}", multiple=True, metavar="LABEL", help=f"A label that means {label}.")
        for label in ("unreliable", "reliable")
    ]
    for add_option in reversed(options):  # as with decorators, the last to be applied is listed first
        command = add_option(command)
    return command
