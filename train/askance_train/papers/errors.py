"""The error that skips one part of a run."""


class UnavailableError(Exception):
    """A benchmark or a system cannot be used here. The message says what it lacks, and the rest of the run goes on."""
