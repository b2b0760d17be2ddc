"""The PolitiFact-Oslo paper: seven networks on two corpora of fact-checked texts, with two labels and with six."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from askance_train.papers.context import Context
from askance_train.papers.data.benchmarks import DECLARE, OSLO, OSLO_NEWS, OSLO_SOCIAL, SIX_LABELS, relabelled
from askance_train.papers.data.examples import Example
from askance_train.papers.data.splits import five_folds, sample, ungrouped
from askance_train.papers.metrics import BALANCED_ACCURACY
from askance_train.papers.paper import Experiment, Paper, with_unseen_test
from askance_train.papers.report import oslo_plots, plots
from askance_train.papers.systems.oslo_networks import BERT, BILSTM, DBN, DISTILBERT, LSTM, ROBERTA, XLNET

_SYSTEMS = (DBN, LSTM, BILSTM, BERT, ROBERTA, DISTILBERT, XLNET)
"""The published figures below are in this order."""
_DECLARE_SAMPLE_SIZE = 3000

_FEW_RELIABLE_CAUSE = (
    "Mean recall here turns on few reliable rows, and so on when training stops. The paper gives no stopping rule, "
    "and its layer sizes were not at hand."
)
_DBN_CAUSE = (
    "The paper does not describe its DBN, which scores under chance with two labels: it seems not to have learnt."
)


def _with_two_and_six_labels(
    name: str,
    load: Callable[[Context], list[Example]],
    *,
    published_for_two: Sequence[float] = (),
    published_for_six: Sequence[float] = (),
    note: str = "",
    cause_of_gaps: str = _FEW_RELIABLE_CAUSE,
) -> tuple[Experiment, Experiment]:
    """Return two experiments in five folds: on `reliable` against `unreliable`, and on PolitiFact's six ratings."""
    confusion_matrices = plots.confusion_matrices(BERT)
    two_labels = Experiment(
        name,
        splits=lambda context: five_folds(load(context)),
        systems=_SYSTEMS,
        published=published_for_two,
        note=note,
        cause_of_gaps=cause_of_gaps,
        cause_by_system={DBN.name: _DBN_CAUSE},
        plots=[confusion_matrices, plots.loss_curves(BILSTM, BERT)],
    )
    six_labels = replace(
        two_labels,
        name=f"{name}, six labels",
        splits=lambda context: five_folds(relabelled(load(context), SIX_LABELS)),
        published=published_for_six,
        plots=[confusion_matrices],
    )
    return two_labels, six_labels


def _snippets_by_claim(context: Context) -> list[Example]:
    """The sample is of whole claims, so that it leaks as the whole set does."""
    return sample(DECLARE.load(context), _DECLARE_SAMPLE_SIZE, context)


_OSLO, _OSLO_SIX = _with_two_and_six_labels(
    "Oslo",
    OSLO.load,
    published_for_two=(0.4476, 0.5842, 0.6245, 0.6188, 0.6264, 0.6038, 0.6360),
    published_for_six=(0.1614, 0.1985, 0.2098, 0.2305, 0.2365, 0.2186, 0.2266),
)
_NEWS, _NEWS_SIX = _with_two_and_six_labels(
    "Oslo news and blogs",
    OSLO_NEWS.load,
    published_for_two=(0.3960, 0.5319, 0.5414, 0.5637, 0.6056, 0.5487, 0.5609),
    published_for_six=(0.0802, 0.0816, 0.1684, 0.1678, 0.2166, 0.1828, 0.2527),
)
_SOCIAL, _SOCIAL_SIX = _with_two_and_six_labels(
    "Oslo social media",
    OSLO_SOCIAL.load,
    published_for_two=(0.4769, 0.5761, 0.5882, 0.6388, 0.6604, 0.6483, 0.6303),
    published_for_six=(0.1647, 0.1863, 0.2283, 0.2581, 0.1966, 0.2158, 0.2538),
)
_DECLARE, _DECLARE_SIX = _with_two_and_six_labels(
    "DeClarE",
    lambda context: ungrouped(_snippets_by_claim(context)),
    published_for_two=(0.3278, 0.6617, 0.7335, 0.7421, 0.7506, 0.7541, 0.7236),
    published_for_six=(0.3358, 0.4882, 0.5357, 0.5455, 0.5427, 0.5341, 0.5364),
    note="The paper splits the snippets at random, though about eight share each claim and its label.",
    cause_of_gaps="These figures measure how well a system remembers claims, and a sample has fewer to remember. On "
    "the whole set, the LSTMs come much nearer to the paper.",
)
_CLEAN_DECLARE, _CLEAN_DECLARE_SIX = _with_two_and_six_labels(
    "DeClarE: clean", _snippets_by_claim, note="All the snippets of one claim stay on one side of the split."
)

PAPER = Paper(
    "politifact-oslo",
    title="The PolitiFact-Oslo Corpus: A New Dataset for Fake News Analysis and Detection",
    main_results=[
        with_unseen_test(_OSLO, XLNET, test_on="articles", sample_size=2000),
        with_unseen_test(_DECLARE, DISTILBERT, clean=_CLEAN_DECLARE, test_on="articles", sample_size=2000),
    ],
    other_experiments=[_OSLO_SIX, _NEWS, _NEWS_SIX, _SOCIAL, _SOCIAL_SIX, _DECLARE_SIX, _CLEAN_DECLARE_SIX],
    main_metric=BALANCED_ACCURACY,  # which the paper calls mean recall
    data_plots=[oslo_plots.sentiment, oslo_plots.parts_of_speech],
)
