"""A model for headlines and other short texts, and its files."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from askance.arrays import Floats
from askance.model.calibration import Calibration
from askance.model.features import Vector, Vocabulary, keys_of
from askance.model.scorer import Linear
from askance.short.reader import ShortReader
from askance.storage.weights import Stored
from askance.text.reader import Terms

FILES = Stored("short_model.json", "short_weights.npz", format=1)


@dataclass(frozen=True)
class ShortModel:
    reader: ShortReader
    vocabulary: Vocabulary
    unreliable: Linear
    calibration: Calibration
    log_ratios: Floats
    """For each feature, the log of how much more often unreliable texts have it than reliable ones."""

    def vector(self, reading: Terms) -> Vector:
        return self.vocabulary.vector(keys_of(reading))


def save_short_model(model: ShortModel, folder: Path) -> None:
    reader = model.reader
    description = {
        "calibration": asdict(model.calibration),
        "intercept": model.unreliable.intercept,
        "words": " ".join(reader.words),
        "topics": " ".join(sorted(reader.topics)),
        "acronyms": " ".join(sorted(reader.acronyms)),
        "name_pairs": ",".join(sorted(reader.name_pairs)),
    }
    arrays = {
        **model.vocabulary.arrays(),
        "unreliable": model.unreliable.weights.astype(np.float16),
        "log_ratios": model.log_ratios.round(1).astype(np.float16),
    }
    FILES.save(folder, description, arrays)


def load_short_model(folder: Path) -> ShortModel:
    with FILES.opened(folder) as (description, arrays):
        vocabulary = Vocabulary.from_arrays(arrays)
        FILES.check_sizes(arrays, len(vocabulary.keys), "idf", "unreliable", "log_ratios")
        words, topics, acronyms = (description[name].split() for name in ("words", "topics", "acronyms"))
        return ShortModel(
            ShortReader(words, topics, acronyms, description["name_pairs"].split(",")),
            vocabulary,
            Linear(arrays["unreliable"], float(description["intercept"])),
            Calibration.from_json(description["calibration"]),
            arrays["log_ratios"],
        )
