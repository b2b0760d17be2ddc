"""The headline-ensemble paper: fifteen small models of a title, and their vote."""

from askance_train.papers.data.benchmarks import ISOT_TITLES
from askance_train.papers.data.leaks import HOUSE_STYLE_NOTE, without_house_style
from askance_train.papers.data.splits import balanced, first_fold
from askance_train.papers.paper import Experiment, Paper, with_unseen_test
from askance_train.papers.report import plots
from askance_train.papers.systems.title_models import MEMBERS
from askance_train.papers.systems.votes import vote

_VOTE = vote("Vote of all 15", MEMBERS, soft=False)
_SYSTEMS = (_VOTE, *MEMBERS)

_TITLES = Experiment(
    "ISOT titles",
    splits=lambda context: first_fold(balanced(ISOT_TITLES.load(context))),
    systems=_SYSTEMS,
    published=[0.95],
    note="Of the members, the paper says only that each passes 0.80.",
    cause_of_gaps="Here the members that read the original title see its capitals, which alone tell ISOT's labels "
    "apart. The paper's cannot have: it lists titles in capitals among those that it took for real.",
    plots=[plots.metric_bars, plots.correlations(*MEMBERS)],
)
_CLEAN_TITLES = Experiment(
    "ISOT titles: clean",
    splits=lambda context: first_fold(balanced(without_house_style(ISOT_TITLES.load(context)))),
    systems=_SYSTEMS,
    note=HOUSE_STYLE_NOTE,
)

PAPER = Paper(
    "headline-ensemble",
    title="A bagged ensemble that detects fake news from its title",
    main_results=[with_unseen_test(_TITLES, _VOTE, clean=_CLEAN_TITLES, test_on="headlines")],
)
