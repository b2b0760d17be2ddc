"""Where Askance's own files are."""

import json
import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package. A checkout has them at its top.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
EXTENSION = _BUNDLED / "extension"
WEIGHTS = _BUNDLED / "model_artifacts"
"""Every shipped weight, in one folder for each of the models below."""
MODEL = WEIGHTS / "article"
HEADLINE_MODEL = WEIGHTS / "headline"
PAGE_GATE = WEIGHTS / "page"
STEM_TABLE = WEIGHTS / "stems"
SIGNAL_MODELS = WEIGHTS / "signals"
CLAIM_MATCHER = WEIGHTS / "claims"
STANCE_MODEL = WEIGHTS / "stance"
SITE_CALIBRATION = WEIGHTS / "site"
GENRE_MODELS = WEIGHTS / "genres"
WEIGHT_FOLDERS = (
    MODEL,
    HEADLINE_MODEL,
    PAGE_GATE,
    STEM_TABLE,
    SIGNAL_MODELS,
    GENRE_MODELS,
    STANCE_MODEL,
    CLAIM_MATCHER,
    SITE_CALIBRATION,
)


def version() -> str:
    """Return Askance's version, which the extension's manifest holds."""
    return str(json.loads((EXTENSION / "manifest.json").read_bytes())["version"])


def home() -> Path:
    """Return the folder for all that Askance stores. It is not hidden, since a reader picks it in a file dialog."""
    return Path(os.environ.get("ASKANCE_HOME") or "~/Askance").expanduser().absolute()
