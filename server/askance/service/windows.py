"""Start at log-in on Windows, from the user's own Run key. A scheduled task at log-on would need an administrator."""

import importlib
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from askance.errors import AskanceError

_KEY, _NAME = r"Software\Microsoft\Windows\CurrentVersion\Run", "Askance"
_LONGEST_COMMAND = 260
_DETACHED = 0x208  # DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP: it outlives the terminal


class RunKey:
    name = "the registry's Run key"

    def __init__(self) -> None:
        self._registry = importlib.import_module("winreg")

    def _key(self) -> Any:
        return self._registry.CreateKey(self._registry.HKEY_CURRENT_USER, _KEY)

    def command(self) -> str | None:
        with suppress(FileNotFoundError), self._key() as key:
            return str(self._registry.QueryValueEx(key, _NAME)[0])
        return None

    def install(self, command: Sequence[str]) -> None:
        line = subprocess.list2cmdline(command)
        if len(line) > _LONGEST_COMMAND:
            way_out = "Set ASKANCE_HOME to a folder with a shorter path."
            raise AskanceError(
                "service", f"Windows skips a log-in command over {_LONGEST_COMMAND} characters. {way_out}"
            )
        with self._key() as key:
            self._registry.SetValueEx(key, _NAME, 0, self._registry.REG_SZ, line)

    def start(self, command: Sequence[str]) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, creationflags=_DETACHED)

    def remove(self) -> None:
        with suppress(FileNotFoundError), self._key() as key:
            self._registry.DeleteValue(key, _NAME)
