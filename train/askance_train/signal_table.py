"""The signals of many articles, as columns of numbers."""

from collections.abc import Iterator, Sequence

import numpy as np

from askance import shipped
from askance.arrays import Floats
from askance.evidence.lookup import look_up
from askance.signals.builtin import Measurer, shipped_signals
from askance.text.reader import Reader
from askance_train.data.corpus import Article

NAMES = ("paraphrase", "sourcing", "subjectivity", "sentiment", "unusual_language", "clickbait", "headline_agreement")


def _measured(reader: Reader, measurer: Measurer, article: Article) -> Iterator[tuple[str, float, float, float]]:
    reading = reader.read(article.title, article.text)
    if len(reading.own_body):
        for name, found in measurer.manner.measure(reading):
            yield name, found.value if found.among else np.nan, found.hits, found.among
    if headline := measurer.read_headline(article.title):
        yield "clickbait", measurer.headline.clickbait(headline[1]), np.inf, 0
        if (agreement := measurer.agreement(article.title, article.text)) is not None:
            yield "headline_agreement", agreement, np.inf, 0


def measure_all(reader: Reader, measurer: Measurer, articles: Sequence[Article]) -> dict[str, Floats]:
    """Return three rows for each signal: its value, or NaN, and the count and total in its sentence."""
    table: dict[str, Floats] = {name: np.full((3, len(articles)), np.nan) for name in NAMES}
    for at, article in enumerate(articles):
        for name, *found in _measured(reader, measurer, article):
            table[name][:, at] = found
    return table


def signal_values(articles: Sequence[Article]) -> dict[str, Floats]:
    """`fact_checks` counts the related ones that are rated false, among what `askance update` has fetched."""
    table = measure_all(shipped.article_model().reader, shipped_signals().measurer, articles)
    matches = (look_up(article.title, article.text)["fact_checks"] for article in articles)
    false = np.array([sum(match["rated_false"] for match in own) for own in matches], dtype=float)
    return {name: rows[0] for name, rows in table.items()} | {"fact_checks": false}
