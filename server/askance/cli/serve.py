"""`askance` and `askance serve`."""

import ctypes
import importlib
import platform
import threading
import webbrowser
from pathlib import Path

import click

from askance.checker import checker_for
from askance.extension_folder import refresh_extension_folder
from askance.web.app import create_app
from askance.web.listen import HOST, bind, serve

_M_ARENA_MAX = -8


def _keep_memory_small() -> None:
    """glibc gives each thread its own heap, and each stays as large as the largest page that it has parsed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def run_server(port: int, model: Path, *, open_page: bool) -> None:
    _keep_memory_small()
    with bind(port) as listener:
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        folder = refresh_extension_folder()
        app = create_app(checker_for(model), folder)
        click.echo(f"Askance is running at {address}")
        click.echo(f"The browser extension is in {folder}")
        click.echo("What you check stays on this computer. Keep this window open while you read; Ctrl+C stops it.")
        if open_page:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # The first page to be checked should not wait for trafilatura's import, and nor should the start.
        warm_up = threading.Timer(0.2, importlib.import_module, ("askance.page.gate",))
        warm_up.daemon = True
        warm_up.start()
        serve(app, listener)
