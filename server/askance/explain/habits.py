"""Add up the weight that is spread thin over small words and punctuation, into habits that have names."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from askance.arrays import Bools, Floats, Ints, sums
from askance.language import word_lists
from askance.messages import say
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.reply import Habit
from askance.text import symbols

_SMALLEST_EFFECT = 0.012  # in units of the margin; the verdicts' thresholds lie about 0.6 apart
_MUCH = 1.1  # times the usual rate
_LITTLE = 0.4
_RELIABLE, _UNRELIABLE = -1, 1


@dataclass(frozen=True)
class _Family:
    """Terms that a reader sees as one habit."""

    terms: Sequence[str]
    lean: int
    """The way that a reader expects more of them to push. A push the other way is a quirk, and gets no name."""
    much: str
    """The message for a text that has more of them than usual."""
    little: str | None = None
    """The message for a text that has far fewer, if that is worth saying."""


_FAMILIES = (
    _Family(word_lists.ATTRIBUTING, _RELIABLE, "habitAttributes", "habitUnattributed"),
    _Family((symbols.QUOTE, symbols.QUOTE_END), _RELIABLE, "habitQuotes", "habitUnquoted"),
    _Family(symbols.DATES, _RELIABLE, "habitDates", "habitUndated"),
    _Family(symbols.FIGURES, _RELIABLE, "habitFigures", "habitFewFigures"),
    _Family((symbols.HONORIFIC,), _RELIABLE, "habitTitles"),
    _Family(word_lists.QUALIFYING, _RELIABLE, "habitQualifies", "habitUnqualified"),
    _Family((symbols.SHORT_QUOTE, symbols.SHORT_QUOTE_END), _UNRELIABLE, "habitScareQuotes"),
    _Family(("!",), _UNRELIABLE, "habitExclaims"),
    _Family(("?",), _UNRELIABLE, "habitAsks"),
    _Family((symbols.ELLIPSIS,), _UNRELIABLE, "habitTrailsOff"),
    _Family((symbols.CAPITALS,), _UNRELIABLE, "habitCapitals"),
    _Family((symbols.LINK, symbols.HANDLE), _UNRELIABLE, "habitLinks"),
    _Family(word_lists.SECOND_PERSON, _UNRELIABLE, "habitYou"),
    _Family(word_lists.FIRST_PERSON_PLURAL, _UNRELIABLE, "habitWe"),
    _Family(word_lists.SWEEPING, _UNRELIABLE, "habitSweeping"),
)
_NO_FAMILY = len(_FAMILIES)
_FAMILY_OF_TERM = {term: index for index, family in enumerate(_FAMILIES) for term in family.terms}


class HabitFinder:
    """Finds an article's habits, as one model weighs them."""

    def __init__(self, model: Model[Tokenised]) -> None:
        terms = model.tokeniser.terms
        self._families: Ints = np.array([_FAMILY_OF_TERM.get(term, _NO_FAMILY) for term in terms])
        every_term = np.arange(len(terms))
        self._usual_rates = self._sum_by_family(every_term, model.statistics.term_rates)
        self._usual_effects = self._sum_by_family(every_term, model.statistics.term_effects)

    def _sum_by_family(self, term_ids: Ints, values: Floats) -> Floats:
        return sums(self._families[term_ids], values, _NO_FAMILY + 1)[:_NO_FAMILY]

    def in_a_family(self, term_ids: Ints) -> Bools:
        """Say of each term whether it counts toward a habit."""
        return np.asarray(self._families[term_ids] != _NO_FAMILY)

    def effects(self, term_ids: Ints, shapley_values: Floats) -> Floats:
        """Return how far each family moves the margin, beyond how far it moves that of the usual article."""
        return self._sum_by_family(term_ids, shapley_values) - self._usual_effects

    def habits(self, article: Ints, effects: Floats) -> list[Habit]:
        """Return the habits that an article has and that the model weighed, strongest first.

        `article` is all its term ids, and `effects` is what the method of that name returned.
        """
        rates = self._sum_by_family(article, np.full(len(article), 1 / len(article)))
        habits: list[Habit] = []
        for index in np.argsort(-np.abs(effects)):
            family = _FAMILIES[index]
            times_usual = rates[index] / max(self._usual_rates[index], 1e-9)
            if times_usual > _MUCH:
                message, expected_push = family.much, family.lean
            elif times_usual < _LITTLE and family.little:
                message, expected_push = family.little, -family.lean
            else:
                continue
            if effects[index] * expected_push >= _SMALLEST_EFFECT:
                habits.append({"text": say(message), "weight": round(float(effects[index]), 4)})
        return habits
