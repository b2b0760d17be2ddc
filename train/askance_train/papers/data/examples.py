"""A benchmark's labelled texts, and a split of them into training and test."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from askance.arrays import Ints
from askance_train.papers.fingerprints import fingerprint

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Example:
    """One labelled text of a benchmark. Either its title or its text may be empty."""

    title: str
    text: str
    label: str
    """The class that a system must predict."""
    rating: str = ""
    """The benchmark's own label, which may be finer, such as `half-true`."""
    group: str = ""
    """Examples that share a group stay on one side of a split. With "", an example is a group of its own."""
    part: str = ""
    """Where the benchmark's own split puts it, such as `train` or `test`."""
    publisher: str = ""
    weight: float = 1
    """How much it counts in a test."""

    @property
    def content(self) -> str:
        """The title and the text, as one string."""
        return f"{self.title}\n{self.text}".strip()


def examples_fingerprint(examples: Sequence[Example]) -> str:
    """Return a hash of all that a system is told of the examples."""
    return fingerprint([(example.title, example.text, example.label, example.group) for example in examples])


@dataclass(frozen=True, eq=False)
class Split:
    """Examples to train on, and others to test on."""

    train: list[Example]
    test: list[Example]

    @cached_property
    def classes(self) -> list[str]:
        """The training labels, sorted. A system's scores have a column for each."""
        return sorted({example.label for example in self.train})

    @cached_property
    def targets(self) -> Ints:
        """Each training example's label, as an index into `classes`."""
        return np.array([self.classes.index(example.label) for example in self.train])

    @cached_property
    def fingerprint(self) -> str:
        """A hash of both sets of examples."""
        return fingerprint(examples_fingerprint(self.train), examples_fingerprint(self.test))

    @cached_property
    def contents(self) -> list[str]:
        """The content of each training example, and then of each test example."""
        return [example.content for example in self.train + self.test]

    def train_part(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """Return the training examples' items, of a list that has one for each of `contents`."""
        return items[: len(self.train)]

    def test_part(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """Return the test examples' items, of a list that has one for each of `contents`."""
        return items[len(self.train) :]
