"""A trained model, for articles or for short texts, and how it judges a text."""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from askance.arrays import Floats
from askance.model.calibration import Calibration
from askance.model.features import FeatureVector, Vocabulary, feature_keys
from askance.model.tokeniser import Terms, Tokenised_co, Tokeniser
from askance.reply import Reason, Verdict


@dataclass(frozen=True)
class LinearClassifier:
    """A weight for each feature of a vocabulary, and an intercept."""

    weights: Floats
    intercept: float

    def contributions(self, vector: FeatureVector) -> Floats:
        """Return what each of a text's features adds to its margin."""
        return self.weights[vector.columns] * vector.values

    def margin(self, vector: FeatureVector) -> float:
        """Return the decision function: the further above 0, the surer the classifier is of its class."""
        return float(self.contributions(vector).sum()) + self.intercept


@dataclass(frozen=True)
class TrainingStatistics:
    """What the training texts are like, so that an explanation can compare with them. Both labels count equally."""

    log_ratios: Floats
    """For each feature, the log of how much more often unreliable texts have it than reliable ones."""
    term_rates: Floats
    """For each term, its mean share of a text's terms."""
    term_effects: Floats
    """For each term, its mean Shapley value."""


@dataclass(frozen=True)
class Reading(Generic[Tokenised_co]):
    """A text as one model has read it."""

    tokenised: Tokenised_co
    vector: FeatureVector


class Judgement(NamedTuple):
    """What a model says of a text."""

    verdict: Verdict
    reason: Reason | None
    """Why the verdict is `none`, or "satire" if that is why it is `unsure`."""
    score: float | None
    """To four decimal places. None with the verdict `none`."""


@dataclass(frozen=True, eq=False)
class Model(Generic[Tokenised_co]):
    """Text becomes terms, terms become features, features a margin, and the margin a score and a verdict."""

    tokeniser: Tokeniser[Tokenised_co]
    vocabulary: Vocabulary
    unreliable: LinearClassifier
    satire: LinearClassifier | None
    """None in a model that was shown no satire."""
    calibration: Calibration
    statistics: TrainingStatistics

    def vectorise(self, terms: Terms) -> FeatureVector:
        """Return the features of a text that this model's tokeniser has read."""
        return self.vocabulary.vectorise(feature_keys(terms))

    def read(self, title: str, text: str) -> Reading[Tokenised_co]:
        """Return the terms and the features of a headline and a body, either of which may be empty."""
        tokenised = self.tokeniser.tokenise(title, text)
        return Reading(tokenised, self.vectorise(tokenised))

    def satire_margin(self, vector: FeatureVector) -> float:
        """Return the satire classifier's margin, or 0 if the model has none."""
        return self.satire.margin(vector) if self.satire else 0.0

    def judge(self, reading: Reading[Tokenised_co], shift: float = 0) -> Judgement:
        """Return the verdict on a text that this model has read. `shift` is added to its margin first."""
        tokenised, vector = reading.tokenised, reading.vector
        if tokenised.abstention:
            return Judgement("none", tokenised.abstention, None)
        score = float(self.calibration.score(self.unreliable.margin(vector) + shift))
        verdict, reason = self.calibration.verdict(score, self.satire_margin(vector), tokenised.body_length)
        return Judgement(verdict, reason, round(score, 4))
