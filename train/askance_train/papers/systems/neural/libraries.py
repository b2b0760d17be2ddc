"""Find out whether the neural systems can run here."""

from functools import cache
from importlib.metadata import PackageNotFoundError, version

from askance_train.papers.errors import UnavailableError


@cache
def neural_library_versions() -> str:
    """Return the versions of PyTorch and transformers, for a cache key. Raise `UnavailableError` if one is missing."""
    try:
        return f"torch {version('torch')}, transformers {version('transformers')}"
    except PackageNotFoundError as error:
        message = "Neural systems need PyTorch and transformers. Install Askance with its [neural] extra."
        raise UnavailableError(message) from error
