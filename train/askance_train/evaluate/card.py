"""Fill in the model card, from `card_template.md`, the figures and the shipped model."""

import json
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import cast

import numpy as np

from askance.arrays import Floats
from askance.model.article.tokeniser import TOPIC, ArticleTokeniser
from askance.model.features import HEADLINE, OPENING, terms_of, views_of
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import Article
from askance_train.evaluate.table import Figures, figure_table, markdown

_FEATURES_SHOWN = 30
_VIEW_SUFFIXES = {HEADLINE: " (headline)", OPENING: " (opening)"}
_ALSO_CREDITED = (
    "ratings/lin2023.csv",
    "ratings/mbfc.json",
    "pages/",
    "benchmarks/oslo",
    "benchmarks/f3",
    "benchmarks/isot_articles",
)
"""The starts of the paths in the data folder that the card rests on, besides the corpus."""


def _strongest_features(model: Model[Tokenised], strengths: Floats) -> str:
    """List the features with the highest of `strengths`, which has a number for each of the model's features."""
    keys = model.vocabulary.keys[np.argsort(-strengths)[:_FEATURES_SHOWN]]
    names = []
    for term_ids, view in zip(terms_of(keys).T, views_of(keys), strict=True):
        # An n-gram of fewer than three terms is padded with a negative id.
        ngram = " ".join(model.tokeniser.terms[term_id] for term_id in term_ids if term_id >= 0)
        names.append(f"`{ngram}`{_VIEW_SUFFIXES.get(view, '')}")
    return ", ".join(names)


def _manifest_cell(value: str | list[str] | None) -> str:
    text = "; ".join(dict.fromkeys(value)) if isinstance(value, list) else value
    return (text or "not stated").replace("|", "/")  # a bar would end the cell


def _credits_table(data: Path, articles: Sequence[Article]) -> str:
    article_counts = Counter(f"articles/{article.collection}.jsonl.xz" for article in articles)
    manifest = json.loads((data / "manifest.json").read_bytes())
    rows = []
    for path, entry in sorted(manifest.items()):
        is_in_corpus = path in article_counts
        if is_in_corpus or path.startswith(_ALSO_CREDITED):
            count = f"{article_counts[path]:,}" if is_in_corpus else ""
            credit = [_manifest_cell(entry.get(field)) for field in ("repo", "credit", "licence")]
            rows.append([path.removesuffix(".jsonl.xz"), count, *credit])
    return markdown(["Data", "Articles", "Copy used", "Credit", "Licence"], rows)


def model_card(
    data: Path, articles: Sequence[Article], model: Model[Tokenised], figures: Figures, by_algorithm: Figures
) -> str:
    """Return the card of an article model, as Markdown.

    `articles` is the corpus that the model was fitted on, and the manifest in the folder `data` has its credits.
    `figures` compares Askance with the baselines, and `by_algorithm` compares the algorithms that it could have used.
    """
    tokeniser = cast("ArticleTokeniser", model.tokeniser)
    weights = model.unreliable.weights.astype(float)
    label_counts = Counter(article.label for article in articles)
    template = files("askance_train.evaluate").joinpath("card_template.md").read_text(encoding="utf-8")
    return Template(template).substitute(
        figures=figure_table(figures),
        candidates=figure_table(by_algorithm),
        labels=", ".join(f"{count:,} `{label}`" for label, count in label_counts.most_common()),
        publishers=f"{len({article.publisher for article in articles}):,}",
        rules=tokeniser.rules,
        words=f"{len(tokeniser.terms):,}",
        topics=f"{np.count_nonzero(tokeniser.word_kinds == TOPIC):,}",
        features=f"{len(model.vocabulary.keys):,}",
        toward_unreliable=_strongest_features(model, weights),
        toward_reliable=_strongest_features(model, -weights),
        credits=_credits_table(data, articles),
    )
