"""A trained model as a scikit-learn estimator. Exported files name this module and class, so neither may move."""

import tempfile
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

from askance.arrays import Floats, Ints, sigmoid
from askance.checker import Checker
from askance.inputs.documents import text_document


class AskanceClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Takes strings, each with any headline on a line of its own. Class 1 is unreliable.

    It holds its model folder's files as they are, so it opens wherever that folder would.
    """

    classes_ = np.array([0, 1])
    output_names = ("reliable", "unreliable")

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files

    def __getstate__(self) -> dict[str, Any]:
        return {"files": self.files}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.files = state["files"]

    def __repr__(self) -> str:
        return f"AskanceClassifier({', '.join(self.files)})"

    def __sklearn_is_fitted__(self) -> bool:
        return True

    @cached_property
    def _checker(self) -> Checker:
        with tempfile.TemporaryDirectory() as folder:
            for name, content in self.files.items():
                Path(folder, Path(name).name).write_bytes(content)
            return Checker(Path(folder))

    def fit(self, texts: object = None, labels: object = None) -> Self:
        """It is fitted already, and stays as it is. `askance train` makes a new one."""
        return self

    def decision_function(self, texts: Iterable[str]) -> Floats:
        """Return the log odds. Every text gets them, since an explainer cuts texts short."""
        documents = (text_document("", str(text)) for text in texts)
        margins = np.array([self._checker.margin(document.text, document.title) for document in documents])
        calibration = self._checker.model.calibration
        return np.asarray(calibration.slope * margins + calibration.offset)

    def predict_proba(self, texts: Iterable[str]) -> Floats:
        unreliable = sigmoid(self.decision_function(texts))
        return np.column_stack((1 - unreliable, unreliable))

    def predict(self, texts: Iterable[str]) -> Ints:
        return (self.decision_function(texts) > 0).astype(int)

    __call__ = predict_proba
