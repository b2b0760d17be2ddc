"""Hashes of whatever a result depends on. A cache key that is made of them changes whenever the result could."""

import hashlib
import json
import sys
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import askance
from askance import paths

_PAPERS = Path(__file__).parent
_HEX_DIGITS = 32
_LIBRARIES = ("gensim", "nltk", "numpy", "scikit-learn", "scipy", "snowballstemmer", "textblob", "vaderSentiment")
"""Those that compute a result. The neural ones are apart, so that installing them makes nothing else run again."""


def fingerprint(*parts: object) -> str:
    """Return a hash of `parts`, which must be values that JSON can hold."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:_HEX_DIGITS]


def files_fingerprint(files: Iterable[Path]) -> str:
    """Return a hash of the files' names and contents. It does not depend on where they are, or when they were made."""
    hashes = []
    for path in sorted(files):
        with path.open("rb") as file:
            hashes.append((path.name, hashlib.file_digest(file, "sha256").hexdigest()))
    return fingerprint(hashes)


@cache
def papers_fingerprint() -> str:
    """Return a hash of all the code behind the papers' systems: this package, Python and the libraries.

    `report/` is left out, since it computes nothing that is cached.
    """
    source = (path for path in _PAPERS.rglob("*.py") if _PAPERS / "report" not in path.parents)
    return fingerprint(files_fingerprint(source), sys.version_info[:2], [version(name) for name in _LIBRARIES])


@cache
def askance_fingerprint() -> str:
    """Return a hash of all of Askance's source, word lists and shipped weights, for the systems that use them."""
    packages = (Path(askance.__file__).parent, _PAPERS.parent)
    source = [path for package in packages for pattern in ("*.py", "*.txt") for path in package.rglob(pattern)]
    weights = [path for pattern in ("*.json", "*.npz") for path in paths.WEIGHTS.rglob(pattern)]
    return files_fingerprint([*source, *weights])
