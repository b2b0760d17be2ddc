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
from askance.inputs.headline import split_headline
from askance.model.storage import save_model
from askance_train.commands.model_folder import read_model_files
from askance_train.commands.new_model import require_both_labels
from askance_train.commands.rows import training_set
from askance_train.data.corpus import Article
from askance_train.data.ledger import Ledger
from askance_train.fit.folds import make_folds
from askance_train.fit.recipes import recipe_with, tokeniser_for
from askance_train.fit.train import train


class AskanceClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Takes strings, each with any headline on a line of its own. Class 1 is unreliable.

    `files` holds a model folder's files as they are, by name, so an export opens wherever that folder would.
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

    def fit(self, texts: Iterable[str], labels: Iterable[int]) -> Self:
        """Replace the model with one that is trained on these texts alone, as `askance train` would train it.

        Each label is 0 or 1. Raise ValueError for any other, or if either has under ten texts that get a verdict.
        """
        articles = []
        for text, label in zip(texts, labels, strict=True):
            if label not in (0, 1):
                raise ValueError(f"A label must be 0 for reliable or 1 for unreliable, not {label!r}.")
            articles.append(Article(*split_headline(str(text)), self.output_names[int(label)]))
        tokeniser = tokeniser_for(articles)
        data = training_set(tokeniser, articles, Ledger())
        require_both_labels(data)
        folds, _ = make_folds(data.articles)
        with tempfile.TemporaryDirectory() as folder:
            save_model(train(recipe_with(tokeniser), data, folds).model, Path(folder))
            self.files = read_model_files(Path(folder))
        self.__dict__.pop("_checker", None)
        return self

    def decision_function(self, texts: Iterable[str]) -> Floats:
        """Return the log odds of `unreliable`. Every text gets them, since an explainer cuts texts short."""
        stories = (split_headline(str(text)) for text in texts)
        margins = np.array([self._checker.margin(body, title) for title, body in stories])
        calibration = self._checker.model.calibration
        return np.asarray(calibration.slope * margins + calibration.offset)

    def predict_proba(self, texts: Iterable[str]) -> Floats:
        """Return a row for each text, with the probability of `reliable` and of `unreliable`."""
        unreliable = sigmoid(self.decision_function(texts))
        return np.column_stack((1 - unreliable, unreliable))

    def predict(self, texts: Iterable[str]) -> Ints:
        """Return 1 for each text that is more likely unreliable than not, and 0 for the others."""
        return (self.decision_function(texts) > 0).astype(int)

    __call__ = predict_proba  # what shap calls
