"""The two ordinary detectors that the model card measures Askance against. Neither cleans or masks its text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import Pipeline
from sklearn.svm import LinearSVC

from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.evaluate.changes import straighten_quotes
from askance_train.fit.margins import MARGINS, Margins

_CHARACTERS_READ = 8000
_WORD_OR_MARK = r"\w+(?:'\w+)?|[!?\"]"


def _texts(articles: Iterable[Article]) -> list[str]:
    return [straighten_quotes(f"{article.title}\n{article.text}"[:_CHARACTERS_READ]) for article in articles]


@dataclass(frozen=True)
class Baseline:
    """A fitted detector."""

    pipeline: Pipeline

    def margins(self, articles: Iterable[Article]) -> Margins:
        """Return a record for each article. A baseline judges every text, and has no satire margin and no length."""
        margins = self.pipeline.decision_function(_texts(articles))
        records = np.zeros(len(margins), dtype=MARGINS)
        records["margin"] = margins
        records["judged"] = True
        return records


def fit_usual(articles: Sequence[Article]) -> Baseline:
    """Fit the recipe of most tutorials: a passive-aggressive classifier on TF-IDF of words, less stop words."""
    vectoriser = TfidfVectorizer(stop_words="english", max_df=0.7)
    # This is how scikit-learn spells passive-aggressive.
    classifier = SGDClassifier(loss="hinge", penalty=None, learning_rate="pa1", eta0=1.0, random_state=0)
    pipeline = Pipeline([("vectoriser", vectoriser), ("classifier", classifier)])
    pipeline.fit(_texts(articles), labelled(articles, "unreliable"))
    return Baseline(pipeline)


def fit_plain_svm(articles: Sequence[Article]) -> Baseline:
    """Fit a linear SVM on TF-IDF of words and pairs, weighted by publisher. It leaves out `mixed` and `satire`."""
    scored = [article for article in articles if article.label in SCORED_LABELS]
    vectoriser = TfidfVectorizer(token_pattern=_WORD_OR_MARK, ngram_range=(1, 2), min_df=8, sublinear_tf=True)
    pipeline = Pipeline([("vectoriser", vectoriser), ("classifier", LinearSVC(C=0.3, random_state=0))])
    weights = publisher_weights(scored) * len(scored) / len(SCORED_LABELS)  # their mean is 1
    pipeline.fit(_texts(scored), labelled(scored, "unreliable"), classifier__sample_weight=weights)
    return Baseline(pipeline)
