"""Take passive-aggressive steps from a trained model, toward a few corrected verdicts."""

from dataclasses import replace

import numpy as np

from askance.model.features import FeatureVector
from askance.model.model import LinearClassifier, Model
from askance.model.tokeniser import Tokenised
from askance_train.fit.training_set import TrainingSet

_LARGEST_STEP = 0.5
_PASSES = 8
_CLEARANCE = 0.05  # how far past its threshold a corrected margin should end
_ABOVE, _BELOW = 1, -1


def _copy(classifier: LinearClassifier) -> LinearClassifier:
    return replace(classifier, weights=classifier.weights.astype(np.float32))


def _step(classifier: LinearClassifier, vector: FeatureVector, side: int, threshold: float) -> None:
    """Move the weights of one text's features in place, unless its margin is on this side of `threshold` already."""
    short_by = side * (threshold - classifier.margin(vector))
    if short_by > 0:
        size = min(_LARGEST_STEP, (short_by + _CLEARANCE) / float(vector.values @ vector.values))
        classifier.weights[vector.columns] += side * size * vector.values


def adapt(model: Model[Tokenised], corrections: TrainingSet) -> Model[Tokenised]:
    """Return a copy of `model` that is nearer to giving each correction its label as the verdict.

    One that gets that verdict already changes nothing. Either label also says that the text is not satire.
    """
    calibration = model.calibration
    unreliable, satire = _copy(model.unreliable), model.satire and _copy(model.satire)
    texts = corrections.terms(model.tokeniser)
    vectors = list(map(model.vectorise, texts))
    for _ in range(_PASSES):
        for article, terms, vector in zip(corrections.articles, texts, vectors, strict=True):
            if article.label == "unreliable":
                side, score = _ABOVE, calibration.unreliable_threshold(terms.body_length)
                satire_threshold = calibration.satire_doubt_above
            else:
                side, score = _BELOW, calibration.reliable_below
                satire_threshold = calibration.satire_above
            _step(unreliable, vector, side, calibration.margin(score))
            if satire:
                _step(satire, vector, _BELOW, satire_threshold)
    return replace(model, unreliable=unreliable, satire=satire)
