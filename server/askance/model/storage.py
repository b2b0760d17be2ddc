"""Save and load a model for articles."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from askance.model.calibration import Calibration
from askance.model.features import Vocabulary
from askance.model.scorer import Linear, Model, Norms
from askance.storage.weights import Stored
from askance.text import furniture
from askance.text.lexicon import FIXED, Lexicon
from askance.text.reader import Reader

FILES = Stored("model.json", "weights.npz", format=1)


def save_model(model: Model, folder: Path) -> None:
    reader, norms = model.reader, model.norms
    description = {
        "calibration": asdict(model.calibration),
        "intercepts": {"unreliable": model.unreliable.intercept, "satire": model.satire.intercept},
        "words": " ".join(reader.lexicon.words[len(FIXED) :]),
        "names": " ".join(sorted(reader.lexicon.names)),
    }
    arrays = {
        **model.vocabulary.arrays(),
        "unreliable": model.unreliable.weights.astype(np.float16),
        "satire": model.satire.weights.astype(np.float16),
        "log_ratios": norms.log_ratios.round(1).astype(np.float16),
        "furniture": reader.furniture_weights.astype(np.float32),
        "kinds": reader.kinds.astype(np.int8),
        "rates": norms.rates.astype(np.float32),
        "effects": norms.effects.astype(np.float32),
    }
    FILES.save(folder, description, arrays)


def load_model(folder: Path) -> Model:
    with FILES.opened(folder) as (description, arrays):
        words, vocabulary = [*FIXED, *description["words"].split()], Vocabulary.from_arrays(arrays)
        FILES.check_sizes(arrays, len(vocabulary.keys), "idf", "unreliable", "satire", "log_ratios")
        FILES.check_sizes(arrays, len(words), "kinds", "rates", "effects")
        FILES.check_sizes(arrays, furniture.LENGTHS + len(words), "furniture")
        return Model(
            Reader(Lexicon(words, description["names"].split()), arrays["furniture"], arrays["kinds"]),
            vocabulary,
            Linear(arrays["unreliable"], float(description["intercepts"]["unreliable"])),
            Linear(arrays["satire"], float(description["intercepts"]["satire"])),
            Calibration.from_json(description["calibration"]),
            Norms(arrays["log_ratios"], arrays["rates"], arrays["effects"]),
        )
