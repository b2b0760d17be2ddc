"""Fit the clickbait and headline-agreement scores."""

from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path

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


def _clickbait(data: Path, model: Model[Tokenised]) -> tuple[sparse.csr_array, Bools]:
    headlines = rows(data / "benchmarks/clickbait.jsonl.xz")
    vectors = [model.read(row["title"], "").vector for row in headlines]
    return feature_matrix(vectors, model.vocabulary), np.array([row["raw_label"] == "clickbait" for row in headlines])


def _clickbait_model() -> LogisticRegression:
    return LogisticRegression(C=30, solver="liblinear", dual=True, max_iter=1000, random_state=0)


def _headline_pairs(
    data: Path, table: StemTable, split: str, step: int = 1
) -> tuple[list[list[float] | None], Sequence[bool]]:
    pairs = [
        (pair["headline"], row["text"], pair["stance"] != "unrelated")
        for row in rows(data / "benchmarks/fnc1.jsonl.xz")
        if row["split"] == split
        for pair in row["extra"]["pairs"]
    ][::step]
    return [agreement_features(title, text, table) for title, text, _ in pairs], [pair[2] for pair in pairs]


def fit_headline_scores(data: Path, model: Model[Tokenised], table: StemTable) -> HeadlineScores:
    bait = _clickbait_model().fit(*_clickbait(data, model))
    measured, related = _headline_pairs(data, table, "train", step=3)
    agree = LogisticRegression(C=10, class_weight="balanced", max_iter=1000).fit(
        list(filter(None, measured)), list(compress(related, measured))
    )
    agreeing: Floats = np.append(agree.coef_[0], agree.intercept_)
    return HeadlineScores(model.vocabulary, LinearClassifier(bait.coef_[0], float(bait.intercept_[0])), agreeing)


def headline_score_figures(
    data: Path, model: Model[Tokenised], table: StemTable, scores: HeadlineScores
) -> Iterator[tuple[str, str]]:
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    accuracy = cross_val_score(_clickbait_model(), *_clickbait(data, model), cv=folds).mean()
    yield "Clickbait accuracy, five folds", f"{accuracy:.3f}"
    measured, related = _headline_pairs(data, table, "test")
    chances = [scores.agreement(own) if own else 0.5 for own in measured]
    yield "AUC for unrelated headlines, FNC-1 test", f"{roc_auc_score(related, chances):.3f}"
