"""`askance service install|remove|status`."""

from pathlib import Path

import click

from askance.errors import AskanceError
from askance.system import local_server
from askance.system.autostart.manager import port_in, serve_command, service_manager

NOT_INSTALLED = "Askance does not start when you log in. `askance service install` sets that up."


def install(port: int, model: Path) -> None:
    """Start the server at each log-in, and now. Raise AskanceError if the port is not to be had, or it does not start.

    A server that is already running gives way, so that the terminal it is in can be closed.
    """
    if port == 0:
        raise AskanceError("port", "Port 0 is a different one at each start. Pick another with --port.")
    listener = local_server.probe(port)
    if listener.state in ("other", "silent"):
        raise AskanceError("port", f"{local_server.describe(listener, port)} Close it, or pick another with --port.")
    manager = service_manager()
    manager.install(serve_command(port, model))
    local_server.stop(port)
    manager.start()
    if not local_server.wait_for(port, "askance"):
        raise AskanceError("service", "Askance is set to start at log-in, but did not start now. Run `askance doctor`.")
    click.echo(f"Askance is running at {local_server.address(port)}, and will start when you log in.")


def remove(port: int) -> None:
    """Stop starting the server at log-in, and stop the server that was started so. Raise AskanceError if it runs on."""
    manager = service_manager()
    command = manager.command()
    manager.remove()
    if not command:
        click.echo("Askance was not set to start when you log in.")
        return
    click.echo("Askance will no longer start when you log in.")
    port = port_in(command) or port
    if local_server.probe(port).state != "other":
        local_server.stop(port)


def status(port: int) -> bool:
    """Print whether the server starts at log-in, and whether it is running. Return whether both are so."""
    manager = service_manager()
    command = manager.command()
    if command:
        port = port_in(command) or port
        click.echo(f"Askance starts when you log in, through {manager.name}: {command}")
    else:
        click.echo(NOT_INSTALLED)
    listener = local_server.probe(port)
    click.echo(local_server.describe(listener, port))
    return bool(command) and listener.state == "askance"
