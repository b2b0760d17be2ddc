"""Explain a score: highlights with their reasons, habits, and how much of the score they account for."""

import math
from typing import Literal

import numpy as np

from askance.arrays import Floats
from askance.explain import reference
from askance.explain.game import Game
from askance.explain.habits import Habits
from askance.explain.lime import lime_weights
from askance.explain.phrases import Phrase, choose_phrases
from askance.model.features import Vector
from askance.model.scorer import Model
from askance.reply import Field, Highlight, Reply
from askance.text.reader import Reading

Method = Literal["lime", "shap", "none"]

_MOST_HABITS = 4


def _quotas(reply: Reply) -> tuple[int, int]:
    """Return how many phrases may lean reliable, and how many unreliable. An unsure verdict shows both sides."""
    leaning, other = (11, 1) if reply["verdict"] == "unsure" else (12 if reply["verdict"] == "unreliable" else 8, 0)
    leans_unreliable = reply["verdict"] != "reliable" and (reply["score"] or 0) > 0.5
    return (other, leaning) if leans_unreliable else (leaning, other)


def _reason(phrase: Phrase) -> str:
    times = math.exp(abs(phrase.log_ratio))
    amount = "Somewhat more common" if times < 1.8 else f"About {round(times)} times as common"
    more, less = ("unreliable", "reliable") if phrase.weight > 0 else ("reliable", "unreliable")
    return f"{amount} in {more} sources {'than' if times < 1.8 else 'as'} in {less} ones."


def _highlights(reply: Reply, reading: Reading, phrases: list[Phrase]) -> list[Highlight]:
    spans = reading.passage.spans()[reading.tokens]
    highlights: list[Highlight] = []
    for phrase in phrases:
        for first in phrase.starts.tolist():
            field: Field = "title" if first < reading.title_length else "text"
            start, end = int(spans[first, 0]), int(spans[first + phrase.length - 1, 1])
            highlights.append(
                {
                    "field": field,
                    "start": start,
                    "end": end,
                    "text": reply[field][start:end],
                    "weight": float(f"{phrase.weight:.3g}"),
                    "reason": _reason(phrase),
                }
            )
    return highlights


class Explainer:
    def __init__(self, model: Model, *, through_packages: bool = False) -> None:
        self._model = model
        self._habits = Habits(model)
        self._lime = reference.lime_weights if through_packages else lime_weights
        self._shap = reference.shapley_values if through_packages else Game.shapley_values

    def weights(self, game: Game, method: Method) -> Floats:
        """Return the weight of each of the game's terms: LIME's on the score, or Shapley's on the margin."""
        if method == "shap":
            return self._shap(game)
        return self._lime(len(game.terms), lambda mask: self._model.calibration.score(game.margins(mask)))

    def add_evidence(self, reply: Reply, reading: Reading, vector: Vector, method: Method) -> None:
        game = Game(vector, self._model.unreliable)
        free = ~self._habits.in_a_family(game.terms)
        quotas = _quotas(reply)
        phrases = choose_phrases(self._model, reading, game, self.weights(game, method), free, quotas)
        shapley = game.shapley_values()
        effects = self._habits.effects(game.terms, shapley)
        reply["highlights"] = _highlights(reply, reading, phrases)
        habits = self._habits.name(reading, effects)
        reply["habits"] = [habit for habit in habits if quotas[habit["weight"] > 0]][:_MOST_HABITS]

        shown = sum(abs(shapley[phrase.player]) for phrase in phrases) + sum(abs(h["weight"]) for h in reply["habits"])
        reply["explained"] = round(float(shown / (np.abs(shapley[free]).sum() + np.abs(effects).sum())), 2)
