"""Run a service manager's command."""

import subprocess

from askance.errors import AskanceError


def call(*command: str, check: bool = True) -> bool:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=30)
        failure = done.returncode and (done.stderr.strip() or f"exit status {done.returncode}")
    except (OSError, subprocess.TimeoutExpired) as error:
        failure = str(error)
    if failure and check:
        way_out = "You can still start Askance yourself, or add `askance serve` to your desktop's start-up programs."
        raise AskanceError("service", f"`{' '.join(command)}` failed: {failure}\n{way_out}")
    return not failure
