"""Save and load a model folder: JSON and plain arrays, so that loading runs no code."""

import json
import zipfile
import zlib
from dataclasses import asdict
from pathlib import Path

import numpy as np

from askance.errors import AskanceError
from askance.model.calibration import Calibration
from askance.model.features import Vocabulary
from askance.model.scorer import Linear, Model, Norms
from askance.text import furniture
from askance.text.lexicon import FIXED, Lexicon
from askance.text.reader import Reader

FORMAT = 1
_DESCRIPTION, _ARRAYS = "model.json", "weights.npz"
_PER_FEATURE = ("idf", "unreliable", "satire", "log_ratios")
_PER_WORD = ("kinds", "rates", "effects")


def save_model(model: Model, folder: Path) -> None:
    reader, norms = model.reader, model.norms
    description = {
        "format": FORMAT,
        "calibration": asdict(model.calibration),
        "intercepts": {"unreliable": model.unreliable.intercept, "satire": model.satire.intercept},
        "words": " ".join(reader.lexicon.words[len(FIXED) :]),
        "names": " ".join(sorted(reader.lexicon.names)),
    }
    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        folder / _ARRAYS,
        key_steps=np.diff(model.vocabulary.keys, prepend=0),
        idf=model.vocabulary.idf.astype(np.float16),
        unreliable=model.unreliable.weights.astype(np.float16),
        satire=model.satire.weights.astype(np.float16),
        log_ratios=norms.log_ratios.round(1).astype(np.float16),
        furniture=reader.furniture_weights.astype(np.float32),
        kinds=reader.kinds.astype(np.int8),
        rates=norms.rates.astype(np.float32),
        effects=norms.effects.astype(np.float32),
    )
    (folder / _DESCRIPTION).write_text(json.dumps(description, indent=1) + "\n", encoding="utf-8")


def _load(folder: Path) -> Model:
    description = json.loads((folder / _DESCRIPTION).read_bytes())
    if description["format"] != FORMAT:
        raise ValueError(f"it has format {description['format']}, and this version of Askance reads format {FORMAT}")
    with (folder / _ARRAYS).open("rb") as file:
        arrays = dict(np.load(file, allow_pickle=False))
    words, keys = [*FIXED, *description["words"].split()], np.cumsum(arrays["key_steps"])
    sizes = dict.fromkeys(_PER_FEATURE, len(keys)) | dict.fromkeys(_PER_WORD, len(words))
    for name, size in (sizes | {"furniture": furniture.LENGTHS + len(words)}).items():
        if arrays[name].shape != (size,):
            raise ValueError(f"{_ARRAYS} does not belong with {_DESCRIPTION}: {name} has the wrong size")
    return Model(
        Reader(Lexicon(words, description["names"].split()), arrays["furniture"], arrays["kinds"]),
        Vocabulary(keys, arrays["idf"].astype(np.float32)),
        Linear(arrays["unreliable"], float(description["intercepts"]["unreliable"])),
        Linear(arrays["satire"], float(description["intercepts"]["satire"])),
        Calibration(**description["calibration"]),
        Norms(arrays["log_ratios"], arrays["rates"], arrays["effects"]),
    )


def load_model(folder: Path) -> Model:
    try:
        return _load(folder)
    except KeyError as error:
        raise AskanceError("bad_model", f"Cannot load the model in {folder}: it lacks {error}.") from error
    except (OSError, ValueError, TypeError, AttributeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise AskanceError("bad_model", f"Cannot load the model in {folder}: {error}.") from error
