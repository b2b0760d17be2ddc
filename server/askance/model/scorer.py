"""A trained model: what it reads, its features and its weights."""

from dataclasses import dataclass

from askance.arrays import Floats
from askance.model.calibration import Calibration
from askance.model.features import Vector, Vocabulary, keys_of
from askance.text.reader import Reader, Reading


@dataclass(frozen=True)
class Linear:
    weights: Floats
    intercept: float

    def contributions(self, vector: Vector) -> Floats:
        return self.weights[vector.columns] * vector.values

    def margin(self, vector: Vector) -> float:
        return float(self.contributions(vector).sum()) + self.intercept


@dataclass(frozen=True)
class Norms:
    """What the training articles are like, so that an explanation can compare with them."""

    log_ratios: Floats
    """For each feature, the log of how much more often unreliable articles have it than reliable ones."""
    rates: Floats
    """For each word, its mean share of an article's terms. Both labels count equally."""
    effects: Floats
    """For each word, its mean Shapley value. Both labels count equally."""


@dataclass(frozen=True)
class Model:
    reader: Reader
    vocabulary: Vocabulary
    unreliable: Linear
    satire: Linear
    calibration: Calibration
    norms: Norms

    def vector(self, reading: Reading) -> Vector:
        return self.vocabulary.vector(keys_of(reading))
