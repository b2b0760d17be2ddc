"""Run `askance update` for the server's page, on request or once a week.

The update is a process of its own, so the server stays small, keeps answering, and never opens a connection itself.
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from askance import paths
from askance.messages import say
from askance.storage.atomic import write_whole

SETTINGS_FORMAT = 1
_WAIT_AFTER_SUCCESS = timedelta(days=7)
_WAIT_AFTER_FAILURE = timedelta(days=1)
_SECONDS_BETWEEN_LOOKS = 3600

Step = dict[str, Any]
"""A line that `askance update --json` prints: a `source`, with its `done` and `total`, its `rows`, or its `error`."""


def _settings_path() -> Path:
    return paths.home() / "settings.json"


def next_refresh() -> str | None:
    """Return the day of the next weekly update in ISO form, or None if it is off or its setting cannot be read."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(_settings_path().read_bytes())
        if stored["format"] == SETTINGS_FORMAT:
            return date.fromisoformat(stored["next_refresh"]).isoformat()
    return None


def _schedule_refresh(wait: timedelta | None) -> None:
    day = None if wait is None else (date.today() + wait).isoformat()
    write_whole(_settings_path(), json.dumps({"format": SETTINGS_FORMAT, "next_refresh": day}).encode())


def set_weekly(wanted: bool) -> None:
    """Turn the weekly update on, starting a week from today, or off. Raises OSError if that cannot be saved."""
    _schedule_refresh(_WAIT_AFTER_SUCCESS if wanted else None)


class Updater:
    """Runs one update at a time in the background, and holds its progress for the server's page."""

    def __init__(self) -> None:
        self._busy = threading.Lock()
        self.steps: dict[str, Step] = {}
        """The latest step of each source in the current or last update."""

    @property
    def running(self) -> bool:
        """Whether an update is under way."""
        return self._busy.locked()

    def start(self, *options: str) -> None:
        """Start an update with these options of the command, unless one is under way, and return at once."""
        if self._busy.acquire(blocking=False):
            self.steps = {}
            threading.Thread(target=self._run, args=(options,), daemon=True).start()

    def keep_fresh(self) -> None:
        """Start an update whenever the weekly one is due. Never returns.

        It looks at the date each hour, since a week-long timer would not count the time that a laptop sleeps.
        """
        while True:
            due_day = next_refresh()
            if due_day and due_day <= date.today().isoformat():
                self.start("--no-models")  # only the reader starts the first download of a model
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _record(self, step: Step) -> None:
        # The dictionary is replaced and never changed, since requests read it from other threads.
        self.steps = self.steps | {step["source"]: step}

    def _any_step_has(self, field: str) -> bool:
        return any(field in step for step in self.steps.values())

    def _has_fetched_a_source(self) -> bool:
        # The models' steps succeed with no network, once the encoder is there.
        model_steps = (say("encoderLabel"), say("vectorsLabel"))
        return any("rows" in step for source, step in self.steps.items() if source not in model_steps)

    def _follow_update(self, options: Sequence[str]) -> int:
        """Run the command, record each step that it prints, and return its exit status."""
        # -P keeps the current folder off the import path.
        command = [sys.executable, "-P", "-m", "askance", "update", "--json", *options]
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(command, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere) as process:
            for line in process.stdout or ():
                self._record(json.loads(line))
        return process.returncode

    def _run(self, options: Sequence[str]) -> None:
        try:
            status = self._follow_update(options)
            if status != 0 and not self._any_step_has("error"):
                self._record({"source": "", "error": say("dataStoppedEarly")})
            if next_refresh():
                _schedule_refresh(_WAIT_AFTER_SUCCESS if self._has_fetched_a_source() else _WAIT_AFTER_FAILURE)
        except OSError as error:
            self._record({"source": "", "error": str(error)})
        finally:
            self._busy.release()
