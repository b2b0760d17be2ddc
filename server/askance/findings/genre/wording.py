"""Weigh a story's wording for each genre: a classifier's margin, and points for the genre's cues."""

import math
from functools import cached_property

from askance import shipped
from askance.arrays import sums
from askance.findings.genre.classifier import shipped_classifier
from askance.findings.genre.phrases import find_phrases
from askance.findings.genre.words import Words
from askance.language import genres
from askance.reply import Genre, Span
from askance.story import Story

_GROWTH = (0, 1, 1.6, 2, 2.3, 2.5)
"""How many times its weight a cue adds, by how many different phrases show it."""
_MARGIN_PER_POINT = 0.4
_MOST_FROM_CUES = 2.5
"""The most that cues can add to a margin. So a story that falls further short is not searched for them."""
_ARTICLE_SATIRE_SCALE = 5
_FEWEST_WORDS = 12
_ENOUGH_WORDS = 45
_MOST_DOUBT = 2.5
"""What is added to a threshold for a text of no words. It falls evenly to 0 at _ENOUGH_WORDS different ones."""
_MOST_SENTENCES = 3


class StoryWording:
    """What one story's wording shows. It lasts for one check."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._words = Words(story)
        self._classifier = shipped_classifier()
        self._features = self._classifier.vocabulary.features(self._words)
        self._margins = self._classifier.margins(self._features)

    def _matches(self, phrases: str, *, in_quotes_too: bool = False) -> list[slice]:
        found = find_phrases(phrases, self._words)
        return [match for match in found if in_quotes_too or not self._words.is_quoted[match.stop - 1]]

    def _points(self, cue: genres.Cue) -> float:
        matches = self._matches(cue.phrases, in_quotes_too=cue.counts_in_quotes)
        different = {tuple(self._words.in_order[match]) for match in matches}
        return cue.weight * _GROWTH[min(len(different), len(_GROWTH) - 1)]

    def _article_model_on_satire(self) -> float:
        """The article model has seen more of a satire's grammar. It adds nothing at its own threshold for doubt."""
        model = shipped.article_model()
        reading = self._story.read_by(model)
        if reading.tokenised.abstention:
            return 0
        return _ARTICLE_SATIRE_SCALE * (model.satire_margin(reading.vector) - model.calibration.satire_doubt_above)

    def excess(self, genre: Genre) -> float:
        """Return how far the story's score is above a genre's threshold. It is negative if the genre is not shown."""
        wording, different_words = genres.WORDINGS[genre], len(self._words.distinct)
        excess = self._margins[genre] - wording.threshold - wording.long_text_doubt * self._words.is_cut
        if excess < -_MOST_FROM_CUES or different_words < _FEWEST_WORDS:
            return -math.inf
        if not all(self._matches(phrases) for phrases in wording.needs):
            return -math.inf
        if genre == "satire":
            excess += self._article_model_on_satire()
        in_favour = sum(self._points(cue) for cue in wording.cues if cue.weight > 0)
        doubt = _MOST_DOUBT * max(1 - different_words / _ENOUGH_WORDS, 0)
        if not in_favour:
            doubt += wording.no_cue_doubt
        excess += min(_MARGIN_PER_POINT * in_favour - doubt, _MOST_FROM_CUES)
        if excess < 0:
            return excess  # the cues against it need not be searched for
        return excess + _MARGIN_PER_POINT * sum(self._points(cue) for cue in wording.cues if cue.weight < 0)

    @cached_property
    def _sentences(self) -> list[tuple[Span, slice]]:
        return list(self._words.sentences())

    def disclosure(self, genre: Genre) -> Span | None:
        """Return the sentence in which the story itself says that it is of this genre, or None."""
        matches = self._matches(genres.WORDINGS[genre].disclosures)
        if not matches:
            return None
        return next((sentence for sentence, positions in self._sentences if matches[0].start < positions.stop), None)

    def strongest_sentences(self, genre: Genre) -> list[Span]:
        """Return the few sentences that add most to a genre's score, the strongest first."""
        contributions = self._classifier.contributions(self._features, genre)
        added = sums(self._features.positions, contributions, len(self._words.in_order))
        for cue in genres.WORDINGS[genre].cues:
            for match in self._matches(cue.phrases, in_quotes_too=cue.counts_in_quotes):
                added[match.stop - 1] += _MARGIN_PER_POINT * cue.weight
        totals = [(float(added[positions].sum()), sentence) for sentence, positions in self._sentences]
        strongest = sorted(totals, key=lambda total: -total[0])[:_MOST_SENTENCES]
        return [sentence for total, sentence in strongest if total > 0]
