"""Run `askance update` for the server's page, now or once a week.

It runs as its own process, so the server stays small, keeps answering, and itself never opens a connection.
"""

import json
import subprocess
import sys
import threading
import time
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from askance import paths
from askance.storage.atomic import write_whole

FORMAT = 1
_WEEK, _DAY = timedelta(days=7), timedelta(days=1)


def next_refresh() -> str | None:
    """Return the day, or None unless the reader has asked for a weekly one."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads((paths.home() / "settings.json").read_bytes())
        if stored["format"] == FORMAT:
            return date.fromisoformat(stored["next_refresh"]).isoformat()
    return None


def refresh_in(wait: timedelta | None) -> None:
    day = None if wait is None else (date.today() + wait).isoformat()
    write_whole(paths.home() / "settings.json", json.dumps({"format": FORMAT, "next_refresh": day}).encode())


def set_weekly(wanted: bool) -> None:
    refresh_in(_WEEK if wanted else None)


class Updater:
    def __init__(self) -> None:
        self._busy = threading.Lock()
        self.steps: dict[str, dict[str, Any]] = {}
        """The latest line that `askance update --json` printed for each source."""

    @property
    def running(self) -> bool:
        return self._busy.locked()

    def start(self) -> None:
        if self._busy.acquire(blocking=False):
            self.steps = {}
            threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        try:
            command = [sys.executable, "-P", "-m", "askance", "update", "--json"]
            nowhere = subprocess.DEVNULL
            with subprocess.Popen(command, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere) as process:
                for step in map(json.loads, process.stdout or ()):
                    self.steps = self.steps | {step["source"]: step}
            if process.returncode and not any("error" in step for step in self.steps.values()):
                error = "The update stopped early. Run `askance update` in a terminal to see why."
                self.steps = self.steps | {"": {"source": "", "error": error}}
            if next_refresh():
                refresh_in(_WEEK if any("rows" in step for step in self.steps.values()) else _DAY)
        except OSError as error:
            self.steps = self.steps | {"": {"source": "", "error": str(error)}}
        finally:
            self._busy.release()

    def keep_fresh(self) -> None:
        """Never returns. It looks each hour, since a timer would not count the time that a laptop sleeps."""
        while True:
            if (day := next_refresh()) and day <= date.today().isoformat():
                self.start()
            time.sleep(3600)
