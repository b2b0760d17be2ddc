"""The pretrained sentence encoder, which `askance update` fetches. Nothing here touches the network."""

import hashlib
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from askance import paths
from askance.arrays import Floats
from askance.neural.network import Network

NAME = "all-MiniLM-L6-v2"
REPOSITORY = f"Xenova/{NAME}"
"""The ONNX export of sentence-transformers/all-MiniLM-L6-v2 (Apache 2.0), on the Hugging Face hub."""
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_TOKENISER_FILE = "tokenizer.json"
_MODEL_FILE = "onnx/model_quantized.onnx"
SHA256_OF_FILE = {
    _TOKENISER_FILE: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    _MODEL_FILE: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
DIMENSIONS = 384
_MAX_TOKENS = 128

_loading = threading.Lock()  # so that a burst of first requests loads one copy


class Encoder:
    """The encoder in `folder`. Raises ValueError unless its files are the pinned ones."""

    def __init__(self, folder: Path) -> None:
        if unsound := unsound_files(folder):
            raise ValueError(f"{folder / unsound[0]} is missing or damaged")
        self._network = Network(folder / _MODEL_FILE, folder / _TOKENISER_FILE, _MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> Floats:
        """Return a unit vector for each text: the mean of its tokens' states. Only the first 128 tokens are read."""
        vectors = np.array([self._network.run(text).mean(axis=0) for text in texts], np.float32).reshape(-1, DIMENSIONS)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def encoder_folder() -> Path:
    """Return where the encoder is kept, whether or not it has been fetched."""
    return paths.home() / "models" / NAME


def unsound_files(folder: Path) -> list[str]:
    """Return the names of the encoder's files that `folder` lacks, or holds with another hash."""
    return [name for name, pinned in SHA256_OF_FILE.items() if sha256_of(folder / name) != pinned]


def sha256_of(path: Path) -> str | None:
    """Return a file's hash in hexadecimal, or None if it cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def is_installed() -> bool:
    """Return whether the encoder has been fetched, without reading it. The model file is the last to arrive."""
    return (encoder_folder() / _MODEL_FILE).is_file()


def installed_encoder() -> Encoder | None:
    """Return the reader's encoder, or None if it is missing or damaged. It is loaded again only if its files change."""
    folder = encoder_folder()
    try:
        change_times = tuple((folder / name).stat().st_mtime_ns for name in SHA256_OF_FILE)
    except OSError:
        return None
    with _loading:
        return _load(folder, change_times)


@lru_cache(maxsize=1)
def _load(folder: Path, _change_times: tuple[int, ...]) -> Encoder | None:
    try:
        return Encoder(folder)
    except ValueError:
        return None
