"""Weigh each of a text's terms, by LIME or by SHAP."""

from typing import Literal

from askance.arrays import Floats
from askance.explain import lime, reference
from askance.explain.masking import MaskedScorer
from askance.explain.one_thread import one_thread
from askance.model.calibration import Calibration

Method = Literal["lime", "shap", "none"]
"""How to explain a score. "none" does not."""


def term_weights(
    scorer: MaskedScorer, calibration: Calibration, method: Method, *, through_packages: bool = False
) -> Floats:
    """Return the weight of each of `scorer.terms`: LIME's on the score, or the Shapley value on the margin.

    A positive weight pushes toward `unreliable`. With `through_packages`, the lime or shap package does the work.
    """
    if method == "shap":
        return reference.shapley_values(scorer) if through_packages else scorer.shapley_values
    lime_weights = reference.lime_weights if through_packages else lime.lime_weights
    with one_thread():
        return lime_weights(len(scorer.terms), lambda mask: calibration.score(scorer.margins(mask)))
