"""`askance` and `askance serve`."""

import importlib
import signal
import sys
import threading
import time
import webbrowser
from functools import partial
from pathlib import Path

import click

from askance import paths
from askance.errors import AskanceError
from askance.system import local_server
from askance.web.memory import share_one_heap, trim_after


def _warm_up(worked: threading.Event) -> None:
    """The first page to be checked should not wait for these, and nor should the start."""
    time.sleep(0.2)
    importlib.import_module("askance.extract.gate")
    importlib.import_module("askance.signals.builtin").shipped_signals()
    worked.set()


def _serve(port: int, model: Path, *, open_page: bool) -> None:
    from askance.checker import checker_for
    from askance.evidence.update.background import Updater
    from askance.system.autostart.manager import serve_command
    from askance.system.extension_folder import refresh_extension_folder
    from askance.web.app import create_app
    from askance.web.listen import bind, serve

    share_one_heap()
    # A check hands back the interpreter hundreds of times, and beside a huge one would wait this long at each.
    sys.setswitchinterval(0.0005)
    # `askance stop` acts as Ctrl+C, which a process that was started in the background would ignore.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with bind(port) as listener:
        port, folder, updater = listener.getsockname()[1], refresh_extension_folder(), Updater()
        app = create_app(checker_for(model), folder, updater, serve_command(port, model))
        click.echo(f"Askance is running at {local_server.address(port)}")
        click.echo(f"The browser extension is in {folder}")
        click.echo("What you check stays on this computer. Keep this window open while you read; Ctrl+C stops it.")
        if open_page:
            threading.Thread(target=webbrowser.open, args=(local_server.address(port),), daemon=True).start()
        worked = threading.Event()
        app.teardown_request(lambda _: worked.set())
        for job in (partial(_warm_up, worked), partial(trim_after, worked), updater.keep_fresh):
            threading.Thread(target=job, daemon=True).start()
        serve(app, listener)


def run_server(port: int, model: Path, *, open_page: bool) -> None:
    """Serve `model` until interrupted, or say that Askance is already running, and open its page if `open_page`.

    Raise AskanceError if another program has the port, or if Askance has it and another model was asked for.
    """
    listener = local_server.Listener("free") if local_server.can_listen(port) else local_server.probe(port)
    if listener.state == "silent":
        way_out = "Try `askance stop`, or pass --port and set the same one in the extension's settings."
        raise AskanceError("port", f"{local_server.describe(listener, port)}\n{way_out}")
    if listener.state != "askance":
        _serve(port, model, open_page=open_page)
        return
    if model != paths.MODEL:
        way_out = "Run `askance stop` to change its model."
        raise AskanceError("port", f"Askance is already running on port {port}. {way_out}")
    click.echo(f"Askance is already running at {local_server.address(port)}")
    if listener.version != paths.version():
        way_out = f"To run {paths.version()}, use `askance stop` and start it again."
        click.echo(f"That is version {listener.version}. {way_out}")
    if open_page:
        webbrowser.open(local_server.address(port))
