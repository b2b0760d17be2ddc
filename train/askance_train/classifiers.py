"""Fit the linear models on a TF-IDF matrix: passive-aggressive, SVM, their blend, and satire."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import SGDClassifier
from sklearn.svm import LinearSVC

from askance.arrays import Floats
from askance.model.scorer import Linear
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights

CANDIDATES = ("pa", "svm", "blend")
_PA_SHARE_OF_BLEND = 0.2
_SATIRE_SHARE = 0.1  # a made-up story told soberly reads more like satire than like a rant
_SMOOTHING = 0.001


def presence(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.csr_array((np.ones_like(matrix.data), matrix.indices, matrix.indptr), matrix.shape)


def log_ratios(matrix: sparse.csr_array, articles: Sequence[Article]) -> Floats:
    """Return the log of how much more often unreliable articles have each feature than reliable ones."""
    weights, present = publisher_weights(articles), presence(matrix).T
    reliable, unreliable = (present @ (weights * labelled(articles, label)) + _SMOOTHING for label in SCORED_LABELS)
    return np.asarray(np.log(unreliable / reliable))


def _feature_scales(matrix: sparse.csr_array, articles: Sequence[Article]) -> Floats:
    """Regularise a feature less where it tells the labels apart, and more where every article has it."""
    ratios = log_ratios(matrix, articles)
    counts = presence(matrix).sum(axis=0)
    scales = np.abs(ratios - np.average(ratios, weights=counts)) ** 0.15 * (counts + 20) ** -0.06
    return np.asarray(scales / np.sqrt((matrix.power(2) @ scales**2).mean()), dtype=np.float32)


def unreliable_share(article: Article) -> float:
    """A `mixed` article counts as part unreliable and part reliable, by its publisher's rating."""
    if article.label != "mixed":
        return float(article.label == "unreliable")
    return 0.35 if article.rating is None else min(max(1.05 - 1.5 * article.rating, 0), 1)


def naive_bayes(present: sparse.csr_array, articles: Sequence[Article], smoothing: float | None = None) -> Linear:
    """Weigh each feature by how much commoner it is in unreliable texts."""
    weights = publisher_weights(articles) * ~labelled(articles, "satire")
    shares = np.array([unreliable_share(article) for article in articles])
    unreliable, reliable = (present.T @ (weights * share) for share in (shares, 1 - shares))
    prior = smoothing or max(3e-4, 2 / len(articles))
    return Linear(np.log((unreliable * reliable.sum() / unreliable.sum() + prior) / (reliable + prior)), 0)


def _emphasis(article: Article) -> float:
    """An article that was checked on its own says more than one that carries its publisher's label."""
    if article.label == "satire":
        return 0
    return 1 if article.by_publisher else 1.3 if article.label == "unreliable" else 2


def mix(*parts: tuple[float, Linear]) -> Linear:
    return Linear(
        np.sum([share * linear.weights for share, linear in parts], axis=0),
        sum(share * linear.intercept for share, linear in parts),
    )


def fit_classifiers(matrix: sparse.csr_array, articles: Sequence[Article]) -> dict[str, Linear]:
    """Return each of CANDIDATES, and `satire`."""
    scales = _feature_scales(matrix, articles)
    scaled = matrix.multiply(scales).tocsr()
    weights = publisher_weights(articles) * labelled(articles, *SCORED_LABELS).sum() / 2

    def fit(estimator: LinearSVC | SGDClassifier, positive: Floats, weight: Floats) -> Linear:
        """An article whose `positive` is between 0 and 1 is shown under both labels."""
        split = np.concatenate((weight * (1 - positive), weight * positive))
        shown = np.flatnonzero(split)
        estimator.fit(scaled[shown % len(articles)], shown >= len(articles), sample_weight=split[shown])
        return Linear(estimator.coef_[0] * scales, float(estimator.intercept_[0]))

    def svm() -> LinearSVC:
        return LinearSVC(C=0.18, dual=True, tol=0.01, random_state=0)

    is_satire = labelled(articles, "satire")
    satire = Linear(np.zeros(matrix.shape[1]), 0)
    if is_satire.any():
        satire = fit(svm(), is_satire.astype(float), weights * np.where(is_satire, 0.6, 0.4))

    shares = np.array([unreliable_share(article) for article in articles])
    emphasised = weights * [_emphasis(article) for article in articles]
    passive_aggressive = SGDClassifier(
        loss="hinge", penalty=None, learning_rate="pa1", eta0=0.1, average=True, max_iter=5, tol=None, random_state=0
    )
    fitted = {
        name: mix((1, fit(estimator, shares, emphasised)), (_SATIRE_SHARE, satire))
        for name, estimator in (("pa", passive_aggressive), ("svm", svm()))
    }
    blend = mix((_PA_SHARE_OF_BLEND, fitted["pa"]), (1 - _PA_SHARE_OF_BLEND, fitted["svm"]))
    return fitted | {"blend": blend, "satire": satire}
