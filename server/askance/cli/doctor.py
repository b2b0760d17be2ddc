"""`askance doctor`: look at each thing that a check depends on, and say how to mend it."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from askance import paths
from askance.checker import checker_for
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.evidence import store
from askance.evidence.lookup import look_up
from askance.signals.custom.file import load_signals, signals_file
from askance.signals.custom.llm import Client
from askance.system import local_server
from askance.system.autostart.manager import manager, port_in, serve_command
from askance.system.extension_folder import extension_folder, is_current

Finding = tuple[str, str]
"""`ok`, `note` or `FAIL`, and what was found."""


def _models() -> Finding:
    title, _, text = (Path(__file__).parents[1] / "web/static/examples/sober.txt").read_text("utf-8").partition("\n")
    try:
        checker_for().check(text, title)
    except (AskanceError, OSError) as error:
        return "FAIL", f"{error} Install Askance again."
    return "ok", f"Askance {paths.version()} can check an article."


def _home() -> Finding:
    try:
        paths.home().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=paths.home(), buffering=0) as file:
            file.write(b"\0" * 4096)
    except OSError as error:
        return "FAIL", f"Cannot write to {paths.home()}: {error.strerror}. Free some space, or set ASKANCE_HOME."
    return "ok", f"Its files are in {paths.home()}."


def _server(port: int) -> Finding:
    version = local_server.version_on(port)
    if version is None:
        return "FAIL", f"Askance is not running on port {port}. Run `askance`, or `askance service install`."
    if not version:
        way_out = f"Close it, or run `askance --port {port + 1}` and set that port in the extension's settings."
        return "FAIL", f"Another program has port {port}, or Askance is stuck. {way_out}"
    if version != paths.version():
        return "FAIL", f"The server that is running is version {version}. Run `askance stop`, and start it again."
    return (
        "ok",
        f"The server answers at {local_server.address(port)}. The extension's settings must have the same port.",
    )


def _service(port: int) -> Finding:
    command = manager().command()
    if not command:
        return "note", "Askance does not start when you log in. `askance service install` sets that up."
    if serve_command(port)[0] not in command or port_in(command) != port:
        return "FAIL", f"Log-in starts another copy, or another port: {command}. Run `askance service install` again."
    return "ok", "Askance starts when you log in."


def _extension() -> Finding:
    if is_current():
        return "ok", f"The extension in {extension_folder()} is current. If a browser's is older, reload it there."
    return (
        "FAIL",
        f"The extension in {extension_folder()} is missing or old. Start Askance, then reload it in the browser.",
    )


def _evidence() -> Finding:
    with ExitStack() as stack:
        stored = (*store.paths_of("ratings"), *store.paths_of("claims"))
        if damaged := [path for path in stored if not store.is_sound(path, stack)]:
            return "FAIL", f"{damaged[0]} is damaged, or from a later version. Delete it, and run `askance update`."
    data = look_up()["data"]
    if not data or data["due"]:
        return "note", "Publisher ratings or fact-checks are missing or old. `askance update` fetches them."
    return "ok", f"The ratings are from {data['ratings']}, and the fact-checks from {data['fact_checks']}."


def _signals() -> Finding:
    own = load_signals()
    if own.llm:
        Client(own.llm)
    elif any(signal.question for signal in own.signals):
        return "note", f"{signals_file()} has questions, but no [llm] section, so they are not asked."
    return "ok", f"Signals of your own: {len(own.signals)}. {'A' if own.llm else 'No'} language model is in use."


def examine(port: int) -> bool:
    """Return whether nothing failed."""
    looks: tuple[Callable[[], Finding], ...] = (
        *(_models, _home, partial(_server, port), partial(_service, port)),
        *(_extension, _evidence, _signals),
    )
    healthy = True
    for look in looks:
        try:
            level, found = look()
        except (AskanceError, OSError) as error:
            level, found = "FAIL", str(error)
        click.echo(f"{click.style(level.ljust(4), bold=level == 'FAIL')}  {safe(found)}")
        healthy &= level != "FAIL"
    return healthy
