"""Let a process that is told to terminate tidy up first."""

import signal
from types import FrameType
from typing import NoReturn

_STATUS_FOR_SIGNALS = 128
"""By the shells' convention, a process that a signal ended has this status plus the signal's number."""


def _exit(signal_number: int, _frame: FrameType | None) -> NoReturn:
    raise SystemExit(_STATUS_FOR_SIGNALS + signal_number)


def exit_on_termination() -> None:
    """Make SIGTERM, and the SIGHUP of a closed terminal, raise SystemExit, so that `finally` blocks run.

    Call it from the main thread. A signal that is being ignored, as under `nohup`, stays ignored.
    """
    for name in ("SIGTERM", "SIGHUP"):
        signal_number = getattr(signal, name, None)  # Windows has no SIGHUP
        if signal_number and signal.getsignal(signal_number) == signal.SIG_DFL:
            signal.signal(signal_number, _exit)
