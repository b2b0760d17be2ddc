"""An SVM on the synthesised signals: on the plane that MDS makes of them, as in the paper, or on the signals."""

from collections.abc import Sequence

import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.manifold import MDS
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from askance.arrays import Floats
from askance.evidence import store
from askance_train.fit.signals import table as signal_table
from askance_train.papers.cache import Arrays, digest
from askance_train.papers.lab import Lab, Row, Setup, Split, System, fingerprint
from askance_train.papers.systems.classical import as_columns
from askance_train.papers.systems.recipe import version_of

_SIX = ("paraphrase", "subjectivity", "headline_agreement", "unusual_language", "sentiment", "fact_checks")
_MOST_SCALED = 4000  # MDS holds several matrices of every pair of rows


def _fact_checks() -> int:
    with store.opened("claims") as indexes:
        return sum(index.rows for index in indexes)


def _version() -> str:
    return digest(version_of(signal_table), _fact_checks())


def _values(rows: list[Row], names: Sequence[str], lab: Lab) -> Floats:
    key = digest(_version(), fingerprint(rows))
    values = lab.cache.keep("signals", key, lambda: signal_table.signal_values([row.article() for row in rows]))
    return np.column_stack([values[name] for name in names])


def _standardised(split: Split, names: Sequence[str], lab: Lab) -> tuple[Floats, Floats]:
    scaler = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler())
    return scaler.fit_transform(_values(split.train, names, lab)), scaler.transform(_values(split.test, names, lab))


def _on_plane(split: Split, lab: Lab) -> Arrays:
    train, test = _standardised(split, _SIX, lab)
    scaled = train[:: -(-len(train) // _MOST_SCALED)]
    points = MDS(n_init=1, init="classical_mds", max_iter=100).fit_transform(scaled)
    # The paper scales all rows before it splits them. Here a test row moves nothing: it is placed by its neighbours.
    place = KNeighborsRegressor(3, weights="distance").fit(scaled, points).predict
    train, test = place(train), place(test)
    svm = SVC().fit(train, split.targets)
    grid = np.array(np.meshgrid(*np.linspace(points.min(0), points.max(0), 120).T))
    return {
        "scores": as_columns(svm.decision_function(test)),
        "train": train,
        "test": test,
        "grid": grid,
        "boundary": svm.decision_function(grid.reshape(2, -1).T).reshape(grid[0].shape),
    }


def _setup(features: str) -> Setup:
    substitute = "Askance's signals stand in for the paper's, which are given no formula and partly come from an LLM."
    return Setup(
        f"An RBF SVM on {features}. The fact-check index held {_fact_checks():,} claims.", substitute, _version()
    )


def _on_signals(name: str, names: Sequence[str]) -> System:
    def run(split: Split, lab: Lab) -> Arrays:
        train, test = _standardised(split, names, lab)
        return {"scores": as_columns(SVC().fit(train, split.targets).decision_function(test))}

    return System(name, lambda _: _setup(f"these signals, standardised: {', '.join(names)}"), run)


ON_PLANE = System("SVM on the MDS plane", lambda _: _setup("the six signals, scaled to a plane by MDS"), _on_plane)
ON_SIX = _on_signals("SVM on six signals", _SIX)
ON_EIGHT = _on_signals("SVM on eight signals", (*_SIX, "clickbait", "sourcing"))
