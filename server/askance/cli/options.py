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
    for label in ("reliable", "unreliable"):
        command = click.option(f"--{label}", multiple=True, metavar="LABEL", help=f"A label that means {label}.")(
            command
        )
    for name in ("url", "publisher", "label", "text", "title"):
        option = click.option(
            f"--{name}", f"--{name}-column", name, metavar="COLUMN", help=f"The column for the {name}."
        )
        command = option(command)
    return command
