"""What a model needs of a tokeniser. There are two: one for articles, and one for headlines and other short texts.

A *token* is a piece of the text as it is written. A *term* is what the model sees in its place: a lower-case word, a
punctuation mark, or a placeholder such as `<name>`. Terms are passed around as ids, which index `Tokeniser.terms`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

from askance.arrays import Arrays, Bools, Ints
from askance.reply import Field

TextKind = Literal["article", "short"]
Abstention = Literal["too_short", "not_english", "all_capitals"]
"""Why a text gets no verdict."""

RULES = 2
"""The version of the tokenisers' rules that a new model gets.

Weights fit the rules that they were trained under, so a model stores its version and is always read by it. A change
that moves the scores of ordinary text needs a new version.

1. Drops whatever has the shape of a dateline, an outlet's name, a short line or an open quotation.
2. Drops those only where it is sure of them.
"""


@dataclass(frozen=True)
class Terms:
    """A text as a model sees it."""

    ids: Ints
    """The headline's term ids, then a break, then the body's."""
    title_length: int
    """How many of the terms come before the body."""
    abstention: Abstention | None
    """None for a text that can be judged."""

    @property
    def body_length(self) -> int:
        """How many of the terms are the body's."""
        return len(self.ids) - self.title_length


@dataclass(frozen=True)
class Tokenised(Terms, ABC):
    """Terms that can be traced back to the headline and the body that they came from."""

    @abstractmethod
    def locate(self, first: int, last: int) -> tuple[Field, int, int]:
        """Return the field, the start and the end of the text behind the terms at indexes `first` to `last`."""

    @abstractmethod
    def count_words_read(self) -> int:
        """Return how many of the body's words the terms stand for."""


Tokenised_co = TypeVar("Tokenised_co", bound=Tokenised, covariant=True)


class Tokeniser(Protocol[Tokenised_co]):
    """Turns a text into terms. It keeps nothing of what it has read, so threads can share one."""

    kind: TextKind
    rules: int
    """The version of the rules that it follows: see RULES."""
    terms: Sequence[str]
    """Every term, by its id. It starts with `askance.text.symbols.SYMBOLS`."""
    is_common: Bools
    """For each term, whether so many texts have it that it tells a reader nothing alone."""

    def tokenise(self, title: str, text: str) -> Tokenised_co:
        """Return the terms of a headline and a body, either of which may be empty."""

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        """Return what must be saved to make this tokeniser again: fields for a JSON file, and arrays."""
