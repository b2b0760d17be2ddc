"""Fifteen small models of a headline, and their vote."""

from askance_train.papers import plots
from askance_train.papers.benchmarks import ISOT_TITLES
from askance_train.papers.leaks import WITHOUT_HOUSE_STYLE, without_house_style
from askance_train.papers.paper import Experiment, Paper, headline
from askance_train.papers.protocols import balanced, folds
from askance_train.papers.systems.bagging import MEMBERS
from askance_train.papers.systems.votes import vote

_VOTE = vote("Vote of all 15", MEMBERS, soft=False)
_SYSTEMS = (_VOTE, *MEMBERS)

_TITLES = Experiment(
    "ISOT titles",
    lambda lab: folds(balanced(ISOT_TITLES(lab)), 1),
    _SYSTEMS,
    (0.95,),
    "Of the members, the paper says only that each passes 0.80.",
    {
        "": "Here the members that read the original title see its capitals, which alone tell ISOT's labels apart. "
        "The paper's cannot have: it lists titles in capitals among those that it took for real."
    },
    [plots.bars, plots.correlations(*(member.name for member in MEMBERS))],
)
_CLEAN = Experiment(
    "ISOT titles: clean",
    lambda lab: folds(balanced(without_house_style(ISOT_TITLES(lab))), 1),
    _SYSTEMS,
    note=WITHOUT_HOUSE_STYLE,
)

PAPER = Paper(
    "headline-ensemble",
    "A bagged ensemble that detects fake news from its title",
    [headline(_TITLES, _VOTE, _CLEAN, titles=True)],
)
