"""`askance` and `askance serve`."""

import importlib
import signal
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from askance import paths
from askance.errors import AskanceError
from askance.system import local_server
from askance.web.memory import keep_heap_trimmed, share_one_heap

_THREAD_SWITCH_SECONDS = 0.0005
"""How long one thread may run Python code while another waits. The default is 5 ms.

A check gives up its turn at many calls into NumPy and SQLite, and waits this long to get it back if another request is
running. Beside a page of 99,000 paragraphs, a check takes a median of 17 ms with this setting, and 23 ms without.
"""
_WARM_UP_DELAY_SECONDS = 0.2
"""Keeps the warm-up from competing with the start, which takes 0.23 s to a first answer, or 0.25 s with no delay."""


def _warm_up(work_done: threading.Event) -> None:
    """Load what pages, signals and claims need before anyone asks, so that the first check is quick."""
    time.sleep(_WARM_UP_DELAY_SECONDS)
    importlib.import_module("askance.extract.gate")
    from askance.evidence.lookup import look_up
    from askance.signals.builtin import shipped_signals

    with suppress(AskanceError):  # damaged weights are reported to the request that needs them
        shipped_signals()
        look_up(text="Ready.")  # this indexes the myths, and loads the encoder if there is one
    work_done.set()


def _in_background(job: Callable[..., object], *arguments: object) -> None:
    threading.Thread(target=job, args=arguments, daemon=True).start()


def _serve(port: int, model: Path, *, open_page: bool) -> None:
    # These imports are most of the start, and are not needed if a server is already running.
    from askance.checker import checker_for
    from askance.evidence.update.background import Updater
    from askance.system.autostart.manager import serve_command
    from askance.system.extension_folder import refresh_extension_folder
    from askance.web.app import create_app
    from askance.web.listen import bind, serve

    share_one_heap()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    # `askance stop` acts as Ctrl+C, which a process that was started in the background would ignore.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with bind(port) as server_socket:
        _host, port = server_socket.getsockname()  # port 0 has become a free one
        extension_folder = refresh_extension_folder()
        updater = Updater()
        app = create_app(checker_for(model), extension_folder, updater, serve_command(port, model))
        click.echo(f"Askance is running at {local_server.address(port)}")
        click.echo(f"The browser extension is in {extension_folder}")
        click.echo("What you check stays on this computer. Keep this window open while you read; Ctrl+C stops it.")
        if open_page:
            _in_background(webbrowser.open, local_server.address(port))
        work_done = threading.Event()
        app.teardown_request(lambda _error: work_done.set())
        _in_background(_warm_up, work_done)
        _in_background(keep_heap_trimmed, work_done)
        _in_background(updater.keep_fresh)
        serve(app, server_socket)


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
