"""Sum evidence that is spread thin, over small words and punctuation, into habits that have names."""

from dataclasses import dataclass

import numpy as np

from askance.arrays import Bools, Floats, Ints
from askance.model.scorer import Model
from askance.reply import Habit
from askance.text import tokens
from askance.text.reader import Reading

_SMALLEST = 0.012  # in units of the margin; the thresholds lie about 0.6 apart


@dataclass(frozen=True)
class _Family:
    words: tuple[str, ...]
    much: str | None
    little: str | None
    """How to say that an article has more, or less, of these than usual. None where a reader would not care."""


def _words(listed: str) -> tuple[str, ...]:
    return tuple(listed.split())


_FAMILIES = (
    _Family(
        _words("said says say told according added spokesman spokeswoman spokesperson"),
        "Often says who said what",
        "Rarely attributes claims",
    ),
    _Family((tokens.QUOTE, tokens.QUOTE_END), "Quotes people directly", "Rarely quotes anyone directly"),
    _Family((tokens.SHORT_QUOTE, tokens.SHORT_QUOTE_END), "Puts single phrases in quotation marks", None),
    _Family(
        (tokens.WEEKDAY, tokens.MONTH, tokens.YEAR), "Says when things happened", "Rarely says when things happened"
    ),
    _Family(tokens.FIGURES, "Gives figures", "Gives few figures"),
    _Family((tokens.HONORIFIC,), "Gives people their titles", None),
    _Family(("!",), "Uses exclamation marks", None),
    _Family(("?",), "Asks questions", None),
    _Family((tokens.ELLIPSIS,), "Trails off with dots", None),
    _Family((tokens.CAPITALS,), "Writes words in capitals", None),
    _Family((tokens.LINK, tokens.HANDLE), "Pastes in web addresses or social media tags", None),
    _Family(_words("you your you're you'll you've yourself"), "Addresses the reader", None),
    _Family(_words("we our us we're we've ourselves"), "Speaks of “we” and “our”", None),
    _Family(_words("all every never nothing any always entire very just even only"), "Uses sweeping words", None),
    _Family(
        _words("but though although while whether may might could some likely"),
        "Qualifies what it says",
        "Rarely qualifies what it says",
    ),
)


class Habits:
    def __init__(self, model: Model) -> None:
        words = model.reader.lexicon.ids
        self._family: Ints = np.full(len(words), len(_FAMILIES))  # one past the last means none
        for index, family in enumerate(_FAMILIES):
            self._family[[words[word] for word in family.words if word in words]] = index
        self._usual_rates = self._by_family(np.arange(len(words)), model.norms.rates)
        self._usual_effects = self._by_family(np.arange(len(words)), model.norms.effects)

    def _by_family(self, words: Ints, values: Floats | None = None) -> Floats:
        return np.bincount(self._family[words], values, len(_FAMILIES) + 1)[:-1].astype(float)

    def in_a_family(self, words: Ints) -> Bools:
        return np.asarray(self._family[words] < len(_FAMILIES))

    def effects(self, terms: Ints, shapley: Floats) -> Floats:
        """Return how far each family's terms move the margin, beyond how far they move the usual article's."""
        return self._by_family(terms, shapley) - self._usual_effects

    def name(self, reading: Reading, effects: Floats) -> list[Habit]:
        """Return the habits that the article has and that the model weighed, strongest first."""
        rates = self._by_family(reading.terms) / len(reading.terms)
        habits: list[Habit] = []
        for index in np.argsort(-np.abs(effects)):
            family, ratio = _FAMILIES[index], rates[index] / max(self._usual_rates[index], 1e-9)
            lacking = ratio < 0.6 and effects[index] > 0
            label = family.much if ratio > 1.1 else family.little if lacking else None
            # More of a family pushes the way that it usually does, and less pushes the other way.
            as_expected = effects[index] * self._usual_effects[index] * (ratio - 1) > 0
            if label and as_expected and abs(effects[index]) >= _SMALLEST:
                habits.append({"text": label, "weight": round(float(effects[index]), 4)})
        return habits
