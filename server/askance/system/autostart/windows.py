"""Start at log-in on Windows, from the user's own Run key. A scheduled task at log-on would need an administrator.

A virtual environment's pythonw.exe can open a console all the same, as uv's has. So the key runs the base Python's,
on a launcher that starts the server with its console hidden.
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

_KEY, _NAME = r"Software\Microsoft\Windows\CurrentVersion\Run", "Askance"
_LONGEST_COMMAND = 260
_LAUNCHER = """COMMAND = {command!a}
import subprocess
subprocess.Popen(COMMAND, creationflags=subprocess.CREATE_NO_WINDOW)
"""


class RunKey:
    name = "the registry's Run key"

    def __init__(self) -> None:
        self._registry = importlib.import_module("winreg")
        self._launcher = Path(os.environ["LOCALAPPDATA"], "start-askance.pyw")
        self._launch = [str(Path(sys.base_prefix, "pythonw.exe")), "-I", str(self._launcher)]

    def _key(self) -> Any:
        return self._registry.CreateKey(self._registry.HKEY_CURRENT_USER, _KEY)

    def command(self) -> str | None:
        with suppress(FileNotFoundError, SyntaxError, ValueError), self._key() as key:
            self._registry.QueryValueEx(key, _NAME)
            first_line = self._launcher.read_text(encoding="ascii").partition("\n")[0]
            return subprocess.list2cmdline(ast.literal_eval(first_line.removeprefix("COMMAND = ")))
        return None

    def install(self, command: Sequence[str]) -> None:
        line = subprocess.list2cmdline(self._launch)
        if len(line) > _LONGEST_COMMAND:
            raise AskanceError("service", f"Windows skips a log-in command over {_LONGEST_COMMAND} characters: {line}")
        write_whole(self._launcher, _LAUNCHER.format(command=list(command)).encode())
        with self._key() as key:
            self._registry.SetValueEx(key, _NAME, 0, self._registry.REG_SZ, line)

    def start(self) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(self._launch, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=False)

    def remove(self) -> None:
        with suppress(FileNotFoundError), self._key() as key:
            self._registry.DeleteValue(key, _NAME)
        self._launcher.unlink(missing_ok=True)
