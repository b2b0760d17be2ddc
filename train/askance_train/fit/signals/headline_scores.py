"""Fit the two scores of a headline: whether it is clickbait, and whether it agrees with its story."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_score

from askance.arrays import Bools, Floats
from askance.model.model import LinearClassifier, Model
from askance.model.stem_table import StemTable
from askance.model.tokeniser import Tokenised
from askance.signals.headline import HeadlineScores, agreement_features
from askance_train.data.corpus import rows
from askance_train.fit.vocabulary import feature_matrix

_TRAINING_PAIRS_STEP = 3  # one pair in this many is plenty for so few weights
_UNDECIDED = 0.5


class _Pair(NamedTuple):
    """A headline and a story from the Fake News Challenge, FNC-1."""

    features: list[float] | None
    """None if either has no word to compare."""
    is_related: bool


def _clickbait_examples(data: Path, model: Model[Tokenised]) -> tuple[sparse.csr_array, Bools]:
    """Return each labelled headline's features under `model`, and whether it is clickbait."""
    headlines = rows(data / "benchmarks/clickbait.jsonl.xz")
    vectors = [model.read(headline["title"], "").vector for headline in headlines]
    is_clickbait = np.array([headline["raw_label"] == "clickbait" for headline in headlines])
    return feature_matrix(vectors, model.vocabulary), is_clickbait


def _clickbait_estimator() -> LogisticRegression:
    return LogisticRegression(C=30, solver="liblinear", dual=True, max_iter=1000, random_state=0)


def _pairs(data: Path, table: StemTable, split: str, step: int = 1) -> list[_Pair]:
    """Return one in `step` of the pairs in a split of FNC-1, which gives each story several headlines."""
    stories = [story for story in rows(data / "benchmarks/fnc1.jsonl.xz") if story["split"] == split]
    labelled_pairs = [(pair, story["text"]) for story in stories for pair in story["extra"]["pairs"]]
    return [
        _Pair(agreement_features(pair["headline"], text, table), is_related=pair["stance"] != "unrelated")
        for pair, text in labelled_pairs[::step]
    ]


def _fit_clickbait(data: Path, model: Model[Tokenised]) -> LinearClassifier:
    features, is_clickbait = _clickbait_examples(data, model)
    fitted = _clickbait_estimator().fit(features, is_clickbait)
    return LinearClassifier(fitted.coef_[0], float(fitted.intercept_[0]))


def _fit_agreement(data: Path, table: StemTable) -> Floats:
    """Return a weight for each of `agreement_features`, and then the intercept."""
    pairs = [pair for pair in _pairs(data, table, "train", _TRAINING_PAIRS_STEP) if pair.features]
    estimator = LogisticRegression(C=10, class_weight="balanced", max_iter=1000)
    fitted = estimator.fit([pair.features for pair in pairs], [pair.is_related for pair in pairs])
    return np.append(fitted.coef_[0], fitted.intercept_)


def fit_headline_scores(data: Path, model: Model[Tokenised], table: StemTable) -> HeadlineScores:
    """Fit both scores on the labelled sets in the data folder. They hold only for this headline `model` and `table`."""
    return HeadlineScores(model.vocabulary, _fit_clickbait(data, model), _fit_agreement(data, table))


def headline_score_figures(
    data: Path, model: Model[Tokenised], table: StemTable, scores: HeadlineScores
) -> Iterator[tuple[str, str]]:
    """Yield the name and the value of a figure for each score, measured on headlines that it was not fitted on."""
    features, is_clickbait = _clickbait_examples(data, model)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    accuracy = cross_val_score(_clickbait_estimator(), features, is_clickbait, cv=folds).mean()
    yield "Clickbait accuracy, five folds", f"{accuracy:.3f}"

    pairs = _pairs(data, table, "test")
    agreements = [scores.agreement(pair.features) if pair.features else _UNDECIDED for pair in pairs]
    auc = roc_auc_score([pair.is_related for pair in pairs], agreements)
    yield "AUC for unrelated headlines, FNC-1 test", f"{auc:.3f}"
