"""The stance model: a small cross-encoder that reads a passage beside a claim, and says what it does with it."""

import threading
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import numpy as np

from askance import paths
from askance.neural.network import Network
from askance.storage.weights import reporting_damage

Relation = Literal["asserts", "denies", "mentions", "unrelated"]
"""What a passage does with a claim. It mentions one that it quotes, attributes or asks about."""
RELATIONS: tuple[Relation, ...] = get_args(Relation)
"""In the order of the model's outputs."""

MODEL_FILE = "stance.onnx"
TOKENISER_FILE = "tokeniser.json"
MAX_TOKENS = 128
LIKELY = 0.5
"""A relation is taken to hold above this probability."""
CLEAR = 0.85
"""The same for a sentence that is only near the claim, where the model errs more often."""


class Reading(NamedTuple):
    """The probability of each of `RELATIONS`."""

    asserts: float
    denies: float
    mentions: float
    unrelated: float


class StanceModel:
    """The model in `folder`. It is loaded on first use, which most articles never need. Threads can share one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._network: Network | None = None
        self._loading = threading.Lock()

    def read(self, passage: str, claim: str) -> Reading:
        """Return what `passage` does with `claim`. Raises `AskanceError` if the model is missing or damaged."""
        with self._loading, reporting_damage(self._folder):
            if self._network is None:
                self._network = Network(self._folder / MODEL_FILE, self._folder / TOKENISER_FILE, MAX_TOKENS)
        logits = self._network.run(passage, claim)
        odds = np.exp(logits - logits.max())
        return Reading(*(odds / odds.sum()).tolist())


@cache
def shipped_stance_model() -> StanceModel:
    """Return the model that comes with Askance."""
    return StanceModel(paths.STANCE_MODEL)
