"""Askance's recipe, as a system: what `askance train` fits. It is told nothing about the benchmark."""

import numpy as np

from askance.arrays import Arrays, Floats
from askance.limits import MIN_WORDS
from askance_train.data.corpus import Article
from askance_train.fit.margins import margins_of
from askance_train.fit.model import fit
from askance_train.fit.recipes import recipe_with, tokeniser_for
from askance_train.fit.training_set import TrainingSet
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Example, Split
from askance_train.papers.fingerprints import askance_fingerprint
from askance_train.papers.system import Setup, System, scores_by_class


def as_articles(examples: list[Example], unreliable_label: str | None = None) -> list[Article]:
    """Return the examples as articles, which are `unreliable` if they have this label and otherwise `reliable`.

    They have no publisher, since no paper's system is told one.
    """
    return [
        Article(example.title, example.text, "unreliable" if example.label == unreliable_label else "reliable")
        for example in examples
    ]


def _setup(_context: Context) -> Setup:
    description = (
        f"The article recipe where the median training text has {MIN_WORDS} words or more, and otherwise the "
        "recipe for short texts. One against the rest where there are more than two labels."
    )
    return Setup(description, depends_on=askance_fingerprint())


def _train_and_test(split: Split, _context: Context) -> Arrays:
    # No label goes into the tokeniser, so the texts are read once for all the classes.
    unlabelled = as_articles(split.train)
    tokeniser = tokeniser_for(unlabelled)
    train_terms = TrainingSet(unlabelled).terms(tokeniser)
    test_terms = TrainingSet(as_articles(split.test)).terms(tokeniser)

    def margins_against_the_rest(label: str) -> Floats:
        model = fit(recipe_with(tokeniser), TrainingSet(as_articles(split.train, label), train_terms))
        return np.asarray(margins_of(model, test_terms)["margin"])

    if len(split.classes) == 2:
        return {"scores": scores_by_class(margins_against_the_rest(split.classes[1]))}
    return {"scores": np.column_stack([margins_against_the_rest(label) for label in split.classes])}


ASKANCE = System("Askance", _setup, _train_and_test)
