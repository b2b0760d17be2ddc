"""Two measures of a headline: whether it is clickbait, and whether the story below is about it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from askance.arrays import Floats, require_size, sigmoid
from askance.explain.masking import MaskedScorer
from askance.language import stems
from askance.limits import MAX_TITLE_CHARACTERS
from askance.model.features import FeatureVector, Vocabulary
from askance.model.model import LinearClassifier, Reading
from askance.model.stem_table import StemTable
from askance.model.tokeniser import Tokenised
from askance.signals.fingerprint import fingerprint, require_fingerprint
from askance.storage.weights import Stored
from askance.text import symbols
from askance.text.symbols import FIRST_WORD_ID, ID

_FILES = Stored("headline.json", "headline.npz", format=2)
_STORY_CHARACTERS = 3000
_OPENING_STEMS = 40
_MOST_BAIT_WORDS = 3


def _distinct_stems(text: str) -> list[str]:
    return list(dict.fromkeys(stems.stems(text)))


def agreement_features(title: str, text: str, table: StemTable) -> list[float] | None:
    """Return eight measures of what a headline and its story share, or None if either has no word to compare."""
    headline, story = _distinct_stems(title[:MAX_TITLE_CHARACTERS]), _distinct_stems(text[:_STORY_CHARACTERS])
    if not (headline and story):
        return None
    headline_rows, story_rows = table.look_up(headline), table.look_up(story)
    idf = table.idf[headline_rows]

    # For each of the headline's stems:
    story_stems, opening_stems = set(story), set(story[:_OPENING_STEMS])
    in_story = np.array([stem in story_stems for stem in headline])
    in_opening = np.array([stem in opening_stems for stem in headline])
    nearest_in_meaning = (table.unit_vectors(headline_rows) @ table.unit_vectors(story_rows).T).max(axis=1)
    nearly_in_story = np.maximum(nearest_in_meaning, in_story)

    shares = [float(idf @ found / idf.sum()) for found in (in_story, in_opening, nearly_in_story)]
    similarity = float(table.meaning(headline_rows) @ table.meaning(story_rows[:_OPENING_STEMS]))
    shared_idf, shared_stems, rarest_shared = idf @ in_story, in_story.sum(), (idf * in_story).max()
    amounts = np.log1p((shared_idf, shared_stems, len(story), rarest_shared))
    return [*shares, similarity, *amounts.tolist()]


def _as_bytes(vocabulary: Vocabulary) -> bytes:
    return vocabulary.keys.astype("<i8").tobytes()


@dataclass(frozen=True)
class HeadlineScores:
    """Two logistic models."""

    vocabulary: Vocabulary
    """A headline model's, whose features `clickbait_classifier` weighs."""
    clickbait_classifier: LinearClassifier
    agreement_weights: Floats
    """A weight for each of `agreement_features`, then the intercept."""

    def clickbait(self, vector: FeatureVector) -> float:
        """Return the probability that the headline with these features is clickbait."""
        return float(sigmoid(self.clickbait_classifier.margin(vector)))

    def bait_terms(self, reading: Reading[Tokenised]) -> list[int]:
        """Return the indexes, in order, of the few words and figures that weigh most toward clickbait."""
        scorer = MaskedScorer(reading.vector, self.clickbait_classifier)
        can_be_shown = (scorer.terms >= FIRST_WORD_ID) | (scorer.terms == ID[symbols.NUMBER])
        weights = scorer.shapley_values * can_be_shown
        strongest = [scorer.terms[index] for index in np.argsort(-weights)[:_MOST_BAIT_WORDS] if weights[index] > 0]
        return sorted(int(np.argmax(reading.tokenised.ids == term)) for term in strongest)

    def agreement(self, features: list[float]) -> float:
        """Return the probability that a headline is about its story, from their `agreement_features`."""
        return float(sigmoid(self.agreement_weights @ [*features, 1]))

    def save(self, folder: Path) -> None:
        """Write both models into `folder`, with a fingerprint of the vocabulary."""
        description = {
            "vocabulary": fingerprint(_as_bytes(self.vocabulary)),
            "clickbait_intercept": self.clickbait_classifier.intercept,
            "agreement": self.agreement_weights.tolist(),
        }
        _FILES.save(folder, description, {"clickbait": self.clickbait_classifier.weights.astype(np.float16)})

    @classmethod
    def load(cls, folder: Path, vocabulary: Vocabulary) -> Self:
        """Return the models in `folder`. Raise AskanceError, "bad_model", unless they were fitted for `vocabulary`."""
        with _FILES.opened(folder) as (description, arrays):
            require_fingerprint(description["vocabulary"], _as_bytes(vocabulary))
            require_size(arrays, len(vocabulary.keys), "clickbait")
            classifier = LinearClassifier(arrays["clickbait"], description["clickbait_intercept"])
            return cls(vocabulary, classifier, np.array(description["agreement"]))
