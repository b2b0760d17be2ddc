"""Askance's own recipe, as a system. It is told nothing about the benchmark."""

import inspect
from functools import cache
from types import ModuleType

import numpy as np

from askance import paths
from askance_train import recipes
from askance_train.papers.cache import Arrays, digest
from askance_train.papers.lab import Lab, Setup, Split, System
from askance_train.papers.systems.classical import as_columns

_ARTICLE_WORDS = 60


@cache
def version_of(module: ModuleType) -> str:
    """It changes with Askance's version, with `module`, and with each of our modules that it takes a name from."""
    used = {module, *map(inspect.getmodule, vars(module).values())}
    ours = (inspect.getsource(own) for own in used if own and own.__name__.startswith("askance"))
    return digest(paths.version(), sorted(ours))


def _setup(_: Lab) -> Setup:
    description = (
        f"The article recipe where the median training row has {_ARTICLE_WORDS} words or more, and otherwise the "
        "recipe for short texts. One against the rest where there are more than two labels."
    )
    return Setup(description, version=version_of(recipes))


def _run(split: Split, _: Lab) -> Arrays:
    long = np.median([len(row.content.split()) for row in split.train]) >= _ARTICLE_WORDS
    fit = recipes.fit_article_recipe if long else recipes.fit_short_recipe
    test = [row.article() for row in split.test]
    margins = [
        fit([row.article("unreliable" if row.label == label else "reliable") for row in split.train])(test)
        for label in (split.classes if len(split.classes) > 2 else split.classes[1:])
    ]
    return {"scores": np.column_stack(margins) if len(margins) > 1 else as_columns(margins[0])}


ASKANCE = System("Askance", _setup, _run)
