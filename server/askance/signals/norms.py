"""What each built-in signal is like in reliable news, so that an article can be compared with that."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from askance.storage.weights import read_description, reporting_damage, write_description

_FILE, _FORMAT = "norms.json", 2
_SMALLEST_DIFFERENCE = 3  # sentences or words: a text that is nearer than this to the usual count differs by chance


@dataclass(frozen=True)
class Norm:
    """One signal's usual value, and where it starts to stand out."""

    usual_share: float
    """The median share of a reliable article's sentences or words that have the trait."""
    direction: int
    """1 if a high value is the unusual one, and -1 if a low value is."""
    threshold: float
    """Few reliable articles have a value past this, in `direction`."""
    worth_showing: bool
    """Whether standing out is worth a reader's attention."""

    def stands_out(self, value: float, hits: float = math.inf, among: float = 0) -> bool:
        """Say whether `value` is past the threshold. A signal that counts also gives its `hits` of `among`."""
        is_past_threshold = (value - self.threshold) * self.direction >= 0
        return is_past_threshold and abs(hits - round(self.usual_share * among)) >= _SMALLEST_DIFFERENCE


def save_norms(norms: Mapping[str, Norm], folder: Path) -> None:
    """Write each signal's norm, by its name, into `folder`."""
    write_description(folder / _FILE, _FORMAT, {"norms": {name: asdict(norm) for name, norm in norms.items()}})


def load_norms(folder: Path) -> dict[str, Norm]:
    """Return each signal's norm by its name. Raise AskanceError, "bad_model", if the file is damaged."""
    with reporting_damage(folder):
        return {name: Norm(**fields) for name, fields in read_description(folder / _FILE, _FORMAT)["norms"].items()}
