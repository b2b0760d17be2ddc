"""What a model makes of labelled texts, before any calibration."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from askance.model.model import Model
from askance.model.tokeniser import Terms, Tokenised
from askance_train.fit.training_set import TrainingSet

MARGINS = np.dtype([("margin", float), ("satire", float), ("length", int), ("judged", bool)])
Margins = NDArray[np.void]
"""A record of MARGINS for each text: both classifiers' margins, the body's length, and whether it gets a verdict."""

WHOLE = "whole"
"""The name of the margins of texts as they are. Those of changed copies have other names."""
CUTS = {f"first {length} terms": length for length in (50, 85, 135, 260)}
"""The shorter copies that a calibration needs, by name. They are about 60, 100, 150 and 300 words long."""


def margins_of(model: Model[Tokenised], texts: Iterable[Terms]) -> Margins:
    """Return the margins of texts that the model's tokeniser has read."""
    records = []
    for terms in texts:
        vector = model.vectorise(terms)
        margin, satire = model.unreliable.margin(vector), model.satire_margin(vector)
        records.append((margin, satire, terms.body_length, terms.abstention is None))
    return np.array(records, dtype=MARGINS)


def margins_for_calibration(model: Model[Tokenised], data: TrainingSet) -> dict[str, Margins]:
    """Return the margins under WHOLE, and for articles also under each of CUTS."""
    texts = data.terms(model.tokeniser)
    found = {WHOLE: margins_of(model, texts)}
    if model.tokeniser.kind == "article":
        for name, length in CUTS.items():
            found[name] = margins_of(model, (replace(one, ids=one.ids[: one.title_length + length]) for one in texts))
    return found
