"""The metrics that the papers report, of one system's scores."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sklearn.metrics import confusion_matrix, log_loss, precision_recall_fscore_support, roc_auc_score

from askance.arrays import Floats, Ints

ACCURACY = "Accuracy"
BALANCED_ACCURACY = "Balanced accuracy"
PRECISION = "Precision"
RECALL = "Recall"
F1 = "F1"
AUC = "AUC"
FALSE_POSITIVE_RATE = "FPR"
FALSE_NEGATIVE_RATE = "FNR"
LOG_LOSS = "Log loss"
LOG_LOSS_OF_LABELS = "Log loss of labels"
"""The log loss if each predicted label is taken as certain."""

USUAL_METRICS = (ACCURACY, BALANCED_ACCURACY, PRECISION, RECALL, F1, AUC)


@dataclass(frozen=True, eq=False)
class PooledScores:
    """One system's scores for the test examples of all an experiment's splits. Each array has a row for each."""

    classes: list[str]
    targets: Ints
    """The true label, as an index into `classes`."""
    weights: Floats
    scores: Floats
    """A column for each class. The highest is the system's answer."""

    @cached_property
    def predicted(self) -> Ints:
        """The system's answer, as an index into `classes`."""
        return np.asarray(self.scores.argmax(axis=1))

    @cached_property
    def confusion(self) -> Floats:
        """The share of each true class, in rows, that is given each class, in columns."""
        return np.asarray(confusion_matrix(self.targets, self.predicted, sample_weight=self.weights, normalize="true"))

    @cached_property
    def positive_scores(self) -> dict[int, Floats]:
        """For each class that counts as positive, the score that ranks it against the rest.

        Of two classes only the second, `unreliable`, is positive. Of more, each is in turn.
        """
        if len(self.classes) == 2:
            return {1: self.scores[:, 1] - self.scores[:, 0]}
        return dict(enumerate(self.scores.T))

    def _one_against_rest(self, positive: int) -> tuple[float, float, float]:
        """Return one class's AUC, false positive rate and false negative rate."""
        is_positive = self.targets == positive
        auc = roc_auc_score(is_positive, self.positive_scores[positive], sample_weight=self.weights)
        false_positive_rate = np.average(self.predicted == positive, weights=self.weights * ~is_positive)
        return float(auc), float(false_positive_rate), float(1 - self.confusion[positive, positive])

    @cached_property
    def metrics(self) -> dict[str, float]:
        """Every metric by its name. LOG_LOSS is there only if the scores are probabilities."""
        targets, predicted, weights = self.targets, self.predicted, self.weights
        precision, recall, f1, _support = precision_recall_fscore_support(
            targets, predicted, average="macro", sample_weight=weights, zero_division=0
        )
        by_positive_class = [self._one_against_rest(positive) for positive in self.positive_scores]
        auc, false_positive_rate, false_negative_rate = np.mean(by_positive_class, axis=0)
        one_hot_predicted = np.eye(len(self.classes))[predicted]
        metrics = {
            ACCURACY: np.average(targets == predicted, weights=weights),
            BALANCED_ACCURACY: recall,
            PRECISION: precision,
            RECALL: recall,
            F1: f1,
            AUC: auc,
            FALSE_POSITIVE_RATE: false_positive_rate,
            FALSE_NEGATIVE_RATE: false_negative_rate,
            LOG_LOSS_OF_LABELS: log_loss(targets, one_hot_predicted, sample_weight=weights),
        }
        are_probabilities = self.scores.min() >= 0 and np.allclose(self.scores.sum(axis=1), 1)
        if are_probabilities:
            # A network's are in single precision, and must sum to 1 more exactly than that.
            probabilities = self.scores.astype(float)
            probabilities /= probabilities.sum(axis=1, keepdims=True)
            metrics[LOG_LOSS] = log_loss(targets, probabilities, sample_weight=weights)
        return {name: float(value) for name, value in metrics.items()}
