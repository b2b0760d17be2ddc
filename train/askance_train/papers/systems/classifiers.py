"""scikit-learn's classifiers, as systems on any kind of features."""

import warnings

from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from askance.arrays import Arrays
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.system import Setup, System, scores_by_class
from askance_train.papers.systems.features import Features

ESTIMATORS = {
    "SGD": SGDClassifier(loss="modified_huber", random_state=0),
    "Passive-aggressive": SGDClassifier(loss="hinge", penalty=None, learning_rate="pa1", eta0=1.0, random_state=0),
    "Random forest": RandomForestClassifier(n_jobs=-1, random_state=0),
    # The example in scikit-learn's guide, whose settings the strong-baselines paper says that it took.
    "MLP": MLPClassifier(solver="lbfgs", alpha=1e-5, hidden_layer_sizes=(5, 2), random_state=1),
    "Logistic regression": LogisticRegression(max_iter=1000),
    "AdaBoost": AdaBoostClassifier(random_state=0),
    "kNN": KNeighborsClassifier(n_neighbors=3),
    "Naive Bayes": MultinomialNB(),
    "Decision tree": DecisionTreeClassifier(random_state=0),
    "SVM": LinearSVC(random_state=0),
}
"""The ten of the strong-baselines paper, in its order. Only copies of them are ever fitted."""


def classifier(name: str, estimator: BaseEstimator, features: Features) -> System:
    """Return the system that fits a copy of `estimator`. It scores by probability if it can, and else by margin."""

    def setup(_context: Context) -> Setup:
        on_one_line = " ".join(repr(estimator).split())
        return Setup(f"{on_one_line} on {features.description}.")

    def train_and_test(split: Split, _context: Context) -> Arrays:
        train, test = features.matrices(split)
        # The papers keep the default number of iterations, converged or not.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            fitted = clone(estimator).fit(train, split.targets)
        # SGD's probabilities are clipped margins, which tie.
        if hasattr(fitted, "predict_proba") and not isinstance(fitted, SGDClassifier):
            return {"scores": fitted.predict_proba(test)}
        return {"scores": scores_by_class(fitted.decision_function(test))}

    return System(name, setup, train_and_test)
