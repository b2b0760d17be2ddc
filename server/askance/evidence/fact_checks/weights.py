"""The claim matcher's weights: four linear models, fitted once for matching by meaning and once for wording alone."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from askance import paths
from askance.arrays import Floats
from askance.storage.weights import Stored

FILES = Stored("claims.json", "claims.npz", format=2)

Mode = Literal["meaning", "wording"]
MODES: tuple[Mode, ...] = get_args(Mode)


class LinearTest(NamedTuple):
    """A linear score, with the threshold that it must pass."""

    weights: Floats
    threshold: float

    def margin(self, features: Floats) -> float:
        """Return how far above the threshold one row of features scores."""
        return float(features @ self.weights) - self.threshold


class Weights(NamedTuple):
    """The four tests of a candidate."""

    story: LinearTest
    """Whether its similarities show that it is the article's subject, even if no one passage states it."""
    shortlist: LinearTest
    """Whether they make it worth the stance model's time."""
    match: LinearTest
    """Whether a passage takes it up. This and the next also weigh what the stance model read."""
    assertion: LinearTest
    """Whether the stance model is to be believed, where it reads a passage as asserting it."""


def save_weights(weights_by_mode: Mapping[Mode, Weights], folder: Path) -> None:
    """Write the weights of both modes into `folder`."""
    tests = {f"{mode}_{name}": test for mode in MODES for name, test in weights_by_mode[mode]._asdict().items()}
    thresholds = {name: test.threshold for name, test in tests.items()}
    FILES.save(folder, {"thresholds": thresholds}, {name: test.weights for name, test in tests.items()})


def load_weights(folder: Path) -> dict[Mode, Weights]:
    """Return the weights that were saved in `folder`, by mode. Raises `AskanceError` if they are damaged."""
    with FILES.opened(folder) as (description, arrays):
        tests = {name: LinearTest(arrays[name], threshold) for name, threshold in description["thresholds"].items()}
        return {mode: Weights(*(tests[f"{mode}_{name}"] for name in Weights._fields)) for mode in MODES}


@cache
def shipped_weights() -> dict[Mode, Weights]:
    """Return the weights that come with Askance, which are loaded once."""
    return load_weights(paths.CLAIM_MATCHER)
