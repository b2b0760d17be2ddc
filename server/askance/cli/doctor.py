"""`askance doctor`: look at each thing that a check depends on, and say how to mend it."""

import html
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import click

import askance
from askance import paths
from askance.cli.service import NOT_INSTALLED
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.evidence import store
from askance.evidence.lookup import look_up
from askance.signals.custom.file import load_signals, signals_file
from askance.signals.custom.llm import Client
from askance.system import local_server
from askance.system.autostart.manager import port_in, serve_command, service_manager
from askance.system.extension_folder import extension_folder, is_current

_EXAMPLE_ARTICLE = Path(__file__).parents[1] / "web/static/examples/sober.txt"
_TRIAL_FILE_BYTES = 4096


class Diagnosis(NamedTuple):
    """One line of the report. A note is worth knowing, and is no failure."""

    level: Literal["ok", "note", "FAIL"]
    text: str


def _examine_models() -> Diagnosis:
    """Articles, pages and headlines each need weights that the others do not."""
    title, _, text = _EXAMPLE_ARTICLE.read_text("utf-8").partition("\n")
    try:
        askance.check(text, title)
        askance.check_page(f"<h1>{html.escape(title)}</h1><p>{html.escape(text)}</p>")
        askance.check_headlines([title])
    except (AskanceError, OSError) as error:
        return Diagnosis("FAIL", f"{error} Install Askance again.")
    return Diagnosis("ok", f"Askance {paths.version()} can check an article.")


def _examine_home() -> Diagnosis:
    home = paths.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as file:
            file.write(bytes(_TRIAL_FILE_BYTES))
    except OSError as error:
        return Diagnosis("FAIL", f"Cannot write to {home}: {error.strerror}. Free some space, or set ASKANCE_HOME.")
    return Diagnosis("ok", f"Its files are in {home}.")


def _examine_server(port: int) -> Diagnosis:
    listener = local_server.probe(port)
    found = local_server.describe(listener, port)
    if listener.state == "free":
        return Diagnosis("FAIL", f"{found} Run `askance`, or `askance service install`.")
    if listener.state != "askance":
        way_out = f"Close it, or run `askance --port {port + 1}` and set that port in the extension's settings."
        return Diagnosis("FAIL", f"{found} {way_out}")
    if listener.version != paths.version():
        way_out = "Run `askance stop`, and start it again."
        return Diagnosis("FAIL", f"The server that is running is version {listener.version}. {way_out}")
    address = local_server.address(port)
    return Diagnosis("ok", f"The server answers at {address}. The extension's settings must have the same port.")


def _examine_service(port: int) -> Diagnosis:
    command = service_manager().command()
    if not command:
        return Diagnosis("note", NOT_INSTALLED)
    this_python = serve_command(port)[0]
    if this_python not in command or port_in(command) != port:
        way_out = "Run `askance service install` again."
        return Diagnosis("FAIL", f"Log-in starts another copy, or another port: {command}. {way_out}")
    return Diagnosis("ok", "Askance starts when you log in.")


def _examine_extension() -> Diagnosis:
    extension = f"The extension in {extension_folder()}"
    if not is_current():
        return Diagnosis("FAIL", f"{extension} is missing or old. Start Askance, then reload it in the browser.")
    return Diagnosis("ok", f"{extension} is current. If a browser's is older, reload it there.")


def _examine_evidence() -> Diagnosis:
    with ExitStack() as stack:
        stored = (*store.paths_of("ratings"), *store.paths_of("claims"))
        damaged = [path for path in stored if not store.is_sound(path, stack)]
    if damaged:
        way_out = "Delete it, and run `askance update`."
        return Diagnosis("FAIL", f"{damaged[0]} is damaged, or from a later version. {way_out}")
    data = look_up()["data"]
    if not data or data["due"]:
        return Diagnosis("note", "Publisher ratings or fact-checks are missing or old. `askance update` fetches them.")
    return Diagnosis("ok", f"The ratings are from {data['ratings']}, and the fact-checks from {data['fact_checks']}.")


def _examine_custom_signals() -> Diagnosis:
    custom = load_signals()
    count = f"Signals of your own: {len(custom.signals)}."
    if custom.llm:
        Client(custom.llm)  # raises if the language model cannot be reached, or is not on this machine
        return Diagnosis("ok", f"{count} A language model is in use.")
    if any(signal.question for signal in custom.signals):
        return Diagnosis("note", f"{signals_file()} has questions, but no [llm] section, so they are not asked.")
    return Diagnosis("ok", f"{count} No language model is in use.")


def examine(port: int) -> bool:
    """Print a line on each thing that a check depends on, and return whether none failed."""
    examinations: list[Callable[[], Diagnosis]] = [
        _examine_models,
        _examine_home,
        partial(_examine_server, port),
        partial(_examine_service, port),
        _examine_extension,
        _examine_evidence,
        _examine_custom_signals,
    ]
    healthy = True
    for examination in examinations:
        try:
            diagnosis = examination()
        except (AskanceError, OSError) as error:
            diagnosis = Diagnosis("FAIL", str(error))
        failed = diagnosis.level == "FAIL"
        level = click.style(f"{diagnosis.level:4}", bold=failed)
        click.echo(f"{level}  {safe(diagnosis.text)}")
        healthy = healthy and not failed
    return healthy
