"""Choose the highlights of a short text: the few single terms that weigh most on the side of its score."""

import numpy as np

from askance.arrays import Floats
from askance.explain.highlights import highlight
from askance.explain.masking import MaskedScorer
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.reply import Highlight
from askance.story import Story
from askance.text import symbols
from askance.text.symbols import FIRST_WORD_ID, ID

_MOST_TERMS = 4
_WEAKEST_SHARE = 0.25  # of the strongest term's weight
_SMALLEST_LOG_RATIO = 0.1
_SHOWN_SYMBOLS = [ID[symbol] for symbol in ("!", "?", symbols.CAPITALS, symbols.ELLIPSIS)]


def single_term_highlights(
    story: Story, model: Model[Tokenised], scorer: MaskedScorer, weights: Floats, score: float
) -> list[Highlight]:
    """Return a highlight for each use of the strongest terms. `weights` has one for each of `scorer.terms`."""
    side = 1 if score > 0.5 else -1

    # A term's reason is that of its most telling n-gram, and a term with no such reason is not shown.
    feature_ratios = side * model.statistics.log_ratios[scorer.vector.columns]
    log_ratios = np.zeros(len(scorer.terms))
    np.maximum.at(log_ratios, scorer.feature_terms, np.broadcast_to(feature_ratios, scorer.feature_terms.shape))
    can_be_shown = (scorer.terms >= FIRST_WORD_ID) | np.isin(scorer.terms, _SHOWN_SYMBOLS)
    strengths = side * weights * (can_be_shown & (log_ratios > _SMALLEST_LOG_RATIO))

    strongest = np.argsort(-strengths, kind="stable")[:_MOST_TERMS]
    strongest = strongest[strengths[strongest] > _WEAKEST_SHARE * strengths.max(initial=0)]
    tokenised = story.read_by(model).tokenised
    # <capitals> and its word stand in one place, which the stronger of them gets.
    by_place: dict[object, Highlight] = {}
    for index in strongest.tolist():
        for use in np.flatnonzero(tokenised.ids == scorer.terms[index]).tolist():
            place = tokenised.locate(use, use)
            by_place.setdefault(place, highlight(story.span(*place), float(weights[index]), log_ratios[index]))
    return list(by_place.values())
