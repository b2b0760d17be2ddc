"""Fit a model on a user's articles, with its calibration and its figures from rows that were held out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from joblib import Parallel, delayed
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from askance.arrays import Bools, Floats, Ints
from askance.model.calibration import Calibration
from askance.model.scorer import Linear, Model
from askance.short.model import ShortModel
from askance.short.reader import ShortReader
from askance.text.reader import Reader, Terms
from askance_train.data.corpus import Article, labelled, publisher_weights
from askance_train.fit_calibration import fit_calibration
from askance_train.fitting import MARGINS, Margins, fit_norms
from askance_train.held_out import CUTS, WHOLE, WORKERS, growing_workers
from askance_train.recipes import SHARD, fit_terms
from askance_train.user.figures import Judged

_TERMS_KEPT = dict(zip(CUTS, (50, 85, 135, 260), strict=True))
_FOR_NORMS = 4000
_PARTS = 5
_WORTH_WORKERS = range(3000, 3 * SHARD)  # rows: fewer do not repay a start, and each worker copies them all


@dataclass(frozen=True)
class Examples:
    """`articles` need hold no text, since `terms` does. `signals` has a column for each of the user's own."""

    articles: Sequence[Article]
    terms: Sequence[Terms]
    signals: Floats

    def pick(self, chosen: Bools) -> "Examples":
        places = np.flatnonzero(chosen).tolist()
        return Examples([self.articles[at] for at in places], [self.terms[at] for at in places], self.signals[chosen])


def _test_margins(train: Examples, test: Examples, classifier: str, short: bool) -> dict[str, Margins]:
    fitted, found = fit_terms(train.articles, train.terms, classifier, short=short), {}
    for name, kept in {WHOLE: 10**9, **({} if short else _TERMS_KEPT)}.items():
        cut = [Terms(one.terms[: one.title_length + kept], one.title_length) for one in test.terms]
        records = found[name] = np.zeros(len(cut), dtype=MARGINS)
        records["svm"], records["length"], records["judged"] = fitted.margins(cut), [t.body_length for t in cut], True
    return found


def _signal_weights(examples: Examples, margins: Floats) -> Floats:
    """Return how far each signal should move the margin, given what the wording has already said."""
    if not examples.signals.size:
        return np.zeros(examples.signals.shape[1])
    features = np.column_stack((margins / max(margins.std(), 1e-9), examples.signals))
    weights = publisher_weights(examples.articles) * len(margins) / 2
    found = LogisticRegression().fit(features, labelled(examples.articles, "unreliable"), weights).coef_[0]
    return np.asarray(found[1:] * margins.std() / max(found[0], 0.1))


def _calibrate(examples: Examples, margins: dict[str, Margins]) -> tuple[Floats, Calibration]:
    weights = _signal_weights(examples, margins[WHOLE]["svm"])
    shifted = {name: records.copy() for name, records in margins.items()}
    for records in shifted.values():
        records["svm"] += examples.signals @ weights
    return weights, fit_calibration(examples.articles, shifted, "svm")


def _judge(tested: Examples, margins: dict[str, Margins], parts: Ints) -> Judged:
    """Judge each part by the other parts' calibration, so that no threshold is tested where it was set."""
    scores, verdicts = np.zeros(len(parts)), np.full(len(parts), "unreliable")
    for part in np.unique(parts):
        own = parts == part
        others = {name: records[~own] for name, records in margins.items()}
        weights, calibration = _calibrate(tested.pick(~own), others)
        records = margins[WHOLE][own]
        scores[own] = calibration.score(records["svm"] + tested.signals[own] @ weights)
        verdicts[own] = [
            calibration.verdict(*row)[0] for row in zip(scores[own], records["satire"], records["length"], strict=True)
        ]
    return Judged(tested.articles, scores, verdicts)


def fit_model(
    reader: Reader | ShortReader, examples: Examples, folds: Ints, classifier: str
) -> tuple[Model | ShortModel, Floats, Judged]:
    """Return the model, its signals' weights, and what it said of rows that it had not seen."""
    short, labels = isinstance(reader, ShortReader), labelled(examples.articles, "unreliable")
    # One fold of a large set is test enough, if it has both labels.
    large = len(folds) > SHARD and min(np.bincount(labels[folds == 0], minlength=2)) >= 100
    held = [0] if large else np.unique(folds).tolist()
    tests = (
        delayed(_test_margins)(examples.pick(folds != k), examples.pick(folds == k), classifier, short) for k in held
    )
    jobs = chain(tests, [delayed(fit_terms)(examples.articles, examples.terms, classifier, short=short)])
    done = Parallel(
        min(WORKERS, 2) if len(folds) in _WORTH_WORKERS else 1, return_as="generator", pre_dispatch="n_jobs"
    )(jobs)
    with growing_workers():
        *results, fitted = tqdm(done, "Fitting", total=len(held) + 1, unit=" models", leave=False, disable=None)

    is_tested = np.isin(folds, held)
    order = np.argsort(np.argsort(folds[is_tested], kind="stable"))
    margins = {name: np.concatenate([result[name] for result in results])[order] for name in results[0]}
    tested = examples.pick(is_tested)
    weights, calibration = _calibrate(tested, margins)
    parts = np.argsort(np.argsort(labels[is_tested], kind="stable")) % _PARTS if large else folds
    judged = _judge(tested, margins, parts)
    if isinstance(reader, ShortReader):
        return ShortModel(reader, fitted.vocabulary, fitted.linear, calibration, fitted.log_ratios), weights, judged
    some = examples.pick(np.arange(len(folds)) % (1 + len(folds) // _FOR_NORMS) == 0)
    norms = fit_norms(reader, fitted.vocabulary, fitted.linear, some.articles, some.terms, fitted.log_ratios)
    no_satire = Linear(np.zeros(len(fitted.vocabulary.keys)), 0)
    return Model(reader, fitted.vocabulary, fitted.linear, no_satire, calibration, norms), weights, judged
