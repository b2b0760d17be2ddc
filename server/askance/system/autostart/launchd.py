"""Start at log-in on macOS, as a launch agent."""

import os
import plistlib
import shlex
import time
from collections.abc import Sequence
from pathlib import Path

from askance.storage.atomic import write_whole
from askance.system.autostart.call import call

_LABEL = "local.askance"
_TRIES = 30


class LaunchAgent:
    name = "a launchd agent"

    def __init__(self) -> None:
        self._path = Path.home() / "Library/LaunchAgents" / f"{_LABEL}.plist"
        self._domain = f"gui/{os.getuid()}"

    def command(self) -> str | None:
        return shlex.join(plistlib.loads(self._path.read_bytes())["ProgramArguments"]) if self._path.is_file() else None

    def install(self, command: Sequence[str]) -> None:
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
        """launchd refuses to load an agent twice, and keeps the settings that it first loaded."""
        call("launchctl", "bootout", f"{self._domain}/{_LABEL}", check=False)
        # It goes on refusing for some seconds after that.
        for left in reversed(range(_TRIES)):
            if call("launchctl", "bootstrap", self._domain, str(self._path), check=not left):
                return
            time.sleep(0.5)

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)
