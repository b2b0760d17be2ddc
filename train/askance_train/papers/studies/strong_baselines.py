"""Ten classifiers on TF-IDF, on four kinds of data and across them."""

from collections.abc import Callable
from dataclasses import replace

from askance_train.papers import plots
from askance_train.papers.benchmarks import (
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
from askance_train.papers.lab import Lab, Row, Split
from askance_train.papers.leaks import by_story
from askance_train.papers.metrics import ACCURACY, AUC, BALANCED, FALSE_POSITIVES
from askance_train.papers.paper import Experiment, Headline, Paper, headline
from askance_train.papers.protocols import FOLDS, across, folds, own_split
from askance_train.papers.systems.classical import CLASSIFIERS, classifier
from askance_train.papers.systems.features import WORDS

_SYSTEMS = {name: classifier(name, WORDS) for name in CLASSIFIERS}
_PA, _FOREST, _SVM = _THREE = [_SYSTEMS[name] for name in ("Passive-aggressive", "Random forest", "SVM")]
_FOUR_LABELS = {"true": "reliable", "false": "unreliable", "unverified": "unverified", "non-rumor": "non-rumour"}
_THREE_LABELS = (
    dict.fromkeys(("true", "mostly-true", "non-rumor"), "reliable")
    | dict.fromkeys(("half-true", "barely-true", "unverified"), "unverified")
    | dict.fromkeys(("false", "pants-fire"), "unreliable")
)
_JOINED = (
    "The paper's figures imply three labels, but it does not say how it made them. Here true, mostly true and "
    "non-rumour are one; half true, barely true and unverified another; and false and pants on fire the third."
)
_BY_STORY = "Near-copies of one story stay on one side of the split."
_STANDS_IN = "It stands in for the paper's 300 ChatGPT articles, which were not published."
_AT_CHANCE = (
    "Every system is near chance here and in the paper, as AUC shows. Accuracy then only tells which label a system "
    "favours and how common it is, and our labels or rows are not quite the paper's."
)
_ONE_DRAW = "The paper's split is one random draw, which it does not give. Draws differ by about as much as this gap."
_OTHER_SHARES = (
    "The paper's labels cannot be the cut that it states. Its forest has a mean recall of 0.50, so its accuracy of "
    "0.86 is the commoner label's share, and this cut's commoner label is far less common than that."
)
_TWITTER15_CAUSES = {
    "MLP": "Its last hidden layer has two units, and with the guide's seed it learns nothing. Most other seeds "
    "come near the paper.",
    "AdaBoost": "scikit-learn 1.6 removed SAMME.R, which was the default. Version 1.3 closes most of the gap.",
}
Splits = Callable[[Lab], list[Split]]


def _three(name: str, splits: Splits, *published: float, note: str = "", cause: str = "") -> Experiment:
    return Experiment(name, splits, _THREE, published, note, {"": cause}, [plots.roc])


def _ten(name: str, splits: Splits, *published: float, note: str = "", cause: str = "") -> Experiment:
    return replace(_three(name, splits, *published, note=note, cause=cause), systems=list(_SYSTEMS.values()))


def _tweets(lab: Lab) -> list[Row]:
    return relabelled(TWITTER15(lab), _FOUR_LABELS)


def _liar_test(lab: Lab) -> list[Row]:
    return [row for row in LIAR(lab) if row.part == "test"]


def _liar_cut(rating: str, *published: float, count: int = 1, cause: str = "") -> Experiment:
    def splits(lab: Lab) -> list[Split]:
        return folds(relabelled(LIAR(lab), cut_at(rating)), count)

    return _three(f"LIAR, reliable from {rating} up", splits, *published, cause=cause)


_TWITTER15 = _ten(
    "Twitter15",
    lambda lab: own_split(_tweets(lab), "train"),
    *(0.84, 0.86, 0.81, 0.68, 0.85, 0.55, 0.79, 0.80, 0.71, 0.87),
)
_TWITTER15 = replace(_TWITTER15, causes=_TWITTER15_CAUSES)
_TWITTER15_CLEAN = _ten("Twitter15: clean", lambda lab: folds(by_story(_tweets(lab))), note=_BY_STORY)
_SIX = _three(
    "LIAR, six labels",
    lambda lab: own_split(relabelled(LIAR(lab), SIX_LABELS), "train", "valid"),
    0.21,
    0.25,
    0.23,
    cause="The gap is about two standard errors on so few test rows.",
)
_POLITIFACT = _three("PolitiFact titles", lambda lab: folds(POLITIFACT(lab)), 0.83, 0.76, 0.83)
_GOSSIPCOP = _three("GossipCop titles", lambda lab: folds(GOSSIPCOP(lab), 1), 0.80, 0.84, 0.85)
_F3 = _three(
    "F3†",
    lambda lab: folds(F3(lab), 1),
    0.89,
    0.87,
    0.84,
    note=_STANDS_IN,
    cause="It is other data, and over twenty times as much. At the paper's size, the gaps are much smaller.",
)
_F3_CLEAN = _three("F3†: clean", lambda lab: folds(by_story(F3(lab)), 1), note=_BY_STORY)
_PLUSPLUS = _three(
    "PolitiFact++†",
    lambda lab: folds(POLITIFACT_PLUSPLUS(lab)),
    0.89,
    0.87,
    0.84,
    note=_STANDS_IN,
    cause="It is other data. The paper's forest and SVM mostly gave one label: their mean recall is under 0.6.",
)

PAPER = Paper(
    "strong-baselines",
    "Are Strong Baselines Enough? False News Detection with Machine Learning",
    [
        headline(_TWITTER15, _SVM, _TWITTER15_CLEAN, titles=True),
        Headline(_SIX, _FOREST),
        headline(_liar_cut("half-true", 0.56, 0.59, 0.58, count=FOLDS, cause=_ONE_DRAW), _FOREST, titles=True),
        headline(_POLITIFACT, _SVM, titles=True),
        headline(_GOSSIPCOP, _SVM, titles=True),
        headline(_F3, _PA, _F3_CLEAN, sample=6000),
        headline(_PLUSPLUS, _PA, sample=6000),
    ],
    [
        _liar_cut("true", 0.76, 0.83, 0.81),
        _liar_cut("mostly-true", 0.56, 0.65, 0.60, cause=_ONE_DRAW),
        _liar_cut("barely-true", 0.79, 0.86, 0.85, cause=_OTHER_SHARES),
        _liar_cut("false", 0.88, 0.91, 0.91),
        _ten(
            "Twitter15 to LIAR",
            lambda lab: across(relabelled(TWITTER15(lab), _THREE_LABELS), relabelled(_liar_test(lab), _THREE_LABELS)),
            *(0.34, 0.35, 0.36, 0.38, 0.37, 0.36, 0.35, 0.37, 0.36, 0.36),
            note=_JOINED,
        ),
        _ten(
            "LIAR to Twitter15",
            lambda lab: across(relabelled(LIAR(lab), _THREE_LABELS), relabelled(TWITTER15(lab), _THREE_LABELS)),
            *(0.26, 0.24, 0.39, 0.50, 0.28, 0.40, 0.31, 0.33, 0.35, 0.27),
            note=_JOINED,
            cause=_AT_CHANCE,
        ),
        _three("PolitiFact to GossipCop", lambda lab: across(POLITIFACT(lab), GOSSIPCOP(lab)), 0.42, 0.64, 0.44),
        _three("GossipCop to PolitiFact", lambda lab: across(GOSSIPCOP(lab), POLITIFACT(lab)), 0.59, 0.59, 0.62),
        _three("F3† to LIAR", lambda lab: across(F3(lab), _liar_test(lab)), 0.53, 0.53, 0.56, cause=_AT_CHANCE),
        _three("LIAR to F3†", lambda lab: across(LIAR(lab), F3(lab)), 0.39, 0.33, 0.33, cause=_AT_CHANCE),
    ],
    metrics=(ACCURACY, BALANCED, "Precision", "Recall", "F1", AUC, FALSE_POSITIVES, "FNR"),
)
