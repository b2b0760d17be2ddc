"""What a trained model makes of its owner's signals: each moves the margin, beside the wording."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from askance.errors import AskanceError
from askance.reply import Signal
from askance.signals.custom.definition import CustomSignals
from askance.signals.custom.file import FORMAT, parse_signals

FILE = "signals.json"


def feature(value: float) -> float:
    return math.log1p(value)


@dataclass(frozen=True)
class SignalWeights:
    custom: CustomSignals
    weights: Mapping[str, tuple[float, float]]
    """By each signal's name in a reply: its weight, and its feature's mean in training."""

    def shift(self, signals: Sequence[Signal]) -> float:
        """A question that was not asked, or not answered, counts as the usual answer and moves nothing."""
        values = {signal["name"]: signal["value"] for signal in signals}
        return sum(
            weight * (feature(value) - mean)
            for name, (weight, mean) in self.weights.items()
            if (value := values.get(name)) is not None
        )

    def save(self, folder: Path) -> None:
        """The model's address and name are left out: those are for whoever runs the check to choose."""
        listed = [
            {"name": one.name} | ({"question": one.question} if one.question else {"phrases": list(one.phrases)})
            for one in self.custom.signals
        ]
        stored = {"format": FORMAT, "signal": listed, "weights": self.weights}
        (folder / FILE).write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


def load_signal_weights(folder: Path) -> SignalWeights:
    if not (folder / FILE).exists():
        return SignalWeights(CustomSignals(), {})
    try:
        stored = json.loads((folder / FILE).read_bytes())
        weights = {name: (float(weight), float(mean)) for name, (weight, mean) in stored["weights"].items()}
        return SignalWeights(parse_signals({name: stored[name] for name in ("format", "signal")}), weights)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise AskanceError("bad_model", f"Cannot load {folder / FILE}: {error}.") from error
