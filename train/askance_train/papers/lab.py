"""What every paper is made of: rows, splits of them, systems, and the lab that runs a system on a split."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from askance.arrays import Ints
from askance_train.data.corpus import Article
from askance_train.papers.cache import Arrays, Cache, digest


class UnavailableError(Exception):
    """Something cannot run here. The message says what it lacks, and the rest goes on."""


@dataclass(frozen=True)
class Row:
    title: str
    text: str
    label: str
    rating: str = ""
    """The benchmark's own label, which may be finer."""
    group: str = ""
    """Rows of one group stay on one side of a split."""
    part: str = ""
    """Where the benchmark's own split puts it."""
    publisher: str = ""
    weight: float = 1

    @property
    def content(self) -> str:
        return f"{self.title}\n{self.text}".strip()

    def article(self, label: str = "reliable") -> Article:
        """It has no publisher, since no paper's system is told one."""
        return Article(self.title, self.text, label)


def fingerprint(rows: Sequence[Row]) -> str:
    return digest([(row.title, row.text, row.label, row.group) for row in rows])


@dataclass(frozen=True, eq=False)
class Split:
    train: list[Row]
    test: list[Row]

    @cached_property
    def classes(self) -> list[str]:
        return sorted({row.label for row in self.train})

    @cached_property
    def targets(self) -> Ints:
        return np.array([self.classes.index(row.label) for row in self.train])

    @cached_property
    def key(self) -> str:
        return digest(fingerprint(self.train), fingerprint(self.test))

    @cached_property
    def contents(self) -> list[str]:
        """Of the training rows, and then of the test rows."""
        return [row.content for row in self.train + self.test]


@dataclass(frozen=True)
class Setup:
    description: str
    """It is shown in the report and is part of the cache's key, so it names every setting."""
    substitute: str = ""
    """What stands in for something that the paper used."""
    version: str = ""
    """Whatever else the result depends on."""


@dataclass(frozen=True)
class System:
    name: str
    setup: Callable[["Lab"], Setup]
    run: Callable[[Split, "Lab"], Arrays]
    """Returns `scores`, with a row for each test row and a column for each class, and anything that a plot needs."""


@dataclass(frozen=True)
class Lab:
    data: Path
    cache: Cache
    full: bool

    def output(self, system: System, split: Split) -> Arrays:
        setup = system.setup(self)
        key = digest(setup.description, setup.substitute, setup.version, split.key)
        return self.cache.keep("outputs", key, lambda: system.run(split, self))
