"""Fit the linear classifiers on a TF-IDF matrix, which has a row for each article and a column for each feature."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from scipy import sparse
from sklearn.linear_model import SGDClassifier
from sklearn.svm import LinearSVC

from askance.arrays import Floats
from askance.model.model import LinearClassifier
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights

Algorithm = Literal["pa", "svm", "blend"]
"""Passive-aggressive, the support vector machine, or a weighted mean of the two."""

_SHARES: dict[Algorithm, dict[str, float]] = {"pa": {"pa": 1}, "svm": {"svm": 1}, "blend": {"pa": 0.2, "svm": 0.8}}
_SATIRE_SHARE = 0.1  # of the satire margin is added: a made-up story told soberly reads more like satire than a rant
_SMOOTHING = 0.001


def presence(matrix: sparse.csr_array) -> sparse.csr_array:
    """Return the matrix with a 1 wherever it has a value."""
    return sparse.csr_array((np.ones_like(matrix.data), matrix.indices, matrix.indptr), matrix.shape)


def log_ratios(matrix: sparse.csr_array, articles: Sequence[Article]) -> Floats:
    """Return the log of how much more often unreliable articles have each feature than reliable ones."""
    weights, by_feature = publisher_weights(articles), presence(matrix).T
    in_reliable = by_feature @ (weights * labelled(articles, "reliable")) + _SMOOTHING
    in_unreliable = by_feature @ (weights * labelled(articles, "unreliable")) + _SMOOTHING
    return np.asarray(np.log(in_unreliable / in_reliable))


def weighted_sum(*parts: tuple[float, LinearClassifier]) -> LinearClassifier:
    """Return the classifier whose margin is the sum of these classifiers' margins, each times its number."""
    weights = np.sum([share * classifier.weights for share, classifier in parts], axis=0)
    return LinearClassifier(weights, sum(share * classifier.intercept for share, classifier in parts))


def _unreliable_share(article: Article) -> float:
    """A `mixed` article counts as part unreliable and part reliable, by its publisher's rating."""
    if article.label != "mixed":
        return float(article.label == "unreliable")
    if article.rating is None:
        return 0.35
    return min(max(1.05 - 1.5 * article.rating, 0), 1)  # from wholly unreliable near 0, to wholly reliable at 0.7


def naive_bayes(
    present: sparse.csr_array, articles: Sequence[Article], smoothing: float | None = None
) -> LinearClassifier:
    """Return a classifier that weighs each feature by how much commoner it is in unreliable texts."""
    weights = publisher_weights(articles) * ~labelled(articles, "satire")
    shares = np.array([_unreliable_share(article) for article in articles])
    in_unreliable, in_reliable = present.T @ (weights * shares), present.T @ (weights * (1 - shares))
    in_unreliable = in_unreliable * in_reliable.sum() / in_unreliable.sum()
    prior = smoothing or max(3e-4, 2 / len(articles))
    return LinearClassifier(np.log((in_unreliable + prior) / (in_reliable + prior)), 0)


def _feature_scales(matrix: sparse.csr_array, articles: Sequence[Article]) -> Floats:
    """Return a factor for each feature. A larger one has the effect of regularising that feature less.

    It is larger where the feature tells the labels apart, and smaller where many articles have it.
    """
    ratios, counts = log_ratios(matrix, articles), presence(matrix).sum(axis=0)
    telling = np.abs(ratios - np.average(ratios, weights=counts)) ** 0.15
    scales = telling * (counts + 20) ** -0.06
    mean_squared_length = (matrix.power(2) @ scales**2).mean()
    return np.asarray(scales / np.sqrt(mean_squared_length), dtype=np.float32)


def _emphasis(article: Article) -> float:
    """An article that was checked on its own says more than one that carries its publisher's label."""
    if article.label == "satire":
        return 0
    if article.by_publisher:
        return 1
    return 1.3 if article.label == "unreliable" else 2


def _estimator(name: str) -> LinearSVC | SGDClassifier:
    if name == "svm":
        return LinearSVC(C=0.18, dual=True, tol=0.01, random_state=0)
    # This is how scikit-learn spells passive-aggressive.
    return SGDClassifier(
        loss="hinge", penalty=None, learning_rate="pa1", eta0=0.1, average=True, max_iter=5, tol=None, random_state=0
    )


def fit_classifiers(
    matrix: sparse.csr_array, articles: Sequence[Article], algorithm: Algorithm
) -> tuple[LinearClassifier, LinearClassifier | None]:
    """Return the classifier for `unreliable`, and one for satire if any article is labelled so."""
    scales = _feature_scales(matrix, articles)
    scaled = matrix.multiply(scales).tocsr()
    weights = publisher_weights(articles) * labelled(articles, *SCORED_LABELS).sum() / 2

    def fit_one(name: str, positive_share: Floats, weight: Floats) -> LinearClassifier:
        """Each article is shown as negative, then as positive, with its weight split between the two."""
        split_weights = np.concatenate((weight * (1 - positive_share), weight * positive_share))
        shown = np.flatnonzero(split_weights)
        rows, is_positive = shown % len(articles), shown >= len(articles)
        fitted = _estimator(name).fit(scaled[rows], is_positive, sample_weight=split_weights[shown])
        return LinearClassifier(fitted.coef_[0] * scales, float(fitted.intercept_[0]))

    unreliable_shares = np.array([_unreliable_share(article) for article in articles])
    emphasised = weights * [_emphasis(article) for article in articles]
    parts = [(share, fit_one(name, unreliable_shares, emphasised)) for name, share in _SHARES[algorithm].items()]

    is_satire = labelled(articles, "satire")
    if not is_satire.any():
        return weighted_sum(*parts), None
    satire = fit_one("svm", is_satire.astype(float), weights * np.where(is_satire, 0.6, 0.4))
    return weighted_sum(*parts, (_SATIRE_SHARE, satire)), satire
