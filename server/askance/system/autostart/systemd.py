"""Start at log-in on Linux, as a systemd user unit."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from askance.storage.atomic import write_whole
from askance.system.autostart.call import call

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


def _quoted(word: str) -> str:
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%") + '"'


class UserUnit:
    name = "a systemd user unit"

    def __init__(self) -> None:
        self._path = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "systemd/user", _NAME)

    def command(self) -> str | None:
        if not (self._path.is_file() and call("systemctl", "--user", "is-enabled", _NAME, check=False)):
            return None
        return "".join(re.findall(r"(?m)^ExecStart=(.*)", self._path.read_text(encoding="utf-8")))

    def install(self, command: Sequence[str]) -> None:
        call("systemctl", "--user", "daemon-reload")  # fails before anything is written, where there is no systemd
        # A colon before the program stops systemd from reading $ as a variable.
        words = (f":{command[0]}", *command[1:])
        write_whole(self._path, _UNIT.format(command=" ".join(map(_quoted, words))).encode())
        call("systemctl", "--user", "daemon-reload")
        call("systemctl", "--user", "enable", _NAME)

    def start(self) -> None:
        call("systemctl", "--user", "restart", _NAME)

    def remove(self) -> None:
        call("systemctl", "--user", "disable", _NAME, check=False)
        self._path.unlink(missing_ok=True)
        call("systemctl", "--user", "daemon-reload", check=False)
