"""Two measures of a headline: whether it is clickbait, and whether the story below is about it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from askance.arrays import Floats, sigmoid
from askance.explain.game import Game
from askance.language import tokens
from askance.language.english.stems import stems
from askance.limits import MAX_TITLE_CHARACTERS
from askance.model.features import Vector
from askance.model.scorer import Linear
from askance.model.stem_table import StemTable
from askance.short.reader import ShortReading
from askance.storage.weights import Stored
from askance.text.lexicon import FIXED, ID

FILES = Stored("headline.json", "headline.npz", format=1)
_STORY, _OPENING = 3000, 40  # characters, and stems
_BAIT_WORDS = 3


def agreement_measures(title: str, text: str, table: StemTable) -> list[float] | None:
    """Return None where either has nothing to compare."""
    headline, story = (
        list(dict.fromkeys(stems(title[:MAX_TITLE_CHARACTERS]))),
        list(dict.fromkeys(stems(text[:_STORY]))),
    )
    if not (headline and story):
        return None
    own, others = table.look_up(headline), table.look_up(story)
    rarity, told = table.idf[own], set(story)
    anywhere, early = np.array([(stem in told, stem in story[:_OPENING]) for stem in headline]).T
    nearest = (table.unit_vectors(own) @ table.unit_vectors(others).T).max(axis=1)
    shares = (float(rarity @ found / rarity.sum()) for found in (anywhere, early, np.maximum(nearest, anywhere)))
    meaning = float(table.meaning(own) @ table.meaning(others[:_OPENING]))
    amounts = np.log1p((rarity @ anywhere, anywhere.sum(), len(story), (rarity * anywhere).max()))
    return [*shares, meaning, *amounts.tolist()]


@dataclass(frozen=True)
class HeadlineScores:
    bait: Linear
    """Over the shipped headline model's features."""
    agreeing: Floats
    """A weight for each of `agreement_measures`, then the intercept."""

    def clickbait(self, vector: Vector) -> float:
        return float(sigmoid(self.bait.margin(vector)))

    def bait_words(self, reading: ShortReading, vector: Vector) -> list[tuple[int, int]]:
        """Return where the few words that weigh most toward clickbait stand, in order."""
        game = Game(vector, self.bait)
        shown = game.shapley_values * ((game.terms >= len(FIXED)) | (game.terms == ID[tokens.NUMBER]))
        strongest = [game.terms[at] for at in np.argsort(-shown)[:_BAIT_WORDS] if shown[at] > 0]
        return sorted(reading.spans[int(np.argmax(reading.terms == term))] for term in strongest)

    def agreement(self, measures: list[float]) -> float:
        return float(sigmoid(self.agreeing @ [*measures, 1]))

    def save(self, folder: Path) -> None:
        description = {"clickbait_intercept": self.bait.intercept, "agreement": self.agreeing.tolist()}
        FILES.save(folder, description, {"clickbait": self.bait.weights.astype(np.float16)})


def load_headline_scores(folder: Path, features: int) -> HeadlineScores:
    with FILES.opened(folder) as (description, arrays):
        FILES.check_sizes(arrays, features, "clickbait")
        bait = Linear(arrays["clickbait"], description["clickbait_intercept"])
        return HeadlineScores(bait, np.array(description["agreement"]))
