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


class Manager(Protocol):
    name: str

    def command(self) -> str | None:
        """Return what runs at log-in, or None if nothing does."""

    def install(self, command: Sequence[str]) -> None: ...

    def start(self) -> None: ...

    def remove(self) -> None:
        """Leaves a running server alone."""


def serve_command(port: int, model: Path = paths.MODEL) -> list[str]:
    """No log-in session has this shell's variables, so the home folder is spelt out."""
    # -P keeps the working folder off the import path.
    own_model = [] if model == paths.MODEL else ["--model", str(model.absolute())]
    return [
        sys.executable,
        "-P",
        "-m",
        "askance",
        "serve",
        "--port",
        str(port),
        "--home",
        str(paths.home()),
        *own_model,
    ]


def port_in(command: str) -> int | None:
    """Return the port in what `Manager.command` gives."""
    found = re.search(r"--port\W+(\d+)", command)
    return int(found[1]) if found else None


def service_manager() -> Manager:
    return RunKey() if sys.platform == "win32" else LaunchAgent() if sys.platform == "darwin" else UserUnit()
