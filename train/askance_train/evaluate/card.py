"""Write the model card, from `card_template.md`, the figures and the shipped model."""

import json
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import cast

import numpy as np

from askance.model.article.tokeniser import TOPIC, ArticleTokeniser
from askance.model.features import HEADLINE, OPENING, terms_of, views_of
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import Article
from askance_train.evaluate.table import Figures, figure_table, markdown

_FEATURES_SHOWN = 30
_PLACES = {HEADLINE: " (headline)", OPENING: " (opening)"}


def _strongest(model: Model[Tokenised], sign: int) -> str:
    vocabulary = model.vocabulary
    keys = vocabulary.keys[np.argsort(-sign * model.unreliable.weights.astype(float))[:_FEATURES_SHOWN]]
    return ", ".join(
        f"`{' '.join(model.tokeniser.terms[term] for term in gram if term >= 0)}`{_PLACES.get(view, '')}"
        for gram, view in zip(terms_of(keys).T, views_of(keys), strict=True)
    )


def _cell(value: str | list[str] | None) -> str:
    text = "; ".join(dict.fromkeys(value)) if isinstance(value, list) else value
    return (text or "not stated").replace("|", "/")


def _credits(data: Path, articles: Sequence[Article]) -> str:
    sizes = Counter(f"articles/{article.collection}.jsonl.xz" for article in articles)
    others = (
        "ratings/lin2023.csv",
        "ratings/mbfc.json",
        "pages/",
        "benchmarks/oslo",
        "benchmarks/f3",
        "benchmarks/isot_a",
    )
    rows = (
        [path.removesuffix(".jsonl.xz"), f"{sizes[path]:,}" if path in sizes else ""]
        + [_cell(entry.get(field)) for field in ("repo", "credit", "licence")]
        for path, entry in sorted(json.loads((data / "manifest.json").read_bytes()).items())
        if path in sizes or path.startswith(others)
    )
    return markdown(["Data", "Articles", "Copy used", "Credit", "Licence"], rows)


def model_card(
    data: Path, articles: Sequence[Article], model: Model[Tokenised], figures: Figures, candidates: Figures
) -> str:
    labels = Counter(article.label for article in articles)
    template = files("askance_train.evaluate").joinpath("card_template.md").read_text(encoding="utf-8")
    return Template(template).substitute(
        figures=figure_table(figures),
        candidates=figure_table(candidates),
        labels=", ".join(f"{count:,} `{label}`" for label, count in labels.most_common()),
        publishers=f"{len({article.publisher for article in articles}):,}",
        words=f"{len(model.tokeniser.terms):,}",
        topics=f"{np.count_nonzero(cast('ArticleTokeniser', model.tokeniser).word_kinds == TOPIC):,}",
        features=f"{len(model.vocabulary.keys):,}",
        toward_unreliable=_strongest(model, 1),
        toward_reliable=_strongest(model, -1),
        credits=_credits(data, articles),
    )
