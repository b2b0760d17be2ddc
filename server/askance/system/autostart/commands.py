"""Run a service manager's command, such as systemctl or launchctl."""

import subprocess

from askance.errors import AskanceError

_TIMEOUT_SECONDS = 30


def run_command(*command: str) -> None:
    """Run a command quietly. If it fails, raise AskanceError with what it said and a way to do without it."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=_TIMEOUT_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = str(error)
    else:
        if done.returncode == 0:
            return
        cause = done.stderr.strip() or f"exit status {done.returncode}"
    way_out = "You can still start Askance yourself, or add `askance serve` to your desktop's start-up programs."
    raise AskanceError("service", f"`{' '.join(command)}` failed: {cause}\n{way_out}")


def try_command(*command: str) -> bool:
    """Run a command quietly, and return whether it succeeded."""
    try:
        run_command(*command)
    except AskanceError:
        return False
    return True
