"""The same explanations through the `lime` and `shap` packages, to check ours against."""

import importlib
from types import ModuleType

import numpy as np

from askance.arrays import Floats
from askance.errors import AskanceError
from askance.explain.lime import Predict
from askance.explain.masking import MaskedScorer

_PERMUTATIONS = 10


def _package(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        message = f"--reference needs the {error.name} package. Install Askance with its [reference] extra."
        raise AskanceError("missing_extra", message) from error


def lime_weights(term_count: int, predict: Predict, samples: int = 5000, seed: int = 0) -> Floats:
    """Return each term's weight, from lime's text explainer. Raise AskanceError if lime is not installed."""

    # lime deletes words from a string, so it gets a string in which each term is spelt as its index.
    def classify(texts: list[str]) -> Floats:
        mask = np.zeros((term_count, len(texts)), dtype=bool)
        for sample, text in enumerate(texts):
            mask[list(map(int, text.split())), sample] = True
        return predict(mask)[:, None]

    explainer = _package("lime.lime_text").LimeTextExplainer(feature_selection="none", random_state=seed)
    whole = " ".join(map(str, range(term_count)))
    found = explainer.explain_instance(whole, classify, labels=(0,), num_features=term_count, num_samples=samples)
    return np.array([weight for _, weight in sorted(found.local_exp[0])])


def shapley_values(scorer: MaskedScorer) -> Floats:
    """Estimate `scorer.shapley_values` by shap's permutation sampling. Raise AskanceError if shap is not installed."""

    def worth(coalitions: Floats) -> Floats:
        return np.asarray(scorer.contributions @ scorer.present(coalitions.T > 0))

    term_count = len(scorer.terms)
    explainer = _package("shap").PermutationExplainer(worth, np.zeros((1, term_count)), seed=0)
    found = explainer(np.ones((1, term_count)), max_evals=_PERMUTATIONS * (2 * term_count + 1), silent=True)
    return np.asarray(found.values[0])
