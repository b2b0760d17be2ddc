"""Take passive-aggressive steps from the shipped model, toward a few corrected verdicts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from askance.model.features import keys_of
from askance.model.scorer import Linear, Model
from askance.text.reader import Terms
from askance_train.data.corpus import Article

_LARGEST_STEP, _PASSES = 0.5, 3
_CLEARANCE = 0.05  # how far past its threshold a corrected article should end


def adapt(model: Model, articles: Sequence[Article], terms: Sequence[Terms]) -> Model:
    """An article that already gets its label's verdict changes nothing. Any other moves its own features alone."""
    weights, calibration = model.unreliable.weights.astype(np.float32), model.calibration
    linear, vectors = (
        Linear(weights, model.unreliable.intercept),
        [model.vocabulary.vector(keys_of(one)) for one in terms],
    )
    for _ in range(_PASSES):
        for article, own, vector in zip(articles, terms, vectors, strict=True):
            side = 1 if article.label == "unreliable" else -1
            score = calibration.unreliable_threshold(own.body_length) if side > 0 else calibration.reliable_below
            short_by = side * (calibration.margin(score) - linear.margin(vector))
            if short_by > 0:
                step = min(_LARGEST_STEP, (short_by + _CLEARANCE) / float(vector.values @ vector.values))
                weights[vector.columns] += side * step * vector.values
    return replace(model, unreliable=linear)


def changes(before: Sequence[str], after: Sequence[str]) -> Iterator[str]:
    """Count the verdicts that differ, by kind."""
    moves = [f"{old} to {new}" for old, new in zip(before, after, strict=True) if old != new]
    yield from (f"{moves.count(move)} from {move}" for move in sorted(set(moves))) if moves else ["none"]
