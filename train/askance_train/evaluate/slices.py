"""The parts of the corpus that the model card reports on: by label, by slice, and by which changes alter them."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence

import numpy as np

from askance.arrays import Bools
from askance.language import evaluation
from askance_train.data.corpus import Article, labelled, publisher_weights
from askance_train.evaluate.changes import HARMLESS
from askance_train.evaluate.sample import Sample

_FEWEST_ARTICLES_IN_SLICE = 300
_FEWEST_PUBLISHERS_IN_SLICE = 10
_LENGTH_BAND_STARTS = (0, 300, 600, 1200)  # words
_OPINION_HEADLINE = re.compile(evaluation.OPINION_HEADLINE)


def _length_band(article: Article) -> str:
    next_band = bisect_right(_LENGTH_BAND_STARTS, len(article.text.split()))
    start = _LENGTH_BAND_STARTS[next_band - 1]
    if next_band == len(_LENGTH_BAND_STARTS):
        return f"over {start} words"
    return f"{start} to {_LENGTH_BAND_STARTS[next_band]} words"


_SLICED_BY: dict[str, Callable[[Article], str | None]] = {
    "lean": lambda article: article.lean,
    "topic": lambda article: article.topic,
    "year": lambda article: article.year,
    "length": _length_band,
}


def _slices(articles: Sequence[Article], among: Bools) -> dict[str, Bools]:
    """Return a mask of each slice of `among` that is large enough to measure, by a name such as "year: 2020"."""
    publishers = np.array([article.publisher for article in articles])
    slices = {}
    for kind, value_of in _SLICED_BY.items():
        values = np.array([value_of(article) or "" for article in articles])
        for value in np.unique(values[values != ""]):
            members = (values == value) & among
            has_enough_articles = members.sum() >= _FEWEST_ARTICLES_IN_SLICE
            if has_enough_articles and len(set(publishers[members])) >= _FEWEST_PUBLISHERS_IN_SLICE:
                slices[f"{kind}: {value}"] = members
    return slices


class SlicedCorpus:
    """The corpus, with masks that each have an entry for every article.

    - `sample` weights the articles by publisher, and gives intervals by resampling publishers.
    - `reliable` and `unreliable` mark those labels, and `scored` marks both.
    - `by_publisher` marks the articles whose label is their publisher's.
    - `opinion` marks those whose headline says that they are opinion.
    - `changed` has a mask for each of HARMLESS, of the articles that it alters.
    - `slices` divides the reliable, publisher-labelled articles by lean, by topic, by year and by length.
    """

    def __init__(self, articles: Sequence[Article]) -> None:
        self.articles = articles
        self.sample = Sample([article.publisher for article in articles], publisher_weights(articles))
        self.reliable = labelled(articles, "reliable")
        self.unreliable = labelled(articles, "unreliable")
        self.scored = self.reliable | self.unreliable
        self.by_publisher = np.array([article.by_publisher for article in articles])
        self.opinion = np.array([bool(_OPINION_HEADLINE.search(article.title)) for article in articles])
        self.changed = {
            name: np.array([change(article) != article for article in articles]) for name, change in HARMLESS.items()
        }
        self.slices = _slices(articles, among=self.reliable & self.by_publisher)
