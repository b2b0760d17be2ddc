"""The strong-baselines paper: ten classifiers on TF-IDF, on four kinds of data and across them."""

from collections.abc import Sequence
from functools import partial

from askance_train.papers.context import Context
from askance_train.papers.data.benchmarks import (
    F3,
    GOSSIPCOP,
    LIAR,
    POLITIFACT,
    POLITIFACT_PLUSPLUS,
    SIX_LABELS,
    TWITTER15,
    cut_at,
    relabelled,
)
from askance_train.papers.data.examples import Example, Split
from askance_train.papers.data.leaks import grouped_by_story
from askance_train.papers.data.splits import FOLDS, authors_split, first_fold, five_folds, fixed_split, in_parts
from askance_train.papers.metrics import FALSE_NEGATIVE_RATE, FALSE_POSITIVE_RATE, USUAL_METRICS
from askance_train.papers.paper import Experiment, MainResult, Paper, with_unseen_test
from askance_train.papers.report import plots
from askance_train.papers.systems.classifiers import ESTIMATORS, classifier
from askance_train.papers.systems.features import WORD_TF_IDF

_SYSTEMS = {name: classifier(name, estimator, WORD_TF_IDF) for name, estimator in ESTIMATORS.items()}
_PASSIVE_AGGRESSIVE, _FOREST, _SVM = _SYSTEMS["Passive-aggressive"], _SYSTEMS["Random forest"], _SYSTEMS["SVM"]

# The paper runs all ten on some data, and only three on the rest. Published figures are in the order of these lists.
_with_ten_systems = partial(Experiment, systems=list(_SYSTEMS.values()), plots=[plots.roc_curves])
_with_three_systems = partial(Experiment, systems=[_PASSIVE_AGGRESSIVE, _FOREST, _SVM], plots=[plots.roc_curves])

_TWITTER15_LABELS = {"true": "reliable", "false": "unreliable", "unverified": "unverified", "non-rumor": "non-rumour"}
_SHARED_LABELS = (
    dict.fromkeys(("true", "mostly-true", "non-rumor"), "reliable")
    | dict.fromkeys(("half-true", "barely-true", "unverified"), "unverified")
    | dict.fromkeys(("false", "pants-fire"), "unreliable")
)
"""Three labels for the ratings of both Twitter15 and LIAR."""

_SHARED_LABELS_NOTE = (
    "The paper's figures imply three labels, but it does not say how it made them. Here true, mostly true and "
    "non-rumour are one; half true, barely true and unverified another; and false and pants on fire the third."
)
_BY_STORY_NOTE = "Near-copies of one story stay on one side of the split."
_STAND_IN_NOTE = "It stands in for the paper's 300 ChatGPT articles, which were not published."
_NEAR_CHANCE_CAUSE = (
    "Every system is near chance here and in the paper, as AUC shows. Accuracy then only tells which label a system "
    "favours and how common it is, and our labels or rows are not quite the paper's."
)
_ONE_DRAW_CAUSE = (
    "The paper's split is one random draw, which it does not give. Draws differ by about as much as this gap."
)
_OTHER_CUT_CAUSE = (
    "The paper's labels cannot be the cut that it states. Its forest has a mean recall of 0.50, so its accuracy of "
    "0.86 is the commoner label's share, and this cut's commoner label is far less common than that."
)
_PUBLISHED_ON_CHATGPT = (0.89, 0.87, 0.84)


def _tweets(context: Context) -> list[Example]:
    return relabelled(TWITTER15.load(context), _TWITTER15_LABELS)


def _liar_test_part(context: Context) -> list[Example]:
    return in_parts(LIAR.load(context), "test")


def _split_with_shared_labels(train: list[Example], test: list[Example]) -> list[Split]:
    return fixed_split(relabelled(train, _SHARED_LABELS), relabelled(test, _SHARED_LABELS))


def _liar_with_two_labels(
    lowest_reliable: str, published: Sequence[float], *, fold_count: int = 1, cause_of_gaps: str = ""
) -> Experiment:
    return _with_three_systems(
        f"LIAR, reliable from {lowest_reliable} up",
        splits=lambda context: five_folds(relabelled(LIAR.load(context), cut_at(lowest_reliable)), fold_count),
        published=published,
        cause_of_gaps=cause_of_gaps,
    )


_TWITTER15 = _with_ten_systems(
    "Twitter15",
    splits=lambda context: authors_split(_tweets(context), "train"),
    published=(0.84, 0.86, 0.81, 0.68, 0.85, 0.55, 0.79, 0.80, 0.71, 0.87),
    cause_by_system={
        "MLP": "Its last hidden layer has two units, and with the guide's seed it learns nothing. Most other seeds "
        "come near the paper.",
        "AdaBoost": "scikit-learn 1.6 removed SAMME.R, which was the default. Version 1.3 closes most of the gap.",
    },
)
_CLEAN_TWITTER15 = _with_ten_systems(
    "Twitter15: clean", splits=lambda context: five_folds(grouped_by_story(_tweets(context))), note=_BY_STORY_NOTE
)
_LIAR_SIX_LABELS = _with_three_systems(
    "LIAR, six labels",
    splits=lambda context: authors_split(relabelled(LIAR.load(context), SIX_LABELS), "train", "valid"),
    published=(0.21, 0.25, 0.23),
    cause_of_gaps="The gap is about two standard errors on so few test rows.",
)
_LIAR_MIDDLE_CUT = _liar_with_two_labels(
    "half-true", (0.56, 0.59, 0.58), fold_count=FOLDS, cause_of_gaps=_ONE_DRAW_CAUSE
)
_LIAR_OTHER_CUTS = [
    _liar_with_two_labels("true", (0.76, 0.83, 0.81)),
    _liar_with_two_labels("mostly-true", (0.56, 0.65, 0.60), cause_of_gaps=_ONE_DRAW_CAUSE),
    _liar_with_two_labels("barely-true", (0.79, 0.86, 0.85), cause_of_gaps=_OTHER_CUT_CAUSE),
    _liar_with_two_labels("false", (0.88, 0.91, 0.91)),
]
_POLITIFACT = _with_three_systems(
    "PolitiFact titles", splits=lambda context: five_folds(POLITIFACT.load(context)), published=(0.83, 0.76, 0.83)
)
_GOSSIPCOP = _with_three_systems(
    "GossipCop titles", splits=lambda context: first_fold(GOSSIPCOP.load(context)), published=(0.80, 0.84, 0.85)
)
_F3 = _with_three_systems(
    "F3†",
    splits=lambda context: first_fold(F3.load(context)),
    published=_PUBLISHED_ON_CHATGPT,
    note=_STAND_IN_NOTE,
    cause_of_gaps="It is other data, and over twenty times as much. At the paper's size, the gaps are much smaller.",
)
_CLEAN_F3 = _with_three_systems(
    "F3†: clean", splits=lambda context: first_fold(grouped_by_story(F3.load(context))), note=_BY_STORY_NOTE
)
_POLITIFACT_PLUSPLUS = _with_three_systems(
    "PolitiFact++†",
    splits=lambda context: five_folds(POLITIFACT_PLUSPLUS.load(context)),
    published=_PUBLISHED_ON_CHATGPT,
    note=_STAND_IN_NOTE,
    cause_of_gaps="It is other data. The paper's forest and SVM mostly gave one label: their mean recall is under 0.6.",
)
_ACROSS_DATA_SETS = [
    _with_ten_systems(
        "Twitter15 to LIAR",
        splits=lambda context: _split_with_shared_labels(TWITTER15.load(context), _liar_test_part(context)),
        published=(0.34, 0.35, 0.36, 0.38, 0.37, 0.36, 0.35, 0.37, 0.36, 0.36),
        note=_SHARED_LABELS_NOTE,
    ),
    _with_ten_systems(
        "LIAR to Twitter15",
        splits=lambda context: _split_with_shared_labels(LIAR.load(context), TWITTER15.load(context)),
        published=(0.26, 0.24, 0.39, 0.50, 0.28, 0.40, 0.31, 0.33, 0.35, 0.27),
        note=_SHARED_LABELS_NOTE,
        cause_of_gaps=_NEAR_CHANCE_CAUSE,
    ),
    _with_three_systems(
        "PolitiFact to GossipCop",
        splits=lambda context: fixed_split(POLITIFACT.load(context), GOSSIPCOP.load(context)),
        published=(0.42, 0.64, 0.44),
    ),
    _with_three_systems(
        "GossipCop to PolitiFact",
        splits=lambda context: fixed_split(GOSSIPCOP.load(context), POLITIFACT.load(context)),
        published=(0.59, 0.59, 0.62),
    ),
    _with_three_systems(
        "F3† to LIAR",
        splits=lambda context: fixed_split(F3.load(context), _liar_test_part(context)),
        published=(0.53, 0.53, 0.56),
        cause_of_gaps=_NEAR_CHANCE_CAUSE,
    ),
    _with_three_systems(
        "LIAR to F3†",
        splits=lambda context: fixed_split(LIAR.load(context), F3.load(context)),
        published=(0.39, 0.33, 0.33),
        cause_of_gaps=_NEAR_CHANCE_CAUSE,
    ),
]

PAPER = Paper(
    "strong-baselines",
    title="Are Strong Baselines Enough? False News Detection with Machine Learning",
    main_results=[
        with_unseen_test(_TWITTER15, _SVM, clean=_CLEAN_TWITTER15, test_on="headlines"),
        MainResult(_LIAR_SIX_LABELS, _FOREST),
        with_unseen_test(_LIAR_MIDDLE_CUT, _FOREST, test_on="headlines"),
        with_unseen_test(_POLITIFACT, _SVM, test_on="headlines"),
        with_unseen_test(_GOSSIPCOP, _SVM, test_on="headlines"),
        with_unseen_test(_F3, _PASSIVE_AGGRESSIVE, clean=_CLEAN_F3, test_on="articles", sample_size=6000),
        with_unseen_test(_POLITIFACT_PLUSPLUS, _PASSIVE_AGGRESSIVE, test_on="articles", sample_size=6000),
    ],
    other_experiments=_LIAR_OTHER_CUTS + _ACROSS_DATA_SETS,
    metrics=(*USUAL_METRICS, FALSE_POSITIVE_RATE, FALSE_NEGATIVE_RATE),
)
