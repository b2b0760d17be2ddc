"""The text that is being checked. Every stage of a check takes one of these, and returns a value of its own."""

from typing import Any, TypeVar

from askance.model.model import Model, Reading
from askance.model.tokeniser import Tokenised
from askance.reply import Field, Span

T = TypeVar("T", bound=Tokenised)


class Story:
    """A headline and a body, either of which may be empty. It lasts for one check."""

    def __init__(self, title: str, text: str) -> None:
        self.title = title
        self.text = text
        self._readings: dict[Model[Any], Reading[Any]] = {}

    def read_by(self, model: Model[T]) -> Reading[T]:
        """Return the story as `model` reads it. Stages that use the same model share one reading."""
        if model not in self._readings:
            self._readings[model] = model.read(self.title, self.text)
        return self._readings[model]

    def headline_alone(self) -> "Story":
        """Return the story without its body."""
        return Story(self.title, "") if self.text else self

    def span(self, field: Field, start: int, end: int) -> Span:
        """Return a piece of the headline or of the body, as a reply gives it."""
        source = self.title if field == "title" else self.text
        return {"field": field, "start": start, "end": end, "text": source[start:end]}
