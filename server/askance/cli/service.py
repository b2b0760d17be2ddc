"""`askance service install|remove|status`."""

from pathlib import Path

import click

from askance.errors import AskanceError
from askance.system import local_server
from askance.system.autostart.manager import manager, port_in, serve_command


def install(port: int, model: Path) -> None:
    """A server that is already running gives way, so that the terminal it is in can be closed."""
    system, command = manager(), serve_command(port, model)
    if not port or local_server.version_on(port) is False:
        raise AskanceError("port", f"Port {port} cannot be used, or another program has it. Pick another with --port.")
    system.install(command)
    local_server.stop(port)
    system.start()
    if not local_server.wait_until(port, running=True):
        raise AskanceError("service", "Askance is set to start at log-in, but did not start now. Run `askance doctor`.")
    click.echo(f"Askance is running at {local_server.address(port)}, and will start when you log in.")


def remove(port: int) -> None:
    system = manager()
    command = system.command()
    system.remove()
    if command:
        local_server.stop(port_in(command) or port)
    click.echo(f"Askance {'will no longer' if command else 'was not set to'} start when you log in.")


def status(port: int) -> bool:
    """Return whether it is both installed and running."""
    system = manager()
    if command := system.command():
        port = port_in(command) or port
        click.echo(f"Askance starts when you log in, through {system.name}: {command}")
    else:
        click.echo("Askance does not start when you log in. `askance service install` sets that up.")
    version = local_server.version_on(port)
    click.echo(f"It is running at {local_server.address(port)}" if version else f"It is not running on port {port}.")
    return bool(command and version)
