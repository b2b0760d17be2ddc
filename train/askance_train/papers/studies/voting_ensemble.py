"""Five classifiers on stems, and their hard and soft votes."""

from sklearn.base import BaseEstimator
from sklearn.calibration import CalibratedClassifierCV
from sklearn.naive_bayes import GaussianNB

from askance_train.papers import plots
from askance_train.papers.benchmarks import ISOT_ARTICLES, ISOT_TITLES
from askance_train.papers.lab import System
from askance_train.papers.leaks import WITHOUT_HOUSE_STYLE, without_house_style
from askance_train.papers.metrics import ACCURACY, AUC, BALANCED
from askance_train.papers.paper import Experiment, Headline, Paper, headline
from askance_train.papers.protocols import folds, sample
from askance_train.papers.systems.classical import CLASSIFIERS, Features, classifier
from askance_train.papers.systems.features import STEM_VECTORS, STEMS
from askance_train.papers.systems.votes import vote

_SIZE = 6000


def _ensemble(features: Features, bayes: BaseEstimator | None = None, suffix: str = "") -> list[System]:
    # A soft vote needs probabilities, which an SVM gives only once it is calibrated.
    special = {"Naive Bayes": bayes, "SVM": CalibratedClassifierCV(CLASSIFIERS["SVM"])}
    names = ("Decision tree", "Random forest", "Naive Bayes", "Logistic regression", "SVM")
    members = [classifier(name, features, special.get(name), suffix) for name in names]
    return [*members, vote(f"Hard vote{suffix}", members, soft=False), vote(f"Soft vote{suffix}", members, soft=True)]


*_, _HARD, _SOFT = _ON_TF_IDF = _ensemble(STEMS)
_SYSTEMS = [*_ON_TF_IDF, *_ensemble(STEM_VECTORS, GaussianNB(), ", Word2Vec")]
_PUBLISHED = (0.907, None, 0.936, 0.941, 0.949, 0.95, 0.954)
_CONFUSIONS = plots.confusions(_HARD.name, _SOFT.name)

_ARTICLES = Experiment(
    "ISOT articles",
    lambda lab: folds(sample(ISOT_ARTICLES(lab), _SIZE, lab), 1),
    _SYSTEMS,
    _PUBLISHED,
    "The paper's log losses, from 1.657 for the soft vote to 3.347 for the tree, are each 36 times its error rate. "
    "That is the log loss of predicted labels, not of probabilities, so both are given.",
    {
        "": "The paper seems to have classified titles, not articles. It shows one-line examples, and its figures are "
        "met on the titles, below. Nearly every reliable body names Reuters, which makes the articles easier."
    },
    [_CONFUSIONS],
)
_CLEAN = Experiment(
    "ISOT articles: clean",
    lambda lab: folds(without_house_style(sample(ISOT_ARTICLES(lab), _SIZE, lab)), 1),
    _SYSTEMS,
    note=WITHOUT_HOUSE_STYLE,
)
_TITLES = Experiment("ISOT titles", lambda lab: folds(ISOT_TITLES(lab), 1), _ON_TF_IDF, _PUBLISHED, plots=[_CONFUSIONS])

PAPER = Paper(
    "voting-ensemble",
    "Categorizing False Information in News Content Using an Ensemble Machine Learning Model",
    [headline(_ARTICLES, _SOFT, _CLEAN, sample=6000), Headline(_TITLES, _SOFT)],
    metrics=(ACCURACY, BALANCED, "Precision", "Recall", "F1", AUC, "Log loss", "Log loss of labels"),
)
