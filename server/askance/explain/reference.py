"""The same explanations through the `lime` and `shap` packages, to check ours against."""

import importlib
from collections.abc import Callable
from types import ModuleType

import numpy as np

from askance.arrays import Bools, Floats
from askance.errors import AskanceError
from askance.explain.game import Game

_PERMUTATIONS = 10


def _package(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        message = f"--reference needs the {error.name} package. Install Askance with its [reference] extra."
        raise AskanceError("missing_extra", message) from error


def lime_weights(players: int, predict: Callable[[Bools], Floats], samples: int = 5000, seed: int = 0) -> Floats:
    """lime deletes words from a string, so each player is spelt as its own number."""

    def classify(texts: list[str]) -> Floats:
        mask = np.zeros((players, len(texts)), dtype=bool)
        for column, text in enumerate(texts):
            mask[list(map(int, text.split())), column] = True
        return predict(mask)[:, None]

    explainer = _package("lime.lime_text").LimeTextExplainer(feature_selection="none", random_state=seed)
    text = " ".join(map(str, range(players)))
    found = explainer.explain_instance(text, classify, labels=(0,), num_features=players, num_samples=samples)
    return np.array([weight for _, weight in sorted(found.local_exp[0])])


def shapley_values(game: Game) -> Floats:
    """Estimate `Game.shapley_values` by shap's permutation sampling."""

    def worth(coalitions: Floats) -> Floats:
        return np.asarray(game.contributions @ game.present(coalitions.T > 0))

    players = len(game.terms)
    explainer = _package("shap").PermutationExplainer(worth, np.zeros((1, players)), seed=0)
    found = explainer(np.ones((1, players)), max_evals=_PERMUTATIONS * (2 * players + 1), silent=True)
    return np.asarray(found.values[0])
