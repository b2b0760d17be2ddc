"""Fit the gate, which tells articles from other pages."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler

from askance.extract.article import Page, read_page
from askance.extract.blocks import Block
from askance.extract.gate import Gate, settled_by_rule
from askance.extract.gate_features import BRIEF, page_features
from askance.extract.markup_features import MARKUP_WORD, Features
from askance_train.data.pages import SavedPage, saved_pages

ARTICLES_REFUSED = 0.014
"""The share of English articles that the threshold gives up."""
BRIEFS_REFUSED = 0.03

_FOLDS = 10
_INVERSE_REGULARISATION = 0.03
_FRONT_PAGE_WEIGHT = 3  # there are few of them, and they are the likeliest to be checked by mistake
_VARIANT_WEIGHT = 0.3
_BRIEF_WEIGHT = 0.2  # such a page gets no verdict, whatever the gate says
_MARKUP_WORD_SCALE = 0.04
_FEWEST_SITES = 10
_WORDS_IN_A_BRIEF = 30
_DECIMALS = 4


@dataclass(frozen=True)
class Example:
    """What the gate learns from one saved page."""

    saved: SavedPage
    title: str
    text: str
    settled: bool | None
    """What `settled_by_rule` says."""
    features: Features
    variants: list[Features]
    """The page as a reader might also meet it: with no address, and with no markup."""
    briefs: list[Features]
    """The same three for an article cut to a sentence or two, since the collections have few so short."""

    @property
    def is_english_article(self) -> bool:
        """Whether it would be wrong to refuse the page."""
        return self.saved.kind == "article" and self.saved.language == "en"

    def passes(self, gate: Gate) -> bool:
        """Return what `gate.is_article` says of the page."""
        return gate.margin(self.features) >= 0 if self.settled is None else self.settled


def make_example(saved: SavedPage) -> Example:
    """Extract a saved page's article, and measure the page and its variants."""
    page = read_page(saved.html)
    views = [(page, saved.url), (page, ""), (_without_markup(page), "")]
    features, *variants = (page_features(view, url) for view, url in views)
    briefs = [page_features(_as_brief(view), url) for view, url in views] if saved.kind == "article" else []
    return Example(saved, page.title, page.text, settled_by_rule(page), features, variants, briefs)


def load_examples(data: Path) -> list[Example]:
    """Return an example for each saved page in the data folder."""
    return [make_example(saved) for saved in saved_pages(data)]


def _without_markup(page: Page) -> Page:
    """Return the page as a reader view, or a small hand-made site, would show it: no metadata, classes or menus."""
    title = escape(page.title)
    body = "".join(f"<{block.tag}>{escape(block.text)}</{block.tag}>" for block in page.body)
    return read_page(f"<title>{title}</title><body><h1>{title}</h1>{body}</body>")


def _as_brief(page: Page) -> Page:
    """Return the page with its body cut to the opening of its first paragraph."""
    first = next((block for block in page.body if block.is_prose), None)
    if first is None:
        return page
    opening = " ".join(first.text.split()[:_WORDS_IN_A_BRIEF])
    brief = Block(first.element, first.nodes, opening.rstrip(".") + ".")
    cut = set(page.body) - {first}
    blocks = [brief if block is first else block for block in page.blocks if block not in cut]
    return replace(page, blocks=blocks, body=[brief])


def site_folds(examples: Sequence[Example]) -> list[tuple[list[Example], list[Example]]]:
    """Return pairs of training and test examples, with no site in both. Each example is tested once."""
    sites = [example.saved.site for example in examples]
    splits = GroupKFold(min(_FOLDS, len(set(sites)))).split(examples, groups=sites)
    return [([examples[index] for index in train], [examples[index] for index in test]) for train, test in splits]


def fit_gate(examples: Sequence[Example]) -> Gate:
    """Fit a gate that refuses a set share of English articles, and of briefs, going by their out-of-fold margins.

    The examples need articles, and other pages, from at least two sites each.
    """
    article_margins: list[float] = []
    brief_margins: list[float] = []
    for train, test in site_folds(examples):
        fold_gate = _fit_weights(train)
        for example in test:
            if example.is_english_article and example.settled is None:
                if not example.features[BRIEF]:
                    article_margins.append(fold_gate.margin(example.features))
                brief_margins += map(fold_gate.margin, example.briefs)
    article_cut = float(np.quantile(article_margins, ARTICLES_REFUSED))
    brief_cut = float(np.quantile(brief_margins, BRIEFS_REFUSED))

    gate = _fit_weights(examples)
    # A brief gets no verdict either way, so it has a threshold of its own, held in its feature's weight.
    brief_weight = article_cut - brief_cut
    weights = {name: round(weight, _DECIMALS) for name, weight in (gate.weights | {BRIEF: brief_weight}).items()}
    return Gate(weights, round(gate.threshold + article_cut, _DECIMALS))


def _fit_weights(examples: Sequence[Example]) -> Gate:
    """Fit a logistic regression. The gate's threshold is where it gives even odds."""
    rows = [features for example in examples for features in (example.features, *example.variants)]
    is_article = [example.saved.kind == "article" for example in examples for _ in range(1 + len(example.variants))]
    row_weights = [weight for example in examples for weight in _row_weights(example)]

    names = _feature_names(examples)
    vectoriser = DictVectorizer(sparse=False).fit([dict.fromkeys(names, 1)])
    matrix = vectoriser.transform(rows)
    # The measures are standardised. The markup words are not, so that a rare one gets no more say than a common one.
    scaler = StandardScaler().fit(matrix)
    is_markup_word = np.char.startswith(names, MARKUP_WORD)
    scale = np.where(is_markup_word, _MARKUP_WORD_SCALE, scaler.scale_)
    regression = LogisticRegression(C=_INVERSE_REGULARISATION, max_iter=1000)
    regression.fit((matrix - scaler.mean_) / scale, is_article, sample_weight=row_weights)

    weights = regression.coef_[0] / scale
    threshold = weights @ scaler.mean_ - regression.intercept_[0]
    return Gate(dict(zip(names, weights.tolist(), strict=True)), float(threshold))


def _row_weights(example: Example) -> list[float]:
    """Return the weight of the page itself, and then of each variant."""
    weight = _FRONT_PAGE_WEIGHT if example.saved.kind == "front" else 1.0
    if example.features[BRIEF]:
        weight *= _BRIEF_WEIGHT
    return [weight] + [weight * _VARIANT_WEIGHT] * len(example.variants)


def _feature_names(examples: Sequence[Example]) -> list[str]:
    """Return the features to fit, sorted. A markup word that few sites use would only identify those sites."""
    sites_by_feature = defaultdict(set)
    for example in examples:
        for name in example.features:
            sites_by_feature[name].add(example.saved.site)
    del sites_by_feature[BRIEF]
    return sorted(
        name
        for name, sites in sites_by_feature.items()
        if len(sites) >= _FEWEST_SITES or not name.startswith(MARKUP_WORD)
    )
