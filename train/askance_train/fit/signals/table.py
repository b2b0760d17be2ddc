"""The built-in signals of many articles, as columns of numbers."""

from collections.abc import Iterator, Sequence

import numpy as np

from askance.arrays import Floats
from askance.evidence.lookup import look_up
from askance.reply import is_warning
from askance.signals.builtin import shipped_signals
from askance.signals.measurer import SignalMeasurer
from askance.story import Story
from askance_train.data.corpus import Article

NAMES = ("paraphrase", "sourcing", "subjectivity", "sentiment", "unusual_language", "clickbait", "headline_agreement")


def _measure(measurer: SignalMeasurer, story: Story) -> Iterator[tuple[str, float, float, float]]:
    """Yield the name, the value, the hits and their total, for each signal that the story has."""
    for name, measure in measurer.style(story).items():
        yield name, measure.value if measure.among else np.nan, measure.hits, measure.among
    if headline := measurer.read_headline(story):
        yield "clickbait", measurer.headline_scores.clickbait(headline.vector), np.inf, 0
        if (agreement := measurer.agreement(story)) is not None:
            yield "headline_agreement", agreement, np.inf, 0


def measure_all(measurer: SignalMeasurer, articles: Sequence[Article]) -> dict[str, Floats]:
    """Return three rows for each signal, with a column for each article: what `Norm.stands_out` takes.

    A value is NaN where the article does not have that signal.
    """
    table: dict[str, Floats] = {name: np.full((3, len(articles)), np.nan) for name in NAMES}
    for column, article in enumerate(articles):
        for name, *numbers in _measure(measurer, Story(article.title, article.text)):
            table[name][:, column] = numbers
    return table


def signal_values(articles: Sequence[Article]) -> dict[str, Floats]:
    """Return each shipped signal's value for each article.

    `fact_checks` counts the false claims that it asserts, among the myths and what `askance update` has fetched.
    """
    values = {name: rows[0] for name, rows in measure_all(shipped_signals().measurer, articles).items()}
    related = (look_up(article.title, article.text)["fact_checks"] for article in articles)
    warnings = [sum(map(is_warning, matches)) for matches in related]
    return values | {"fact_checks": np.array(warnings, dtype=float)}
