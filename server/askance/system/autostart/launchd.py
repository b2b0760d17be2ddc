"""Start at log-in on macOS, as a launch agent."""

import os
import plistlib
import shlex
import time
from collections.abc import Sequence
from pathlib import Path
from xml.parsers.expat import ExpatError

from askance.storage.atomic import write_whole
from askance.system.autostart.commands import run_command, try_command

_LABEL = "local.askance"
_LOAD_RETRIES = 30
_RETRY_SECONDS = 0.5


class LaunchAgent:
    """The `ServiceManager` for macOS."""

    name = "a launchd agent"

    def __init__(self) -> None:
        self._path = Path.home() / "Library/LaunchAgents" / f"{_LABEL}.plist"
        self._domain = f"gui/{os.getuid()}"

    def command(self) -> str | None:
        """Return the agent's command, or None if there is no agent that launchd could read."""
        try:
            agent = plistlib.loads(self._path.read_bytes())
            return shlex.join(agent["ProgramArguments"])
        except (FileNotFoundError, ValueError, KeyError, ExpatError):
            return None

    def install(self, command: Sequence[str]) -> None:
        """Write the agent, which launchd starts at log-in, and again after a crash."""
        agent = {
            "Label": _LABEL,
            "ProgramArguments": list(command),
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
            "ThrottleInterval": 10,
            "ProcessType": "Interactive",  # or launchd throttles it, and a check is slow
        }
        write_whole(self._path, plistlib.dumps(agent))

    def start(self) -> None:
        """Load the agent afresh, since launchd keeps the settings that it first loaded."""
        try_command("launchctl", "bootout", f"{self._domain}/{_LABEL}")
        load = ("launchctl", "bootstrap", self._domain, str(self._path))
        # For some seconds after unloading an agent, launchd refuses to load it.
        for _ in range(_LOAD_RETRIES):
            if try_command(*load):
                return
            time.sleep(_RETRY_SECONDS)
        run_command(*load)

    def remove(self) -> None:
        """Delete the agent's file, if there is one."""
        self._path.unlink(missing_ok=True)
