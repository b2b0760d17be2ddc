"""Custom signals as features of a trained model: each adds to the margin that the wording gives."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from askance.reply import Signal
from askance.signals.custom.definition import CustomSignal, CustomSignals
from askance.storage.weights import read_description, reporting_damage, write_description

FILE = "signals.json"
FORMAT = 1


def feature(value: float) -> float:
    """Return a signal's value as a model's feature. The logarithm makes each further match count for less."""
    return math.log1p(value)


def _definition(signal: CustomSignal) -> dict[str, object]:
    """Return the signal as a signals file would hold it."""
    if signal.question:
        return {"name": signal.name, "question": signal.question}
    return {"name": signal.name, "phrases": list(signal.phrases)}


@dataclass(frozen=True)
class SignalWeights:
    """The custom signals that a model was trained with, and what it learnt about each."""

    custom: CustomSignals
    weights: Mapping[str, tuple[float, float]]
    """By each signal's name in a reply: its weight, and its feature's mean in training."""

    def shift(self, signals: Sequence[Signal]) -> float:
        """Return what the measured `signals` add to the margin. Positive is toward unreliable.

        A question that was not asked, or not answered, counts as the mean answer and adds nothing.
        """
        values = {signal["name"]: signal["value"] for signal in signals}
        shifts = []
        for name, (weight, mean) in self.weights.items():
            value = values.get(name)
            if value is not None:
                shifts.append(weight * (feature(value) - mean))
        return sum(shifts)

    def save(self, folder: Path) -> None:
        """Write the signals and weights. The language model is left out, since whoever runs a check chooses it."""
        definitions = [_definition(signal) for signal in self.custom.signals]
        write_description(folder / FILE, FORMAT, {"signal": definitions, "weights": self.weights})


def load_signal_weights(folder: Path) -> SignalWeights:
    """Return a model's signal weights, which are empty if it has none. Raise AskanceError if they are damaged."""
    path = folder / FILE
    if not path.exists():
        return SignalWeights(CustomSignals(), {})
    # Most models have no signals, and do not wait for msgspec's import.
    from askance.signals.custom.schema import parse_signals

    stored = read_description(path, FORMAT)
    with reporting_damage(path):
        weights = {name: (float(weight), float(mean)) for name, (weight, mean) in stored["weights"].items()}
        return SignalWeights(parse_signals({"signal": stored["signal"]}), weights)
