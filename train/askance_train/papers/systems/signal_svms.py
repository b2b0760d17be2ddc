"""SVMs on a few signals of a text, such as its sentiment, for the synthesised-features paper.

The paper first reduces its six signals to two by multidimensional scaling (MDS), so that they can be drawn on a plane.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.manifold import MDS
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from askance.arrays import Arrays, Floats
from askance.evidence import store
from askance_train.fit.signals.table import signal_values
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Example, Split, examples_fingerprint
from askance_train.papers.fingerprints import askance_fingerprint, files_fingerprint, fingerprint
from askance_train.papers.system import Setup, System, scores_by_class
from askance_train.papers.systems.askance_recipe import as_articles

_PAPERS_SIGNALS = ("paraphrase", "subjectivity", "headline_agreement", "unusual_language", "sentiment", "fact_checks")
_OTHER_SIGNALS = ("clickbait", "sourcing")
_MOST_EXAMPLES_FOR_MDS = 4000  # it holds several matrices of every pair of them
_GRID_POINTS_PER_SIDE = 120
_SUBSTITUTE_NOTE = "Askance's signals stand in for the paper's, which are given no formula and partly come from an LLM."


def _fact_check_count() -> int:
    with store.opened("claims") as downloads:
        return sum(download.rows for download in downloads)


@cache
def _signals_fingerprint() -> str:
    """The signals depend on Askance itself, and on the fact-checks that `askance update` has fetched."""
    return fingerprint(askance_fingerprint(), files_fingerprint(store.paths_of("claims")))


def _signal_matrix(examples: list[Example], signals: Sequence[str], context: Context) -> Floats:
    """Return a row for each example and a column for each signal, with NaN where a text does not have the signal."""
    key = fingerprint(_signals_fingerprint(), examples_fingerprint(examples))
    values = context.cache.get_or_compute("signals", key, lambda: signal_values(as_articles(examples)))
    return np.column_stack([values[name] for name in signals])


def _standardised_signals(split: Split, signals: Sequence[str], context: Context) -> tuple[Floats, Floats]:
    """Return the training matrix and the test matrix. A missing value becomes the training mean."""
    scaler = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler())
    train = scaler.fit_transform(_signal_matrix(split.train, signals, context))
    return train, scaler.transform(_signal_matrix(split.test, signals, context))


def _margins_on_grid(svm: SVC, points: Floats) -> Arrays:
    """Return the x and the y of a grid that covers `points`, and the SVM's margin there, for drawing its boundary."""
    x_steps, y_steps = np.linspace(points.min(axis=0), points.max(axis=0), _GRID_POINTS_PER_SIDE).T
    grid_x, grid_y = np.meshgrid(x_steps, y_steps)
    margins = svm.decision_function(np.column_stack((grid_x.ravel(), grid_y.ravel())))
    return {"grid_x": grid_x, "grid_y": grid_y, "grid_margins": margins.reshape(grid_x.shape)}


def _train_and_test_on_plane(split: Split, context: Context) -> Arrays:
    train, test = _standardised_signals(split, _PAPERS_SIGNALS, context)
    landmarks = train[:: math.ceil(len(train) / _MOST_EXAMPLES_FOR_MDS)]
    landmark_points = MDS(n_init=1, init="classical_mds", max_iter=100).fit_transform(landmarks)

    # The paper scales all examples before it splits them. Here a test example moves nothing: its neighbours place it.
    onto_plane = KNeighborsRegressor(n_neighbors=3, weights="distance").fit(landmarks, landmark_points)
    train_points, test_points = onto_plane.predict(train), onto_plane.predict(test)
    svm = SVC().fit(train_points, split.targets)
    return {
        "scores": scores_by_class(svm.decision_function(test_points)),
        "train_points": train_points,
        "test_points": test_points,
        **_margins_on_grid(svm, landmark_points),
    }


def _setup(features: str) -> Setup:
    description = f"An RBF SVM on {features}. The fact-check index held {_fact_check_count():,} claims."
    return Setup(description, _SUBSTITUTE_NOTE, depends_on=_signals_fingerprint())


def _svm_on_signals(name: str, signals: Sequence[str]) -> System:
    def train_and_test(split: Split, context: Context) -> Arrays:
        train, test = _standardised_signals(split, signals, context)
        svm = SVC().fit(train, split.targets)
        return {"scores": scores_by_class(svm.decision_function(test))}

    return System(name, lambda _context: _setup(f"these signals, standardised: {', '.join(signals)}"), train_and_test)


SVM_ON_PLANE = System(
    "SVM on the MDS plane",
    lambda _context: _setup("the six signals, scaled to a plane by MDS"),
    _train_and_test_on_plane,
)
SVM_ON_SIX = _svm_on_signals("SVM on six signals", _PAPERS_SIGNALS)
SVM_ON_EIGHT = _svm_on_signals("SVM on eight signals", _PAPERS_SIGNALS + _OTHER_SIGNALS)
