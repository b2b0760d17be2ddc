"""The few ways in which one model's fitting differs from another's. None has a setting to tune."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from askance.limits import MIN_WORDS
from askance.model.tokeniser import Tokenised, Tokeniser
from askance_train.data.corpus import Article
from askance_train.fit.calibrate import ErrorRates
from askance_train.fit.classifiers import Algorithm
from askance_train.fit.tokenisers.article import extend_shipped_tokeniser, fit_article_tokeniser
from askance_train.fit.tokenisers.short_text import extend_shipped_short_tokeniser, fit_short_tokeniser

SHARD_SIZE = 30_000
_SAMPLE_FOR_NEW_WORDS = 5000


@dataclass(frozen=True)
class Recipe:
    """How to fit a model."""

    make_tokeniser: Callable[[Sequence[Article]], Tokeniser[Tokenised]]
    """Takes the articles that the model is fitted on."""
    algorithm: Algorithm = "svm"
    error_rates: ErrorRates = ErrorRates()  # noqa: RUF009
    shard_size: int | None = SHARD_SIZE
    """The most texts to fit on at once. Past it, several fits are averaged, so that memory stays level."""
    learns_from_stories: bool = False
    """For a model of headlines: whether it also learns from the wording of the stories below them."""


SHIPPED_ARTICLES = Recipe(fit_article_tokeniser, shard_size=None)
SHIPPED_HEADLINES = Recipe(
    fit_short_tokeniser,
    error_rates=ErrorRates(false_alarms=0.01, misses=0),  # so few words cannot clear a headline
    shard_size=None,
    learns_from_stories=True,
)


def tokeniser_for(articles: Sequence[Article]) -> Tokeniser[Tokenised]:
    """Return a shipped tokeniser, which no label went into, with the words of `articles` that it lacks.

    It is the one for short texts if the median body is too short for an article's verdict.
    """
    sample = articles[:: 1 + len(articles) // _SAMPLE_FOR_NEW_WORDS]
    is_short = not sample or median(len(article.text.split()) for article in sample) < MIN_WORDS
    return extend_shipped_short_tokeniser(sample) if is_short else extend_shipped_tokeniser(sample)


def recipe_with(tokeniser: Tokeniser[Tokenised], algorithm: Algorithm = "svm") -> Recipe:
    """Return the recipe for anyone's own data, in which every fit uses `tokeniser`."""
    return Recipe(lambda _: tokeniser, algorithm)
