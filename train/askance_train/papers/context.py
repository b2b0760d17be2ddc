"""What one run of `askance reproduce` was given."""

from dataclasses import dataclass
from pathlib import Path

from askance_train.papers.cache import Cache


@dataclass(frozen=True)
class Context:
    """The folders and the options that every benchmark and every system of a run shares."""

    data: Path
    """The folder that ASKANCE_DATA names."""
    cache: Cache
    full: bool
    """Whether to use every example and long texts, as the papers do, in place of sizes that suit a small machine."""
