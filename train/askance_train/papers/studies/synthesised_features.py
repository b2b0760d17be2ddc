"""The synthesised-features paper: six signals that an LLM proposed, scaled to a plane, under an SVM."""

from askance_train.papers.context import Context
from askance_train.papers.data.benchmarks import ISOT_ARTICLES
from askance_train.papers.data.examples import Example
from askance_train.papers.data.leaks import SOURCE_MARKS_NOTE, without_source_marks
from askance_train.papers.data.splits import first_fold, sample
from askance_train.papers.paper import Experiment, Paper, with_unseen_test
from askance_train.papers.report import plots
from askance_train.papers.systems.signal_svms import SVM_ON_EIGHT, SVM_ON_PLANE, SVM_ON_SIX

_SAMPLE_SIZE = 3000  # the paper finds its results steady past 2,000 articles
_SYSTEMS = (SVM_ON_PLANE, SVM_ON_SIX, SVM_ON_EIGHT)


def _articles(context: Context) -> list[Example]:
    return sample(ISOT_ARTICLES.load(context), _SAMPLE_SIZE, context)


_ARTICLES = Experiment(
    "ISOT articles",
    splits=lambda context: first_fold(_articles(context)),
    systems=_SYSTEMS,
    published=[0.90],
    note="The eight signals are the paper's six and Askance's two: clickbait and sourcing.",
    cause_of_gaps="The signals are substitutes, and the plane loses some of what they say: the SVM on all six comes "
    "nearer. The paper does not say which of the two its figure is for.",
    plots=[plots.mds_plane(SVM_ON_PLANE), plots.roc_curves],
)
_CLEAN_ARTICLES = Experiment(
    "ISOT articles: clean",
    splits=lambda context: first_fold(without_source_marks(_articles(context))),
    systems=_SYSTEMS,
    note=SOURCE_MARKS_NOTE,
)

PAPER = Paper(
    "synthesised-features",
    title="Synthesis of model features for fake news detection with generative AI",
    main_results=[
        with_unseen_test(_ARTICLES, SVM_ON_PLANE, clean=_CLEAN_ARTICLES, test_on="articles", sample_size=2000)
    ],
)
