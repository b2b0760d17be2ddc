"""Run each system over the corpus and the outside tests, and keep what it said of every article."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import Article, load_benchmark, sober_texts
from askance_train.evaluate import baselines
from askance_train.evaluate.changes import CUT_TO_WORDS, HARMLESS, margins_after
from askance_train.fit.calibrate import Verdicts, fit_calibration, held_out_verdicts, verdicts_of
from askance_train.fit.classifiers import Algorithm
from askance_train.fit.cross_validate import cross_validate
from askance_train.fit.folds import corpus_folds
from askance_train.fit.margins import WHOLE, Margins, margins_of
from askance_train.fit.model import fit
from askance_train.fit.recipes import SHIPPED_ARTICLES
from askance_train.fit.training_set import TrainingSet

COLLECTION = "collection"
"""The name of the verdicts from models that never saw the article's collection."""
_CHANGES = CUT_TO_WORDS | HARMLESS
_ERROR_RATES = SHIPPED_ARTICLES.error_rates

OutsideTests = Mapping[str, list[Article]]


@dataclass(frozen=True)
class Run:
    """What one system said."""

    corpus: dict[str, Verdicts]
    """Under WHOLE, under each change's name, and perhaps under COLLECTION."""
    outside: dict[str, Verdicts]
    """Under each outside test's name."""


def outside_tests(data: Path) -> dict[str, list[Article]]:
    """Return the sets, by name, that are no part of the corpus and are only ever tested on."""
    true_f3 = [article for article in load_benchmark(data, "f3") if article.label == "reliable"]
    return {"oslo": load_benchmark(data, "oslo"), "sober": sober_texts(), "f3": true_f3}


def _whole_margins(model: Model[Tokenised], data: TrainingSet) -> dict[str, Margins]:
    return {WHOLE: margins_of(model, data.terms(model.tokeniser))}


def held_out_margins(articles: Sequence[Article], algorithm: Algorithm) -> Margins:
    """Return each article's margin on unseen publishers, from the shipped recipe with this algorithm."""
    fit_model = partial(fit, replace(SHIPPED_ARTICLES, algorithm=algorithm))
    return cross_validate(fit_model, _whole_margins, TrainingSet(articles), corpus_folds(articles))[WHOLE]


def run_askance(articles: Sequence[Article], tests: OutsideTests, shipped: Model[Tokenised]) -> Run:
    """Fit the shipped recipe again for the corpus's figures, and use the `shipped` weights for the outside tests."""
    corpus, folds, fit_model = TrainingSet(articles), corpus_folds(articles), partial(fit, SHIPPED_ARTICLES)
    collections = np.array([article.collection for article in articles])
    margins = cross_validate(fit_model, partial(margins_after, _CHANGES), corpus, folds)
    margins[COLLECTION] = cross_validate(fit_model, _whole_margins, corpus, collections)[WHOLE]
    outside = {
        name: verdicts_of(_whole_margins(shipped, TrainingSet(texts))[WHOLE], shipped.calibration)
        for name, texts in tests.items()
    }
    return Run(held_out_verdicts(corpus, margins, folds, _ERROR_RATES), outside)


def _baseline_margins(baseline: baselines.Baseline, data: TrainingSet) -> dict[str, Margins]:
    changed = {name: baseline.margins(map(change, data.articles)) for name, change in _CHANGES.items()}
    return {WHOLE: baseline.margins(data.articles), **changed}


def _run_baseline(
    articles: Sequence[Article], tests: OutsideTests, fit_baseline: Callable[[TrainingSet], baselines.Baseline]
) -> Run:
    corpus, folds = TrainingSet(articles), corpus_folds(articles)
    margins = cross_validate(fit_baseline, _baseline_margins, corpus, folds)
    baseline, calibration = fit_baseline(corpus), fit_calibration(articles, margins, _ERROR_RATES)
    outside = {name: verdicts_of(baseline.margins(texts), calibration) for name, texts in tests.items()}
    return Run(held_out_verdicts(corpus, margins, folds, _ERROR_RATES), outside)


def run_plain_svm(articles: Sequence[Article], tests: OutsideTests) -> Run:
    """Run TF-IDF and a linear SVM, with no masking, on the same folds."""
    return _run_baseline(articles, tests, lambda data: baselines.fit_plain_svm(data.articles))


def run_usual(articles: Sequence[Article], tests: OutsideTests, data: Path) -> Run:
    """Run the recipe of most tutorials. It is fitted on ISOT, and only its thresholds come from the corpus."""
    usual = baselines.fit_usual(load_benchmark(data, "isot_articles"))
    return _run_baseline(articles, tests, lambda _: usual)
