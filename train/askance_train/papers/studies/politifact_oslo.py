"""Seven networks on two corpora of fact-checked texts, with two labels and with six."""

from collections.abc import Callable, Sequence

from askance_train.papers import plots, profiles
from askance_train.papers.benchmarks import DECLARE, OSLO, OSLO_NEWS, OSLO_SOCIAL, SIX_LABELS, relabelled
from askance_train.papers.lab import Lab, Row, Split
from askance_train.papers.metrics import BALANCED
from askance_train.papers.paper import Experiment, Paper, headline
from askance_train.papers.protocols import folds, sample, ungrouped
from askance_train.papers.systems.sequence_models import BERT, BILSTM, DBN, DISTILBERT, LSTM, ROBERTA, XLNET

_SYSTEMS = (DBN, LSTM, BILSTM, BERT, ROBERTA, DISTILBERT, XLNET)
_PLOTS = (plots.confusions(BERT.name), plots.losses(BILSTM.name, BERT.name))
_SNIPPETS = 3000
_BY_CLAIM = "All the snippets of one claim stay on one side of the split."
_LEAKY = "The paper splits the snippets at random, though about eight share each claim and its label."
_FEWER_CLAIMS = (
    "These figures measure how well a system remembers claims, and a sample has fewer to remember. On the whole set, "
    "the LSTMs come much nearer to the paper."
)
_FEW_RELIABLE = (
    "Mean recall here turns on few reliable rows, and so on when training stops. The paper gives no stopping rule, "
    "and its layer sizes were not at hand."
)
_DBN_CAUSE = (
    "The paper does not describe its DBN, which scores under chance with two labels: it seems not to have learnt."
)


def _two_and_six(
    name: str,
    rows: Callable[[Lab], list[Row]],
    two: Sequence[float] = (),
    six: Sequence[float] = (),
    note: str = "",
    cause: str = _FEW_RELIABLE,
) -> tuple[Experiment, Experiment]:
    def six_labels(lab: Lab) -> list[Split]:
        return folds(relabelled(rows(lab), SIX_LABELS))

    causes = {"": cause, DBN.name: _DBN_CAUSE}
    return (
        Experiment(name, lambda lab: folds(rows(lab)), _SYSTEMS, two, note, causes, _PLOTS),
        Experiment(f"{name}, six labels", six_labels, _SYSTEMS, six, note, causes, _PLOTS[:1]),
    )


def _claims(lab: Lab) -> list[Row]:
    """The sample is of whole claims, so that it leaks as the whole set does."""
    return sample(DECLARE(lab), _SNIPPETS, lab)


_OSLO, _OSLO_SIX = _two_and_six(
    "Oslo",
    OSLO,
    (0.4476, 0.5842, 0.6245, 0.6188, 0.6264, 0.6038, 0.6360),
    (0.1614, 0.1985, 0.2098, 0.2305, 0.2365, 0.2186, 0.2266),
)
_DECLARE, _DECLARE_SIX = _two_and_six(
    "DeClarE",
    lambda lab: ungrouped(_claims(lab)),
    (0.3278, 0.6617, 0.7335, 0.7421, 0.7506, 0.7541, 0.7236),
    (0.3358, 0.4882, 0.5357, 0.5455, 0.5427, 0.5341, 0.5364),
    _LEAKY,
    _FEWER_CLAIMS,
)
_CLEAN, _CLEAN_SIX = _two_and_six("DeClarE: clean", _claims, note=_BY_CLAIM)
_NEWS = _two_and_six(
    "Oslo news and blogs",
    OSLO_NEWS,
    (0.3960, 0.5319, 0.5414, 0.5637, 0.6056, 0.5487, 0.5609),
    (0.0802, 0.0816, 0.1684, 0.1678, 0.2166, 0.1828, 0.2527),
)
_SOCIAL = _two_and_six(
    "Oslo social media",
    OSLO_SOCIAL,
    (0.4769, 0.5761, 0.5882, 0.6388, 0.6604, 0.6483, 0.6303),
    (0.1647, 0.1863, 0.2283, 0.2581, 0.1966, 0.2158, 0.2538),
)

PAPER = Paper(
    "politifact-oslo",
    "The PolitiFact-Oslo Corpus: A New Dataset for Fake News Analysis and Detection",
    [headline(_OSLO, XLNET, sample=2000), headline(_DECLARE, DISTILBERT, _CLEAN, sample=2000)],
    [_OSLO_SIX, *_NEWS, *_SOCIAL, _DECLARE_SIX, _CLEAN_SIX],
    measure=BALANCED,
    profiles=(profiles.sentiment, profiles.parts_of_speech),
)
