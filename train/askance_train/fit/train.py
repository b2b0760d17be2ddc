"""Train a model from end to end: cross-validate it, calibrate it on those margins, and fit it on everything."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from askance.arrays import Floats, Ints
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import labelled
from askance_train.fit.calibrate import Verdicts, calibrate, held_out_verdicts
from askance_train.fit.cross_validate import cross_validate
from askance_train.fit.folds import FOLDS
from askance_train.fit.margins import Margins, margins_for_calibration
from askance_train.fit.model import fit
from askance_train.fit.recipes import Recipe
from askance_train.fit.training_set import TrainingSet

_ENOUGH_OF_EACH_LABEL = 100  # for one fold to be the whole test


@dataclass(frozen=True)
class Trained:
    """A calibrated model, and how its recipe did on texts that were held out."""

    model: Model[Tokenised]
    signal_weights: Floats
    """How far each of the data's custom signals moves the margin."""
    tested: TrainingSet
    verdicts: dict[str, Verdicts]
    """On each of the `tested` texts, from a model and a calibration that had not seen it. WHOLE is the usual key."""


def _first_fold_is_enough(recipe: Recipe, data: TrainingSet, folds: Ints) -> bool:
    if recipe.shard_size is None or len(data) <= recipe.shard_size:
        return False
    label_counts = np.bincount(labelled(data.articles, "unreliable")[folds == 0], minlength=2)
    return bool(label_counts.min() >= _ENOUGH_OF_EACH_LABEL)


def _deal_into_parts(data: TrainingSet) -> Ints:
    """Deal the texts into FOLDS parts like cards, one label after the other."""
    by_label = np.argsort(labelled(data.articles, "unreliable"), kind="stable")
    return np.asarray(np.argsort(by_label) % FOLDS)


def train(
    recipe: Recipe,
    data: TrainingSet,
    folds: Ints,
    measure: Callable[[Model[Tokenised], TrainingSet], dict[str, Margins]] = margins_for_calibration,
) -> Trained:
    """Return the model that `recipe` makes of `data`. `folds` has each text's fold, numbered from 0.

    Every fold is held out in turn. Of a set too large for one shard, only the first is. Another `measure` can add
    the margins of changed copies, which then get verdicts too.
    """
    one_fold = _first_fold_is_enough(recipe, data, folds)
    margins = cross_validate(partial(fit, recipe), measure, data, folds, [0] if one_fold else None)
    tested = data.subset(folds == 0) if one_fold else data
    parts = _deal_into_parts(tested) if one_fold else folds

    calibration, signal_weights = calibrate(tested, margins, recipe.error_rates)
    verdicts = held_out_verdicts(tested, margins, parts, recipe.error_rates)
    return Trained(replace(fit(recipe, data), calibration=calibration), signal_weights, tested, verdicts)
