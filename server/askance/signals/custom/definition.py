"""Custom signals, which a reader defines: each is a list of phrases, or a question for a local language model."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from askance.limits import MAX_CHARACTERS
from askance.messages import say
from askance.reply import Field, Signal, Span

DEFAULT_LLM_URL = "http://127.0.0.1:11434/v1"
"""Where Ollama listens."""

_MAX_MATCHES_PER_FIELD = 1000
_MAX_PASSAGES = 10
_APOSTROPHE = "['’]"


def _phrase_pattern(phrase: str) -> str:
    """Return a pattern for the phrase, with any white space between its words, and either kind of apostrophe."""
    words = [re.sub(_APOSTROPHE, _APOSTROPHE, re.escape(word)) for word in phrase.split()]
    return r"\s+".join(words)


def failed_signal(name: str, label: str, reason: str) -> Signal:
    """Return the entry in a reply for a signal that could not be measured. It has no value, and is never notable."""
    return {
        "name": name,
        "label": label,
        "value": None,
        "text": reason,
        "notable": False,
        "failed": True,
        "passages": [],
    }


@dataclass(frozen=True)
class LlmSettings:
    """The address of a local language model's server, and the model's name there."""

    url: str
    model: str


@dataclass(frozen=True)
class CustomSignal:
    """One custom signal. It has either phrases or a question."""

    name: str
    phrases: tuple[str, ...] = ()
    question: str = ""

    @property
    def key(self) -> str:
        """Its `name` in a reply. The prefix keeps it apart from the built-in signals."""
        return f"own:{self.name}"

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.phrases, key=len, reverse=True)
        any_phrase = "|".join(map(_phrase_pattern, longest_first))
        return re.compile(rf"(?<!\w)(?:{any_phrase})(?!\w)", re.IGNORECASE)

    def find_phrases(self, title: str, text: str) -> Signal:
        """Return the signal whose value is how often the phrases occur, as whole words in any letter case."""
        fields: dict[Field, str] = {"title": title, "text": text}
        spans: list[Span] = []
        for field, content in fields.items():
            matches = self._pattern.finditer(content, 0, MAX_CHARACTERS)
            for match in islice(matches, _MAX_MATCHES_PER_FIELD):
                spans.append({"field": field, "start": match.start(), "end": match.end(), "text": match[0]})
        return self.measured(len(spans), say("ownPhrases", len(spans)), spans[:_MAX_PASSAGES])

    def measured(self, value: float, text: str, passages: list[Span]) -> Signal:
        """Return this signal's entry in a reply. It is notable if `value` is above 0."""
        return {
            "name": self.key,
            "label": self.name,
            "value": value,
            "text": text,
            "notable": value > 0,
            "failed": False,
            "passages": passages,
        }

    def failed(self, reason: str) -> Signal:
        """Return this signal's entry in a reply, when it could not be measured."""
        return failed_signal(self.key, self.name, reason)


@dataclass(frozen=True)
class CustomSignals:
    """The signals of a file or of a trained model, and the language model that answers their questions."""

    signals: tuple[CustomSignal, ...] = ()
    llm: LlmSettings | None = None

    @property
    def questions(self) -> list[CustomSignal]:
        """The signals that can be asked. With no language model there are none."""
        if not self.llm:
            return []
        return [signal for signal in self.signals if signal.question]

    def find_phrases(self, title: str, text: str) -> list[Signal]:
        """Return one entry for each signal that has phrases, whether or not they occur."""
        return [signal.find_phrases(title, text) for signal in self.signals if signal.phrases]
