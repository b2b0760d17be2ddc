"""How the verdict on a site does on publishers that neither the model nor the thresholds had seen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from askance.arrays import Bools
from askance.model.calibration import Calibration
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.site.calibration import FEWEST_ARTICLES, ArticleResult, SampleCalibration
from askance.site.links import ARTICLES_WANTED
from askance_train.data.corpus import Article, labelled
from askance_train.fit.margins import Margins, margins_of
from askance_train.fit.site import Samples, collections_unseen_by, fit_sample_calibration
from askance_train.fit.training_set import TrainingSet

SITE_COLUMNS = ("Publishers", "`unreliable` (95% interval)", "`reliable`", "Satire")
_BOOTSTRAP_ROUNDS = 2000

Row = tuple[str, ...]


class _Judged(NamedTuple):
    samples: Samples
    verdicts: NDArray[np.str_]
    """By publisher and sample. "satire" stands for `unsure` with that reason."""


def _article_result(record: np.void, calibration: Calibration) -> ArticleResult:
    score = float(calibration.score(record["margin"]))
    verdict, reason = calibration.verdict(score, record["satire"], record["length"])
    return ArticleResult(float(record["margin"]), reason or verdict)


def _verdicts_on(samples: Margins, calibration: SampleCalibration, for_articles: Calibration) -> list[str]:
    """Return the verdict on each of one publisher's samples."""
    articles, indexes = np.unique(samples, return_inverse=True)
    results = [_article_result(record, for_articles) for record in articles]
    judgements = (calibration.judge([results[index] for index in sample]) for sample in indexes.reshape(samples.shape))
    return [judgement.reason or judgement.verdict for judgement in judgements]


def _judge_by_other_folds(tested: Samples, calibrating: Samples, size: int, for_articles: Calibration) -> _Judged:
    """Judge samples of `size` articles, each publisher's by thresholds from the other folds of `calibrating`."""
    folds = np.array([publisher.fold for publisher in calibrating.publishers])
    tested_folds = {publisher.fold for publisher in tested.publishers}
    by_fold = {fold: fit_sample_calibration(calibrating.subset(folds != fold), size) for fold in tested_folds}
    verdicts = [
        _verdicts_on(samples[:, :size], by_fold[publisher.fold], for_articles)
        for publisher, samples in zip(tested.publishers, tested.margins, strict=True)
    ]
    return _Judged(tested, np.array(verdicts))


def _row(name: str, judged: _Judged, chosen: Bools) -> Iterator[Row]:
    """Yield the shares of the chosen publishers' samples that get each verdict, unless none is chosen."""
    if not chosen.any():
        return
    verdicts = judged.verdicts[chosen]
    flagged = (verdicts == "unreliable").mean(axis=1)
    resampled = np.random.default_rng(0).choice(flagged, (_BOOTSTRAP_ROUNDS, len(flagged))).mean(axis=1)
    low, high = 100 * np.quantile(resampled, (0.025, 0.975))
    other_shares = (f"{(verdicts == verdict).mean():.1%}" for verdict in ("reliable", "satire"))
    yield name, str(len(flagged)), f"{flagged.mean():.1%} ({low:.0f}–{high:.0f})", *other_shares


def _main_rows(prefix: str, judged: _Judged) -> Iterator[Row]:
    for label in ("unreliable", "reliable"):
        yield from _row(f"{prefix}: {label}", judged, labelled(judged.samples.publishers, label))
    yield from _row(f"{prefix}: mixed, rated 0.5 or better", judged, judged.samples.is_fair_mixed())


def _lean_rows(prefix: str, judged: _Judged) -> Iterator[Row]:
    leans = np.array([publisher.lean or "unknown" for publisher in judged.samples.publishers], dtype=str)
    for lean in np.unique(leans):
        chosen = judged.samples.is_fair_mixed() & (leans == lean)
        yield from _row(f"{prefix}: those mixed whose lean is {lean}", judged, chosen)


def _unseen_collection_rows(corpus: Sequence[Article], calibrating: Samples, model: Model[Tokenised]) -> Iterator[Row]:
    """Yield how `model` itself does on the collections that it was not fitted on, if there are any."""
    unseen_collections = collections_unseen_by(model)
    unseen = [article for article in corpus if article.collection in unseen_collections]
    seen_publishers = {article.publisher for article in corpus if article.collection not in unseen_collections}
    tested = Samples.draw(unseen, margins_of(model, TrainingSet(unseen).terms(model.tokeniser)))
    judged = _judge_by_other_folds(tested, calibrating, ARTICLES_WANTED, model.calibration)
    yield from _main_rows("Unseen collections", judged)
    yield from _lean_rows("Unseen collections", judged)
    is_new = np.array([publisher.publisher not in seen_publishers for publisher in tested.publishers], dtype=bool)
    yield from _main_rows("Unseen collections and publishers", _Judged(tested.subset(is_new), judged.verdicts[is_new]))


def site_figures(corpus: Sequence[Article], margins: Margins, model: Model[Tokenised]) -> Iterator[Row]:
    """Yield a table's rows, each a name and then SITE_COLUMNS. `margins` are the corpus's `held_out_margins`."""
    samples = Samples.draw(corpus, margins)
    prefix = f"{ARTICLES_WANTED} articles"
    judged = _judge_by_other_folds(samples, samples, ARTICLES_WANTED, model.calibration)
    yield from _main_rows(prefix, judged)
    yield from _lean_rows(prefix, judged)
    yield from _row(f"{prefix}: other mixed", judged, labelled(samples.publishers, "mixed") & ~samples.is_fair_mixed())
    yield from _row(f"{prefix}: satire", judged, labelled(samples.publishers, "satire"))
    without_mixed = samples.subset(~labelled(samples.publishers, "mixed"))
    uncautious = _judge_by_other_folds(samples, without_mixed, ARTICLES_WANTED, model.calibration)
    yield from _main_rows(f"{prefix}, calibrated without mixed", uncautious)
    fewest = _judge_by_other_folds(samples, samples, FEWEST_ARTICLES, model.calibration)
    yield from _main_rows(f"{FEWEST_ARTICLES} articles", fewest)

    # The thresholds for this test must know nothing of those collections either.
    unseen_collections = collections_unseen_by(model)
    is_seen = np.array([article.collection not in unseen_collections for article in corpus])
    seen = TrainingSet(corpus).subset(is_seen).articles
    yield from _unseen_collection_rows(corpus, Samples.draw(seen, margins[is_seen]), model)
