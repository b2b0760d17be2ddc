"""scikit-learn's classifiers, on any kind of features."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from askance.arrays import Floats
from askance_train.papers.cache import Arrays
from askance_train.papers.lab import Lab, Setup, Split, System

CLASSIFIERS = {
    "SGD": SGDClassifier(loss="modified_huber", random_state=0),
    "Passive-aggressive": SGDClassifier(loss="hinge", penalty=None, learning_rate="pa1", eta0=1.0, random_state=0),
    "Random forest": RandomForestClassifier(n_jobs=-1, random_state=0),
    # The example in scikit-learn's guide, whose settings the strong-baselines paper says that it took.
    "MLP": MLPClassifier(solver="lbfgs", alpha=1e-5, hidden_layer_sizes=(5, 2), random_state=1),
    "Logistic regression": LogisticRegression(max_iter=1000),
    "AdaBoost": AdaBoostClassifier(random_state=0),
    "kNN": KNeighborsClassifier(3),
    "Naive Bayes": MultinomialNB(),
    "Decision tree": DecisionTreeClassifier(random_state=0),
    "SVM": LinearSVC(random_state=0),
}


@dataclass(frozen=True)
class Features:
    description: str
    matrices: Callable[[Split], tuple[Any, Any]]
    """For the training rows and for the test rows, fitted on the first alone."""


def as_columns(margins: Floats) -> Floats:
    return margins if margins.ndim == 2 else np.column_stack((-margins, margins))


def describe(estimator: BaseEstimator) -> str:
    return " ".join(repr(estimator).split())


def classifier(name: str, features: Features, estimator: BaseEstimator | None = None, suffix: str = "") -> System:
    chosen = CLASSIFIERS[name] if estimator is None else estimator

    def run(split: Split, _: Lab) -> Arrays:
        train, test = features.matrices(split)
        # The papers keep the default number of iterations, converged or not.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            fitted = clone(chosen).fit(train, split.targets)
        # SGD's probabilities are clipped margins, which tie.
        if hasattr(fitted, "predict_proba") and not isinstance(fitted, SGDClassifier):
            return {"scores": fitted.predict_proba(test)}
        return {"scores": as_columns(fitted.decision_function(test))}

    return System(name + suffix, lambda _: Setup(f"{describe(chosen)} on {features.description}."), run)
