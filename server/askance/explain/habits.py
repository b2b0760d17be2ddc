"""Sum evidence that is spread thin, over small words and punctuation, into habits that have names."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from askance.arrays import Bools, Floats, Ints, sums
from askance.language import tokens
from askance.messages import say
from askance.model.scorer import Model
from askance.reply import Habit
from askance.text.reader import Reading

_SMALLEST = 0.012  # in units of the margin; the thresholds lie about 0.6 apart
_MUCH, _LITTLE = 1.1, 0.4  # times the usual rate


@dataclass(frozen=True)
class _Family:
    words: Sequence[str]
    lean: int
    """The way that a reader expects more of these to push. A push the other way is a quirk, and gets no name."""
    much: str
    little: str | None = None
    """These two name messages."""


_FOR, _AGAINST = -1, 1
_FAMILIES = (
    _Family(
        "said says say told according added spokesman spokeswoman spokesperson".split(),
        _FOR,
        "habitAttributes",
        "habitUnattributed",
    ),
    _Family((tokens.QUOTE, tokens.QUOTE_END), _FOR, "habitQuotes", "habitUnquoted"),
    _Family(tokens.DATES, _FOR, "habitDates", "habitUndated"),
    _Family(tokens.FIGURES, _FOR, "habitFigures", "habitFewFigures"),
    _Family((tokens.HONORIFIC,), _FOR, "habitTitles"),
    _Family(
        "but though although while whether may might could some likely".split(),
        _FOR,
        "habitQualifies",
        "habitUnqualified",
    ),
    _Family((tokens.SHORT_QUOTE, tokens.SHORT_QUOTE_END), _AGAINST, "habitScareQuotes"),
    _Family(("!",), _AGAINST, "habitExclaims"),
    _Family(("?",), _AGAINST, "habitAsks"),
    _Family((tokens.ELLIPSIS,), _AGAINST, "habitTrailsOff"),
    _Family((tokens.CAPITALS,), _AGAINST, "habitCapitals"),
    _Family((tokens.LINK, tokens.HANDLE), _AGAINST, "habitLinks"),
    _Family("you your you're you'll you've yourself".split(), _AGAINST, "habitYou"),
    _Family("we our us we're we've ourselves".split(), _AGAINST, "habitWe"),
    _Family("all every never nothing any always entire very just even only".split(), _AGAINST, "habitSweeping"),
)


class Habits:
    def __init__(self, model: Model) -> None:
        words = model.reader.lexicon.ids
        self._family: Ints = np.full(len(words), len(_FAMILIES))  # one past the last means none
        for index, family in enumerate(_FAMILIES):
            self._family[[words[word] for word in family.words if word in words]] = index
        self._usual_rates = self._by_family(np.arange(len(words)), model.norms.rates)
        self._usual_effects = self._by_family(np.arange(len(words)), model.norms.effects)

    def _by_family(self, words: Ints, values: Floats) -> Floats:
        return sums(self._family[words], values, len(_FAMILIES) + 1)[:-1]

    def in_a_family(self, words: Ints) -> Bools:
        return np.asarray(self._family[words] < len(_FAMILIES))

    def effects(self, terms: Ints, shapley: Floats) -> Floats:
        """Return how far each family's terms move the margin, beyond how far they move the usual article's."""
        return self._by_family(terms, shapley) - self._usual_effects

    def name(self, reading: Reading, effects: Floats) -> list[Habit]:
        """Return the habits that the article has and that the model weighed, strongest first."""
        rates = self._by_family(reading.terms, np.full(len(reading.terms), 1 / len(reading.terms)))
        habits: list[Habit] = []
        for index in np.argsort(-np.abs(effects)):
            family, ratio = _FAMILIES[index], rates[index] / max(self._usual_rates[index], 1e-9)
            label = family.much if ratio > _MUCH else family.little if ratio < _LITTLE else None
            if label and effects[index] * family.lean * np.sign(ratio - 1) >= _SMALLEST:
                habits.append({"text": say(label), "weight": round(float(effects[index]), 4)})
        return habits
