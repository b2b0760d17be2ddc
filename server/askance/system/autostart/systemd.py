"""Start at log-in on Linux, as a systemd user unit."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from askance.storage.atomic import write_whole
from askance.system.autostart.commands import run_command, try_command

_NAME = "askance.service"
_UNIT = """[Unit]
Description=Askance, which checks how news articles are written

[Service]
ExecStart={command}
Restart=on-failure
RestartSec=10

[Install]
WantedBy=default.target
"""
_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "%": "%%"})
"""How a unit file writes these characters inside quote marks."""


def _quoted(word: str) -> str:
    return f'"{word.translate(_ESCAPES)}"'


class UserUnit:
    """The `ServiceManager` for Linux."""

    name = "a systemd user unit"

    def __init__(self) -> None:
        config_folder = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
        self._path = Path(config_folder, "systemd/user", _NAME)

    def command(self) -> str | None:
        """Return the unit's command, or None if the unit is missing or disabled."""
        if not (self._path.is_file() and try_command("systemctl", "--user", "is-enabled", _NAME)):
            return None
        return "".join(re.findall(r"(?m)^ExecStart=(.*)", self._path.read_text(encoding="utf-8")))

    def install(self, command: Sequence[str]) -> None:
        """Write and enable the unit. Where there is no systemd, raise AskanceError and write nothing."""
        run_command("systemctl", "--user", "daemon-reload")
        # A colon before the program stops systemd from reading $ as a variable.
        words = (f":{command[0]}", *command[1:])
        unit = _UNIT.format(command=" ".join(map(_quoted, words)))
        write_whole(self._path, unit.encode())
        run_command("systemctl", "--user", "daemon-reload")
        run_command("systemctl", "--user", "enable", _NAME)

    def start(self) -> None:
        """Start the unit, or restart it if it is running."""
        run_command("systemctl", "--user", "restart", _NAME)

    def remove(self) -> None:
        """Disable and delete the unit, if there is one."""
        try_command("systemctl", "--user", "disable", _NAME)
        self._path.unlink(missing_ok=True)
        try_command("systemctl", "--user", "daemon-reload")
