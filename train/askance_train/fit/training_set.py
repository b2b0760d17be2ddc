"""Labelled texts, as `fit` and `cross_validate` take them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Self

import numpy as np

from askance.arrays import Bools, Floats
from askance.model.tokeniser import Terms, Tokenised, Tokeniser
from askance_train.data.corpus import Article


def compact_terms(tokeniser: Tokeniser[Tokenised], title: str, text: str) -> Terms:
    """Return a text's terms alone, which take a fraction of the memory that the text does."""
    tokenised = tokeniser.tokenise(title, text)
    smallest_type = np.min_scalar_type(tokenised.ids.max())
    return Terms(tokenised.ids.astype(smallest_type), tokenised.title_length, tokenised.abstention)


@dataclass(frozen=True)
class TrainingSet:
    """Articles to fit on, or to test on."""

    articles: Sequence[Article]
    tokenised: Sequence[Terms] | None = None
    """Each article's terms, where every fit uses the one tokeniser. The articles then need hold no text."""
    signals: Floats | None = None
    """A row for each article, with the feature of each of the user's custom signals, less its mean."""
    headlines_only: bool = False
    """Whether a model reads only each article's headline."""

    def __len__(self) -> int:
        return len(self.articles)

    def terms(self, tokeniser: Tokeniser[Tokenised]) -> Sequence[Terms]:
        """Return each article's terms, as `tokeniser` reads it."""
        if self.tokenised is not None:
            return self.tokenised
        return [compact_terms(tokeniser, one.title, "" if self.headlines_only else one.text) for one in self.articles]

    def subset(self, chosen: Bools) -> Self:
        """Return the articles for which `chosen` is true, in their order."""
        return replace(
            self,
            articles=list(compress(self.articles, chosen)),
            tokenised=None if self.tokenised is None else list(compress(self.tokenised, chosen)),
            signals=None if self.signals is None else self.signals[chosen],
        )
