"""Start at log-in on Windows, from the user's own Run key. A scheduled task at log-on would need an administrator.

A virtual environment's pythonw.exe can open a console all the same, as uv's has. So the key has the base Python's
pythonw.exe run a small launcher script, which starts the server with its console hidden.
"""

import ast
import importlib
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from askance.errors import AskanceError
from askance.storage.atomic import write_whole

_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_VALUE_NAME = "Askance"
_MAX_COMMAND_LENGTH = 260
_LAUNCHER = """COMMAND = {command!a}
import subprocess
subprocess.Popen(COMMAND, creationflags=subprocess.CREATE_NO_WINDOW)
"""


class RunKey:
    """The `ServiceManager` for Windows."""

    name = "the registry's Run key"

    def __init__(self) -> None:
        self._registry = importlib.import_module("winreg")
        self._launcher = Path(os.environ["LOCALAPPDATA"], "start-askance.pyw")
        self._launch_command = [str(Path(sys.base_prefix, "pythonw.exe")), "-I", str(self._launcher)]

    def _key(self) -> Any:
        return self._registry.CreateKey(self._registry.HKEY_CURRENT_USER, _KEY)

    def command(self) -> str | None:
        """Return the command in the launcher, or None if the key does not run one."""
        with suppress(FileNotFoundError, SyntaxError, ValueError), self._key() as key:
            self._registry.QueryValueEx(key, _VALUE_NAME)  # raises FileNotFoundError if there is no such value
            first_line = self._launcher.read_text(encoding="ascii").partition("\n")[0]
            command = ast.literal_eval(first_line.removeprefix("COMMAND = "))
            return subprocess.list2cmdline(command)
        return None

    def install(self, command: Sequence[str]) -> None:
        """Write the launcher, and name it in the key."""
        line = subprocess.list2cmdline(self._launch_command)
        if len(line) > _MAX_COMMAND_LENGTH:
            message = f"Windows skips a log-in command over {_MAX_COMMAND_LENGTH} characters: {line}"
            raise AskanceError("service", message)
        write_whole(self._launcher, _LAUNCHER.format(command=list(command)).encode())
        with self._key() as key:
            self._registry.SetValueEx(key, _VALUE_NAME, 0, self._registry.REG_SZ, line)

    def start(self) -> None:
        """Run the launcher, as log-in would."""
        nowhere = subprocess.DEVNULL
        subprocess.run(self._launch_command, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=False)

    def remove(self) -> None:
        """Delete the key's value and the launcher, if they exist."""
        with suppress(FileNotFoundError), self._key() as key:
            self._registry.DeleteValue(key, _VALUE_NAME)
        self._launcher.unlink(missing_ok=True)
