"""Explain a score: highlights with their reasons, habits, and how much of the score they account for."""

import math
from typing import Literal

import numpy as np

from askance.arrays import Floats
from askance.assemble import span
from askance.explain import reference
from askance.explain.game import Game
from askance.explain.habits import Habits
from askance.explain.lime import lime_weights
from askance.explain.one_thread import one_thread
from askance.explain.phrases import Phrase, choose_phrases
from askance.messages import say
from askance.model.calibration import Calibration
from askance.model.features import Vector
from askance.model.scorer import Model
from askance.reply import Field, Highlight, Reply, Span
from askance.text.reader import Reading

Method = Literal["lime", "shap", "none"]

_MOST_HABITS = 4


def _quotas(reply: Reply) -> tuple[int, int]:
    """Return how many phrases may lean reliable, and how many unreliable. An unsure verdict shows both sides."""
    leaning, other = (11, 1) if reply["verdict"] == "unsure" else (12 if reply["verdict"] == "unreliable" else 8, 0)
    leans_unreliable = reply["verdict"] != "reliable" and (reply["score"] or 0) > 0.5
    return (other, leaning) if leans_unreliable else (leaning, other)


def highlight(place: Span, weight: float, log_ratio: float) -> Highlight:
    times = math.exp(abs(log_ratio))
    message = f"reason{'Unreliable' if weight > 0 else 'Reliable'}{'Slight' if times < 1.8 else ''}"
    return {**place, "weight": float(f"{weight:.3g}"), "reason": say(message, round(times))}


def _highlights(reply: Reply, reading: Reading, phrases: list[Phrase]) -> list[Highlight]:
    spans = reading.passage.spans[reading.tokens]
    highlights: list[Highlight] = []
    for phrase in phrases:
        for first in phrase.starts.tolist():
            field: Field = "title" if first < reading.title_length else "text"
            start, end = int(spans[first, 0]), int(spans[first + phrase.length - 1, 1])
            highlights.append(highlight(span(reply, field, start, end), phrase.weight, phrase.log_ratio))
    return highlights


def term_weights(game: Game, calibration: Calibration, method: Method, *, through_packages: bool = False) -> Floats:
    """Return the weight of each of the game's terms: LIME's on the score, or Shapley's on the margin."""
    if method == "shap":
        return reference.shapley_values(game) if through_packages else game.shapley_values
    lime = reference.lime_weights if through_packages else lime_weights
    with one_thread():
        return lime(len(game.terms), lambda mask: calibration.score(game.margins(mask)))


class Explainer:
    def __init__(self, model: Model, *, through_packages: bool = False) -> None:
        self._model = model
        self._habits = Habits(model)
        self._through_packages = through_packages

    def explain(self, reply: Reply, reading: Reading, vector: Vector, method: Method) -> None:
        game = Game(vector, self._model.unreliable)
        free = ~self._habits.in_a_family(game.terms)
        quotas = _quotas(reply)
        weights = term_weights(game, self._model.calibration, method, through_packages=self._through_packages)
        phrases = choose_phrases(self._model, reading, game, weights, free, quotas)
        shapley = game.shapley_values
        effects = self._habits.effects(game.terms, shapley)
        reply["highlights"] = _highlights(reply, reading, phrases)
        habits = self._habits.name(reading, effects)
        reply["habits"] = [habit for habit in habits if quotas[habit["weight"] > 0]][:_MOST_HABITS]

        shown = sum(abs(shapley[phrase.player]) for phrase in phrases) + sum(abs(h["weight"]) for h in reply["habits"])
        reply["explained"] = round(float(shown / (np.abs(shapley[free]).sum() + np.abs(effects).sum())), 2)
