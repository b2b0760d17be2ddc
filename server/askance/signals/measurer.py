"""The raw values of the built-in signals. The norms are learnt from these, and an article's are compared with them."""

from pathlib import Path

from askance.model.article.tokeniser import TokenisedArticle
from askance.model.model import Model, Reading
from askance.model.short_tokeniser import TokenisedShortText
from askance.model.stem_table import StemTable
from askance.signals.headline import HeadlineScores, agreement_features
from askance.signals.writing_style import Measure, StyleMeasurer, WordScores
from askance.story import Story


class SignalMeasurer:
    """Measures stories with the weights in `folder`, which were fitted for these two models and this stem table."""

    def __init__(
        self,
        article_model: Model[TokenisedArticle],
        headline_model: Model[TokenisedShortText],
        stem_table: StemTable,
        folder: Path,
    ) -> None:
        self.article_model = article_model
        self.headline_model = headline_model
        self._stem_table = stem_table
        self._style = StyleMeasurer(WordScores.load(folder, article_model.tokeniser.terms))
        self.headline_scores = HeadlineScores.load(folder, headline_model.vocabulary)

    def style(self, story: Story) -> dict[str, Measure]:
        """Return the measures of the body's writing, by their signals' names."""
        return self._style.measure(story.read_by(self.article_model).tokenised)

    def read_headline(self, story: Story) -> Reading[TokenisedShortText] | None:
        """Return the headline as the headline model reads it, or None if it is too short or not English."""
        reading = story.headline_alone().read_by(self.headline_model)
        return None if reading.tokenised.abstention else reading

    def agreement(self, story: Story) -> float | None:
        """Return the probability that the headline is about the body, or None if either has no word to compare."""
        features = agreement_features(story.title, story.text, self._stem_table)
        return self.headline_scores.agreement(features) if features else None
