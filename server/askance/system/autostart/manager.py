"""Start the server at log-in, in this system's own way, with no administrator's rights."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from askance import paths
from askance.system.autostart.launchd import LaunchAgent
from askance.system.autostart.systemd import UserUnit
from askance.system.autostart.windows import RunKey


class ServiceManager(Protocol):
    """One system's way to run a command at log-in. Where the system refuses, a method raises AskanceError."""

    name: str
    """What the mechanism is called, worded to follow "through"."""

    def command(self) -> str | None:
        """Return what runs at log-in, quoted in the system's own way, or None if nothing does."""

    def install(self, command: Sequence[str]) -> None:
        """Run `command` at each log-in from the next one on, in place of any earlier command."""

    def start(self) -> None:
        """Run the installed command now, without waiting for it to be ready."""

    def remove(self) -> None:
        """Run nothing at log-in. A server that is running is left alone."""


def service_manager() -> ServiceManager:
    """Return the manager for the system that this is running on."""
    managers: dict[str, type[ServiceManager]] = {"win32": RunKey, "darwin": LaunchAgent}
    return managers.get(sys.platform, UserUnit)()


def serve_command(port: int, model: Path = paths.MODEL) -> list[str]:
    """Return the command that serves `model` on `port` with this Python, from any folder and with no variables set."""
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", "askance", "serve", "--port", str(port), "--home", str(paths.home())]
    if model != paths.MODEL:
        command += ["--model", str(model.absolute())]
    return command


def port_in(command: str) -> int | None:
    """Return the port in what `ServiceManager.command` gives, or None if it names none."""
    found = re.search(r"--port\W+(\d+)", command)
    return int(found[1]) if found else None
