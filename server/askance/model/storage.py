"""Save a model to a folder, and load it: `model.json` describes it, and `weights.npz` holds its arrays."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from askance.arrays import Arrays, require_size
from askance.model import format_1
from askance.model.article.tokeniser import ArticleTokeniser
from askance.model.calibration import Calibration
from askance.model.features import Vocabulary
from askance.model.model import LinearClassifier, Model, TrainingStatistics
from askance.model.short_tokeniser import ShortTextTokeniser
from askance.model.tokeniser import RULES, TextKind, Tokenised, Tokeniser
from askance.storage.weights import Stored

FILES = Stored("model.json", "weights.npz", format=2)
FILE_NAMES = (FILES.description_file, FILES.arrays_file, *format_1.SHORT_FILE_NAMES)
"""Every file that a model of any format can be in."""

_TOKENISERS: Mapping[TextKind, Callable[[dict[str, Any], Arrays], Tokeniser[Tokenised]]] = {
    "article": ArticleTokeniser.from_stored,
    "short": ShortTextTokeniser.from_stored,
}


def save_model(model: Model[Tokenised], folder: Path) -> None:
    """Write the model's two files into `folder`. Weights are kept in half precision."""
    tokeniser_fields, tokeniser_arrays = model.tokeniser.stored()
    classifiers = {"unreliable": model.unreliable} | ({"satire": model.satire} if model.satire else {})
    description = {
        "calibration": asdict(model.calibration),
        "intercepts": {name: classifier.intercept for name, classifier in classifiers.items()},
        "tokeniser": {"kind": model.tokeniser.kind, "rules": model.tokeniser.rules, **tokeniser_fields},
    }
    arrays = {
        **model.vocabulary.stored(),
        **{name: classifier.weights.astype(np.float16) for name, classifier in classifiers.items()},
        "log_ratios": model.statistics.log_ratios.round(1).astype(np.float16),
        **tokeniser_arrays,
        "rates": model.statistics.term_rates.astype(np.float32),
        "effects": model.statistics.term_effects.astype(np.float32),
    }
    FILES.save(folder, description, arrays)


def _model_from(description: dict[str, Any], arrays: Arrays) -> Model[Tokenised]:
    tokeniser_fields, intercepts = description["tokeniser"], description["intercepts"]
    if tokeniser_fields["rules"] not in range(1, RULES + 1):
        raise ValueError(f"its tokeniser follows rules {tokeniser_fields['rules']}, from a later version of Askance")
    tokeniser = _TOKENISERS[tokeniser_fields["kind"]](tokeniser_fields, arrays)
    vocabulary = Vocabulary.from_stored(arrays)
    require_size(arrays, len(vocabulary.keys), "idf", "log_ratios", *intercepts)
    require_size(arrays, len(tokeniser.terms), "rates", "effects")
    classifiers = {name: LinearClassifier(arrays[name], float(intercept)) for name, intercept in intercepts.items()}
    return Model(
        tokeniser=tokeniser,
        vocabulary=vocabulary,
        unreliable=classifiers["unreliable"],
        satire=classifiers.get("satire"),
        calibration=Calibration.from_stored(description["calibration"]),
        statistics=TrainingStatistics(arrays["log_ratios"], arrays["rates"], arrays["effects"]),
    )


def load_model(folder: Path) -> Model[Tokenised]:
    """Return the model in `folder`, of any format. Raise AskanceError, "bad_model", if it is missing or damaged."""
    opened = format_1.opened if format_1.is_in(folder) else FILES.opened
    with opened(folder) as (description, arrays):
        return _model_from(description, arrays)
