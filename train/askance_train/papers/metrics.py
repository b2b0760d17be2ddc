"""The papers' measures of one system's scores."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sklearn.metrics import confusion_matrix, log_loss, precision_recall_fscore_support, roc_auc_score

from askance.arrays import Floats, Ints

ACCURACY, BALANCED, AUC, FALSE_POSITIVES = "Accuracy", "Balanced accuracy", "AUC", "FPR"


@dataclass(frozen=True, eq=False)
class Scored:
    """Every test row of an experiment, with its folds pooled."""

    classes: list[str]
    truth: Ints
    weights: Floats
    scores: Floats

    @cached_property
    def predicted(self) -> Ints:
        return np.asarray(self.scores.argmax(1))

    @cached_property
    def shares(self) -> Floats:
        """The share of each true class, in rows, that is given each class, in columns."""
        return np.asarray(confusion_matrix(self.truth, self.predicted, sample_weight=self.weights, normalize="true"))

    def rankings(self) -> dict[int, Floats]:
        """Return what ranks each positive class. Of two classes only the second, `unreliable`, is positive."""
        if len(self.classes) == 2:
            return {1: self.scores[:, 1] - self.scores[:, 0]}
        return dict(enumerate(self.scores.T))

    @cached_property
    def figures(self) -> dict[str, float]:
        truth, predicted, weights, rankings = self.truth, self.predicted, self.weights, self.rankings()
        precision, recall, f1, _ = precision_recall_fscore_support(
            truth, predicted, average="macro", sample_weight=weights, zero_division=0
        )
        figures = {
            ACCURACY: np.average(truth == predicted, weights=weights),
            BALANCED: recall,
            "Precision": precision,
            "Recall": recall,
            "F1": f1,
            AUC: np.mean([roc_auc_score(truth == c, ranks, sample_weight=weights) for c, ranks in rankings.items()]),
            FALSE_POSITIVES: np.mean([np.average(predicted == c, weights=weights * (truth != c)) for c in rankings]),
            "FNR": np.mean([1 - self.shares[c, c] for c in rankings]),
            "Log loss of labels": log_loss(truth, np.eye(len(self.classes))[predicted], sample_weight=weights),
        }
        if self.scores.min() >= 0 and np.allclose(self.scores.sum(1), 1):
            probabilities = self.scores.astype(float) / self.scores.astype(float).sum(1, keepdims=True)
            figures["Log loss"] = log_loss(truth, probabilities, sample_weight=weights)
        return {name: float(value) for name, value in figures.items()}
