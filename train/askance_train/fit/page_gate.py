"""Fit the model that tells articles from other pages."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from askance.extract.article import Page, read_page
from askance.extract.gate import Gate, page_features
from askance_train.data.pages import SavedPage, saved_pages

_ARTICLES_REFUSED = 0.018
_FRONT_WEIGHT = 3  # there are few of them, and they are the likeliest to be checked by mistake
_VARIANT_WEIGHTS = (1, 0.3, 0.3)
_FOLDS = 10


def _plain(page: Page) -> Page:
    """Return the page as a reader view, or a small hand-made site, would show it: no metadata, classes or menus."""
    body = "".join(f"<{block.tag}>{escape(block.text)}</{block.tag}>" for block in page.body)
    return read_page(f"<title>{escape(page.title)}</title><body><h1>{escape(page.title)}</h1>{body}</body>")


class Example:
    """A saved page's features: as it is, without its address, and plain."""

    def __init__(self, saved: SavedPage) -> None:
        self.page = read_page(saved.html)
        self.variants = [
            page_features(self.page, saved.url),
            page_features(self.page, ""),
            page_features(_plain(self.page), ""),
        ]
        self.url, self.kind, self.site, self.english = saved.url, saved.kind, saved.site, saved.language == "en"


def load_examples(data: Path) -> list[Example]:
    return [Example(saved) for saved in saved_pages(data)]


def site_folds(examples: Sequence[Example]) -> list[tuple[list[Example], list[Example]]]:
    splits = GroupKFold(_FOLDS).split(examples, groups=[example.site for example in examples])
    return [([examples[i] for i in train], [examples[i] for i in test]) for train, test in splits]


def _fit(examples: Sequence[Example]) -> Gate:
    vectoriser = DictVectorizer(sparse=False)
    matrix = vectoriser.fit_transform([variant for example in examples for variant in example.variants])
    spread = matrix.std(axis=0) + 1e-9
    kinds = np.repeat([example.kind for example in examples], len(_VARIANT_WEIGHTS))
    weights = np.tile(_VARIANT_WEIGHTS, len(examples)) * np.where(kinds == "front", _FRONT_WEIGHT, 1)
    fitted = LogisticRegression(C=0.05, max_iter=1000).fit(matrix / spread, kinds == "article", sample_weight=weights)
    named = zip(vectoriser.feature_names_, (fitted.coef_[0] / spread).round(4).tolist(), strict=True)
    return Gate(dict(named), -float(fitted.intercept_[0]))


def fit_gate(examples: Sequence[Example]) -> Gate:
    """The threshold refuses a small share of English articles, going by their out-of-fold margins."""
    margins = []
    for train, test in site_folds(examples):
        gate = _fit(train)
        margins += [gate.margin(e.variants[0]) for e in test if e.kind == "article" and e.english]
    gate = _fit(examples)
    return Gate(gate.weights, round(gate.threshold + float(np.quantile(margins, _ARTICLES_REFUSED)), 4))
