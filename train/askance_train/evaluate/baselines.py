"""The two detectors that Askance is measured against."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import Pipeline
from sklearn.svm import LinearSVC

from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.evaluate.changes import STRAIGHTEN
from askance_train.fit.margins import MARGINS, Margins

_CHARACTERS = 8000


def _inputs(articles: Iterable[Article]) -> list[str]:
    return [f"{article.title}\n{article.text}"[:_CHARACTERS].translate(STRAIGHTEN) for article in articles]


@dataclass(frozen=True)
class Baseline:
    pipeline: Pipeline

    def margins(self, articles: Iterable[Article]) -> Margins:
        found = self.pipeline.decision_function(_inputs(articles))
        records = np.zeros(len(found), dtype=MARGINS)
        records["margin"], records["judged"] = found, True
        return records


def fit_usual(articles: Sequence[Article]) -> Baseline:
    """The recipe of most tutorials, meant for the ISOT articles."""
    words = TfidfVectorizer(stop_words="english", max_df=0.7)
    classifier = SGDClassifier(loss="hinge", penalty=None, learning_rate="pa1", eta0=1.0, random_state=0)
    pipeline = Pipeline([("words", words), ("classifier", classifier)])
    return Baseline(pipeline.fit(_inputs(articles), labelled(articles, "unreliable")))


def fit_plain_svm(articles: Sequence[Article]) -> Baseline:
    scored = [article for article in articles if article.label in SCORED_LABELS]
    words = TfidfVectorizer(token_pattern=r"\w+(?:'\w+)?|[!?\"]", ngram_range=(1, 2), min_df=8, sublinear_tf=True)
    pipeline = Pipeline([("words", words), ("classifier", LinearSVC(C=0.3, random_state=0))])
    weights = publisher_weights(scored) * len(scored) / 2
    return Baseline(pipeline.fit(_inputs(scored), labelled(scored, "unreliable"), classifier__sample_weight=weights))
