"""Turn one system's verdicts into the model card's figures, each with an interval from resampling publishers."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from askance.arrays import Bools, Floats
from askance_train.data.corpus import SCORED_LABELS, labelled
from askance_train.evaluate.changes import CUT_TO_WORDS
from askance_train.evaluate.runs import COLLECTION, OutsideTests, Run
from askance_train.evaluate.sample import Sample, auc, calibration_error, caught
from askance_train.evaluate.slices import SlicedCorpus
from askance_train.evaluate.table import Estimate
from askance_train.fit.calibrate import Verdicts
from askance_train.fit.margins import WHOLE

_NamedFigures = Iterator[tuple[str, Estimate]]

_LEANS = ("left", "left-centre", "centre", "right-centre", "right")
_ALL_RELIABLE_TESTS = {"sober": "60 sober texts", "f3": "F3's true articles"}
"""The outside tests in which any warning is a false alarm, with what the card calls each."""


def _flagged(verdicts: Verdicts) -> Bools:
    return np.asarray(verdicts["verdict"] == "unreliable")


def _judged(verdicts: Verdicts) -> Bools:
    return np.asarray(verdicts["verdict"] != "none")


def ranking_figures(corpus: SlicedCorpus, margins: Floats) -> dict[str, Estimate]:
    """Return the figures that need no threshold, by name. `margins` has one for each article of the corpus."""
    auc_under_weights = partial(auc, corpus.unreliable, corpus.scored, margins)
    caught_under_weights = partial(caught, corpus.unreliable, corpus.scored, margins)
    return {
        "AUC": corpus.sample.estimate(auc_under_weights),
        "Unreliable articles caught at 2% false alarms": corpus.sample.estimate(caught_under_weights, percent=True),
    }


def false_alarms_by_slice(corpus: SlicedCorpus, run: Run) -> dict[str, Estimate]:
    """Return the share of each slice that is called `unreliable`, by the slice's name."""
    flagged = _flagged(run.corpus[WHOLE])
    return {name: corpus.sample.share(flagged, members) for name, members in corpus.slices.items()}


def _oslo_figures(tests: OutsideTests, run: Run) -> _NamedFigures:
    articles, verdicts = tests["oslo"], run.outside["oslo"]
    sample = Sample([article.publisher for article in articles])

    def auc_among(counted: Bools) -> Estimate:
        return sample.estimate(partial(auc, labelled(articles, "unreliable"), counted, verdicts["margin"]))

    yield "AUC on the Oslo articles", auc_among(labelled(articles, *SCORED_LABELS))
    yield "AUC on the Oslo articles that get a score", auc_among(_judged(verdicts))


def _held_out_collection_figures(corpus: SlicedCorpus, run: Run) -> _NamedFigures:
    if COLLECTION not in run.corpus:
        return
    verdicts = run.corpus[COLLECTION]
    auc_under_weights = partial(auc, corpus.unreliable, corpus.scored, verdicts["margin"])
    yield "Whole collections held out: AUC", corpus.sample.estimate(auc_under_weights)
    yield "Whole collections held out: false alarms", corpus.sample.share(_flagged(verdicts), corpus.reliable)


def _calibration_figures(corpus: SlicedCorpus, run: Run) -> _NamedFigures:
    """How near the scores are to probabilities, and where the thresholds put each label."""
    verdicts, share = run.corpus[WHOLE], corpus.sample.share
    counted = corpus.scored & _judged(verdicts)
    error_under_weights = partial(calibration_error, corpus.unreliable, counted, verdicts["score"])
    yield "Expected calibration error", corpus.sample.estimate(error_under_weights)
    yield "Unreliable articles called `unreliable`", share(_flagged(verdicts), corpus.unreliable)
    yield "Unreliable articles called `reliable`", share(verdicts["verdict"] == "reliable", corpus.unreliable)
    yield "Reliable articles called `unsure`", share(verdicts["verdict"] == "unsure", corpus.reliable)
    yield "Satire called `unreliable`", share(_flagged(verdicts), labelled(corpus.articles, "satire"))


def _false_alarm_figures(corpus: SlicedCorpus, run: Run) -> _NamedFigures:
    flagged, reliable, share = _flagged(run.corpus[WHOLE]), corpus.reliable, corpus.sample.share
    worst_slice = max(false_alarms_by_slice(corpus, run).values(), key=lambda estimate: estimate["value"])
    yield "False alarms: all reliable articles", share(flagged, reliable)
    yield "False alarms: publisher-labelled", share(flagged, reliable & corpus.by_publisher)
    yield "False alarms: worst slice of those", worst_slice
    yield "False alarms: found true one by one", share(flagged, reliable & ~corpus.by_publisher)
    yield "False alarms: opinion pieces", share(flagged, reliable & corpus.opinion)
    for length in CUT_TO_WORDS:
        verdicts = run.corpus[length]
        yield f"False alarms: cut to {length}", share(_flagged(verdicts), reliable & _judged(verdicts))
    for test, description in _ALL_RELIABLE_TESTS.items():
        verdicts = run.outside[test]
        each_text_alone = Sample(range(len(verdicts)))
        yield f"False alarms: {description}", each_text_alone.share(_flagged(verdicts))


def _flip_figures(corpus: SlicedCorpus, run: Run) -> _NamedFigures:
    """How often a harmless change makes an article gain or lose a warning. Both labels count equally."""
    for name, changed in corpus.changed.items():
        flipped = _flagged(run.corpus[name]) != _flagged(run.corpus[WHOLE])
        yield f"Flips when {name}", corpus.sample.share(flipped, corpus.reliable & changed, corpus.unreliable & changed)


def _lean_figures(corpus: SlicedCorpus, run: Run) -> _NamedFigures:
    flagged, mixed = _flagged(run.corpus[WHOLE]), labelled(corpus.articles, "mixed")
    leans = np.array([article.lean for article in corpus.articles])
    for lean in _LEANS:
        yield f"`mixed` publishers flagged: {lean}", corpus.sample.share(flagged, mixed & (leans == lean))


def verdict_figures(corpus: SlicedCorpus, tests: OutsideTests, run: Run) -> dict[str, Estimate]:
    """Return every figure of one system by its name, in the order of the model card's table."""
    figures = ranking_figures(corpus, run.corpus[WHOLE]["margin"])
    figures.update(_oslo_figures(tests, run))
    figures.update(_held_out_collection_figures(corpus, run))
    figures.update(_calibration_figures(corpus, run))
    figures.update(_false_alarm_figures(corpus, run))
    figures.update(_flip_figures(corpus, run))
    figures.update(_lean_figures(corpus, run))
    return figures
