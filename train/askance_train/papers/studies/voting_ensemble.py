"""The voting-ensemble paper: five classifiers on stems, and their hard and soft votes."""

from sklearn.base import BaseEstimator
from sklearn.calibration import CalibratedClassifierCV
from sklearn.naive_bayes import GaussianNB

from askance_train.papers.context import Context
from askance_train.papers.data.benchmarks import ISOT_ARTICLES, ISOT_TITLES
from askance_train.papers.data.examples import Example
from askance_train.papers.data.leaks import HOUSE_STYLE_NOTE, without_house_style
from askance_train.papers.data.splits import first_fold, sample
from askance_train.papers.metrics import LOG_LOSS, LOG_LOSS_OF_LABELS, USUAL_METRICS
from askance_train.papers.paper import Experiment, MainResult, Paper, with_unseen_test
from askance_train.papers.report import plots
from askance_train.papers.system import System
from askance_train.papers.systems.classifiers import ESTIMATORS, classifier
from askance_train.papers.systems.features import MEAN_STEM_VECTORS, STEM_TF_IDF, Features
from askance_train.papers.systems.votes import vote

_SAMPLE_SIZE = 6000


def _ensemble(features: Features, naive_bayes: BaseEstimator, name_suffix: str = "") -> list[System]:
    """Return the five classifiers, then their hard vote, then their soft vote."""
    estimators = {
        "Decision tree": ESTIMATORS["Decision tree"],
        "Random forest": ESTIMATORS["Random forest"],
        "Naive Bayes": naive_bayes,
        "Logistic regression": ESTIMATORS["Logistic regression"],
        "SVM": CalibratedClassifierCV(ESTIMATORS["SVM"]),  # which makes it give the probabilities that a vote needs
    }
    members = [classifier(name + name_suffix, estimator, features) for name, estimator in estimators.items()]
    hard_vote = vote(f"Hard vote{name_suffix}", members, soft=False)
    soft_vote = vote(f"Soft vote{name_suffix}", members, soft=True)
    return [*members, hard_vote, soft_vote]


def _articles(context: Context) -> list[Example]:
    return sample(ISOT_ARTICLES.load(context), _SAMPLE_SIZE, context)


_ON_TF_IDF = _ensemble(STEM_TF_IDF, ESTIMATORS["Naive Bayes"])
_ON_WORD2VEC = _ensemble(MEAN_STEM_VECTORS, GaussianNB(), ", Word2Vec")  # the multinomial kind takes no negative value
_HARD_VOTE, _SOFT_VOTE = _ON_TF_IDF[-2:]
_PUBLISHED_ON_TF_IDF = (0.907, None, 0.936, 0.941, 0.949, 0.95, 0.954)
_CONFUSION_MATRICES = plots.confusion_matrices(_HARD_VOTE, _SOFT_VOTE)

_ARTICLES = Experiment(
    "ISOT articles",
    splits=lambda context: first_fold(_articles(context)),
    systems=_ON_TF_IDF + _ON_WORD2VEC,
    published=_PUBLISHED_ON_TF_IDF,
    note="The paper's log losses, from 1.657 for the soft vote to 3.347 for the tree, are each 36 times its error "
    "rate. That is the log loss of predicted labels, not of probabilities, so both are given.",
    cause_of_gaps="The paper seems to have classified titles, not articles. It shows one-line examples, and its "
    "figures are met on the titles, below. Nearly every reliable body names Reuters, which makes the articles easier.",
    plots=[_CONFUSION_MATRICES],
)
_CLEAN_ARTICLES = Experiment(
    "ISOT articles: clean",
    splits=lambda context: first_fold(without_house_style(_articles(context))),
    systems=_ON_TF_IDF + _ON_WORD2VEC,
    note=HOUSE_STYLE_NOTE,
)
_TITLES = Experiment(
    "ISOT titles",
    splits=lambda context: first_fold(ISOT_TITLES.load(context)),
    systems=_ON_TF_IDF,
    published=_PUBLISHED_ON_TF_IDF,
    plots=[_CONFUSION_MATRICES],
)

PAPER = Paper(
    "voting-ensemble",
    title="Categorizing False Information in News Content Using an Ensemble Machine Learning Model",
    main_results=[
        with_unseen_test(_ARTICLES, _SOFT_VOTE, clean=_CLEAN_ARTICLES, test_on="articles", sample_size=6000),
        MainResult(_TITLES, _SOFT_VOTE),
    ],
    metrics=(*USUAL_METRICS, LOG_LOSS, LOG_LOSS_OF_LABELS),
)
