"""Askance's own recipe, as a system. It is told nothing about the benchmark."""

import inspect
from functools import cache
from types import ModuleType

import numpy as np

from askance import paths
from askance.limits import MIN_WORDS
from askance_train.fit import recipes
from askance_train.fit.margins import margins_of
from askance_train.fit.model import fit
from askance_train.fit.training_set import TrainingSet
from askance_train.papers.cache import Arrays, digest
from askance_train.papers.lab import Lab, Setup, Split, System
from askance_train.papers.systems.classical import as_columns


@cache
def version_of(module: ModuleType) -> str:
    """It changes with Askance's version, with `module`, and with each of our modules that it takes a name from."""
    used = {module, *map(inspect.getmodule, vars(module).values())}
    ours = (inspect.getsource(own) for own in used if own and own.__name__.startswith("askance"))
    return digest(paths.version(), sorted(ours))


def _setup(_: Lab) -> Setup:
    description = (
        f"The article recipe where the median training text has {MIN_WORDS} words or more, and otherwise the "
        "recipe for short texts. One against the rest where there are more than two labels."
    )
    return Setup(description, version=version_of(recipes))


def _run(split: Split, _: Lab) -> Arrays:
    unlabelled = TrainingSet([row.article() for row in split.train])
    tokeniser = recipes.tokeniser_for(unlabelled.articles)
    train_terms = unlabelled.terms(tokeniser)
    test_terms = TrainingSet([row.article() for row in split.test]).terms(tokeniser)
    margins = []
    for label in split.classes if len(split.classes) > 2 else split.classes[1:]:
        articles = [row.article("unreliable" if row.label == label else "reliable") for row in split.train]
        model = fit(recipes.recipe_with(tokeniser), TrainingSet(articles, train_terms))
        margins.append(margins_of(model, test_terms)["margin"])
    return {"scores": np.column_stack(margins) if len(margins) > 1 else as_columns(margins[0])}


ASKANCE = System("Askance", _setup, _run)
