"""Run each system over the corpus and the outside tests, and keep what it said of every article."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from askance.model.calibration import Calibration
from askance.model.scorer import Model
from askance_train.classifiers import CANDIDATES
from askance_train.data.corpus import Article, load_benchmark, sober_texts
from askance_train.evaluate import baselines
from askance_train.evaluate.changes import HARMLESS
from askance_train.fit_calibration import fit_calibration
from askance_train.fitting import Margins, Scorer, Scores, fit
from askance_train.held_out import CUTS, WHOLE, held_out_margins
from askance_train.ship import candidate_aucs

Results = NDArray[np.void]
"""A record for each article: its `margin`, `score` and `verdict`."""
_RESULTS = np.dtype([("margin", float), ("score", float), ("verdict", "U10")])
COLLECTION = "collection"
_CHANGES = CUTS | HARMLESS


@dataclass(frozen=True)
class Run:
    corpus: dict[str, Results]
    """Under WHOLE, under each change's name, and perhaps under COLLECTION."""
    outside: dict[str, Results]


def outside_tests(data: Path) -> dict[str, list[Article]]:
    true_f3 = [article for article in load_benchmark(data, "f3") if article.label == "reliable"]
    return {"oslo": load_benchmark(data, "oslo"), "sober": sober_texts(), "f3": true_f3}


def _judge(calibration: Calibration, margins: Margins, field: str) -> Results:
    scores = calibration.score(margins[field])
    verdicts = (
        calibration.verdict(score, record["satire"], record["length"])[0] if record["judged"] else "none"
        for score, record in zip(scores, margins, strict=True)
    )
    return np.array(list(zip(margins[field], scores, verdicts, strict=True)), dtype=_RESULTS)


def _cross_fitted(
    articles: Sequence[Article], margins: Mapping[str, Margins], field: str, calibrate_on: Sequence[str]
) -> dict[str, Results]:
    """Judge each fold by a calibration from the other folds, so that no threshold is tested where it was set."""
    folds = np.array([article.fold for article in articles])
    results = {name: np.zeros(len(articles), dtype=_RESULTS) for name in margins}
    for fold in np.unique(folds):
        test = folds == fold
        others = [article for article in articles if article.fold != fold]
        calibration = fit_calibration(others, {name: margins[name][~test] for name in calibrate_on}, field)
        for name, records in margins.items():
            results[name][test] = _judge(calibration, records[test], field)
    return results


def _outside(
    tests: Mapping[str, list[Article]], scorer: Scores, calibration: Calibration, field: str
) -> dict[str, Results]:
    return {name: _judge(calibration, scorer.margins(articles), field) for name, articles in tests.items()}


def run_askance(articles: Sequence[Article], tests: Mapping[str, list[Article]], shipped: Model) -> tuple[Run, Margins]:
    """Refit the recipe for the corpus's figures, and use the shipped weights for the outside tests."""
    margins = held_out_margins(fit, articles, "fold", _CHANGES)
    margins[COLLECTION] = held_out_margins(fit, articles, "collection", {})[WHOLE]
    best = next(iter(candidate_aucs(articles, margins[WHOLE])))
    classifiers = dict.fromkeys(CANDIDATES, shipped.unreliable) | {"satire": shipped.satire}
    scorer = Scorer(shipped.reader, shipped.vocabulary, classifiers)
    corpus = _cross_fitted(articles, margins, best, (*CUTS, WHOLE))
    return Run(corpus, _outside(tests, scorer, shipped.calibration, best)), margins[WHOLE]


def _run_baseline(
    articles: Sequence[Article], tests: Mapping[str, list[Article]], margins: Mapping[str, Margins], scorer: Scores
) -> Run:
    calibration = fit_calibration(articles, {WHOLE: margins[WHOLE]}, baselines.FIELD)
    corpus = _cross_fitted(articles, margins, baselines.FIELD, (WHOLE,))
    return Run(corpus, _outside(tests, scorer, calibration, baselines.FIELD))


def run_plain_svm(articles: Sequence[Article], tests: Mapping[str, list[Article]]) -> Run:
    margins = held_out_margins(baselines.fit_plain_svm, articles, "fold", _CHANGES)
    return _run_baseline(articles, tests, margins, baselines.fit_plain_svm(articles))


def run_usual(articles: Sequence[Article], tests: Mapping[str, list[Article]], data: Path) -> Run:
    usual = baselines.fit_usual(load_benchmark(data, "isot_articles"))
    return _run_baseline(articles, tests, held_out_margins(lambda _: usual, articles, "fold", _CHANGES), usual)
