"""Six signals that an LLM proposed, scaled to a plane, under an SVM."""

from askance_train.papers import plots
from askance_train.papers.benchmarks import ISOT_ARTICLES
from askance_train.papers.leaks import WITHOUT_SOURCE_MARKS, without_source_marks
from askance_train.papers.paper import Experiment, Paper, headline
from askance_train.papers.protocols import folds, sample
from askance_train.papers.systems.signals import ON_EIGHT, ON_PLANE, ON_SIX

_SIZE = 3000  # the paper finds its results steady past 2,000 articles
_SYSTEMS = (ON_PLANE, ON_SIX, ON_EIGHT)

_ARTICLES = Experiment(
    "ISOT articles",
    lambda lab: folds(sample(ISOT_ARTICLES(lab), _SIZE, lab), 1),
    _SYSTEMS,
    (0.90,),
    "The eight signals are the paper's six and Askance's two: clickbait and sourcing.",
    {
        "": "The signals are substitutes, and the plane loses some of what they say: the SVM on all six comes nearer. "
        "The paper does not say which of the two its figure is for."
    },
    [plots.plane(ON_PLANE.name), plots.roc],
)
_CLEAN = Experiment(
    "ISOT articles: clean",
    lambda lab: folds(without_source_marks(sample(ISOT_ARTICLES(lab), _SIZE, lab)), 1),
    _SYSTEMS,
    note=WITHOUT_SOURCE_MARKS,
)

PAPER = Paper(
    "synthesised-features",
    "Synthesis of model features for fake news detection with generative AI",
    [headline(_ARTICLES, ON_PLANE, _CLEAN, sample=2000)],
)
