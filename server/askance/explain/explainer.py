"""Explain a score: weigh the terms, then choose what a reader sees of them."""

from functools import cached_property

import numpy as np

from askance.arrays import Floats
from askance.explain.habits import HabitFinder
from askance.explain.highlights import Explanation, highlight, no_explanation
from askance.explain.masking import MaskedScorer
from askance.explain.phrases import Quotas, choose_phrases
from askance.explain.single_terms import single_term_highlights
from askance.explain.term_weights import Method, term_weights
from askance.model.model import Judgement, Model
from askance.model.tokeniser import Tokenised
from askance.reply import Verdict
from askance.story import Story

_MOST_HABITS = 4


def _quotas(verdict: Verdict, score: float) -> Quotas:
    """A decided verdict shows its own side. An unsure one shows the side that it leans to, and one phrase against."""
    if verdict == "unreliable":
        return Quotas(reliable=0, unreliable=12)
    if verdict == "reliable":
        return Quotas(reliable=8, unreliable=0)
    return Quotas(reliable=1, unreliable=11) if score > 0.5 else Quotas(reliable=11, unreliable=1)


class Explainer:
    """Explains one model's scores. With `through_packages`, the lime and shap packages weigh the terms."""

    def __init__(self, model: Model[Tokenised], *, through_packages: bool = False) -> None:
        self._model = model
        self._through_packages = through_packages

    @cached_property
    def _habit_finder(self) -> HabitFinder:
        return HabitFinder(self._model)

    def explain(self, story: Story, judgement: Judgement, method: Method) -> Explanation:
        """Return what lies behind the model's judgement of `story`. It is empty with no score, or the method "none".

        An article gets phrases and habits. A short text has too few words for either, and gets single terms.
        """
        if judgement.score is None or method == "none":
            return no_explanation()
        model = self._model
        scorer = MaskedScorer(story.read_by(model).vector, model.unreliable)
        weights = term_weights(scorer, model.calibration, method, through_packages=self._through_packages)
        if model.tokeniser.kind == "short":
            return Explanation(single_term_highlights(story, model, scorer, weights, judgement.score), [], None)
        return self._phrases_and_habits(story, scorer, weights, _quotas(judgement.verdict, judgement.score))

    def _phrases_and_habits(self, story: Story, scorer: MaskedScorer, weights: Floats, quotas: Quotas) -> Explanation:
        article = story.read_by(self._model).tokenised
        outside_habits = ~self._habit_finder.in_a_family(scorer.terms)
        phrases = choose_phrases(self._model, article.ids, scorer, weights, outside_habits, quotas)
        highlights = [
            highlight(story.span(*article.locate(start, start + phrase.length - 1)), phrase.weight, phrase.log_ratio)
            for phrase in phrases
            for start in phrase.starts.tolist()
        ]

        shapley_values = scorer.shapley_values
        family_effects = self._habit_finder.effects(scorer.terms, shapley_values)
        all_habits = self._habit_finder.habits(article.ids, family_effects)
        habits = [habit for habit in all_habits if quotas.for_weight(habit["weight"])][:_MOST_HABITS]

        in_phrases = sum(abs(shapley_values[phrase.anchor]) for phrase in phrases)
        in_habits = sum(abs(habit["weight"]) for habit in habits)
        in_all = np.abs(shapley_values[outside_habits]).sum() + np.abs(family_effects).sum()
        return Explanation(highlights, habits, explained=round(float((in_phrases + in_habits) / in_all), 2))
