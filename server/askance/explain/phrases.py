"""Choose the few phrases of an article that a reader sees, from the weight of every term."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from askance.arrays import Bools, Floats, Ints, distinct
from askance.explain.masking import MaskedScorer
from askance.model.features import PAIRS, TRIPLES, WORDS, terms_of, views_of
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.text.symbols import FIRST_WORD_ID, ID

_SMALLEST_LOG_RATIO = math.log(1.4)  # how much commoner on its own side a phrase must be
_SMALL_WORD_RATE = 0.001  # a word with this share of all text cannot start or end a phrase
_WEAKEST_SHARE = 0.2  # of the strongest phrase's weight


class Quotas(NamedTuple):
    """The most phrases to show on each side."""

    reliable: int
    unreliable: int

    def for_weight(self, weight: float) -> int:
        """Return the quota of the side that `weight` pushes toward."""
        return self.unreliable if weight > 0 else self.reliable


@dataclass(frozen=True)
class Phrase:
    """One to three terms in a row, shown for the weight of one of them: its *anchor*."""

    anchor: int
    """An index into the scorer's terms."""
    weight: float
    log_ratio: float
    length: int
    starts: Ints
    """Each place where it stands among the article's terms."""


def _occurrences(term_ids: Ints, ngram: Ints) -> Ints:
    starts = np.flatnonzero(term_ids[: len(term_ids) - len(ngram) + 1] == ngram[0])
    for offset in range(1, len(ngram)):
        starts = starts[term_ids[starts + offset] == ngram[offset]]
    return starts


def _content_words(model: Model[Tokenised], terms: Ints) -> Bools:
    """Say which terms may start or end a phrase: not a small word, a contraction, a mark or a placeholder."""
    is_spelt_out = np.array([model.tokeniser.terms[term].isalpha() for term in terms.tolist()])
    return np.asarray(is_spelt_out & (model.statistics.term_rates[terms] < _SMALL_WORD_RATE))


def _reads_as_phrase(model: Model[Tokenised], scorer: MaskedScorer, is_content_word: Bools) -> Bools:
    """Say which features make sense when they are shown alone."""
    views = views_of(scorer.vector.keys)
    first, middle, last = scorer.feature_terms
    joins_words = (scorer.terms >= FIRST_WORD_ID) | (scorer.terms == ID["-"])
    starts_well = np.select(
        [views == WORDS, views == PAIRS, views == TRIPLES],
        [
            ~model.tokeniser.is_common[scorer.terms[last]],
            is_content_word[middle],  # a pair's terms are in the middle and last places
            is_content_word[first] & joins_words[middle],
        ],
        default=False,
    )
    return np.asarray(starts_well & is_content_word[last])


def _candidates(
    model: Model[Tokenised], term_ids: Ints, scorer: MaskedScorer, weights: Floats, may_anchor: Bools
) -> Iterator[Phrase]:
    """Yield a phrase for each term that has a telling one, strongest term first."""
    is_content_word = _content_words(model, scorer.terms)
    log_ratios = model.statistics.log_ratios[scorer.vector.columns].astype(float)

    # A feature is telling if the training texts lean clearly its way, and the classifier agrees with them.
    is_telling = (np.abs(log_ratios) >= _SMALLEST_LOG_RATIO) & (log_ratios * scorer.contributions > 0)
    features = np.flatnonzero(is_telling & _reads_as_phrase(model, scorer, is_content_word))
    features = features[np.argsort(-np.abs(log_ratios[features]), kind="stable")]

    feature_terms = scorer.feature_terms[:, features]
    leans_with_feature = log_ratios[features] * weights[feature_terms] > 0
    anchors = distinct(feature_terms[leans_with_feature & (may_anchor & is_content_word)[feature_terms]])

    ngrams = terms_of(scorer.vector.keys)
    for anchor in anchors[np.argsort(-np.abs(weights[anchors]), kind="stable")].tolist():
        wordings = []
        for feature in features[((feature_terms == anchor) & leans_with_feature).any(axis=0)]:
            ngram = ngrams[:, feature][ngrams[:, feature] >= 0]
            starts = _occurrences(term_ids, ngram)
            wordings.append(Phrase(anchor, float(weights[anchor]), float(log_ratios[feature]), len(ngram), starts))
        # Of the wordings that cover the most uses of the term, the first is the most telling.
        yield max(wordings, key=lambda phrase: len(phrase.starts))


def choose_phrases(
    model: Model[Tokenised], term_ids: Ints, scorer: MaskedScorer, weights: Floats, may_anchor: Bools, quotas: Quotas
) -> list[Phrase]:
    """Return phrases that do not overlap, strongest first.

    `term_ids` is the article. `weights` and `may_anchor` each have an entry for each of `scorer.terms`.
    """
    on_a_shown_side = np.where(weights > 0, quotas.unreliable > 0, quotas.reliable > 0)
    is_taken = np.zeros(len(term_ids), dtype=bool)
    chosen: list[Phrase] = []
    for phrase in _candidates(model, term_ids, scorer, weights, may_anchor & on_a_shown_side):
        is_too_weak = bool(chosen) and abs(phrase.weight) < _WEAKEST_SHARE * abs(chosen[0].weight)
        if is_too_weak or len(chosen) == sum(quotas):
            break
        on_its_side = sum((other.weight > 0) == (phrase.weight > 0) for other in chosen)
        covered = phrase.starts[:, None] + np.arange(phrase.length)
        overlaps_itself = (np.diff(phrase.starts) < phrase.length).any()
        if on_its_side < quotas.for_weight(phrase.weight) and not is_taken[covered].any() and not overlaps_itself:
            is_taken[covered] = True
            chosen.append(phrase)
    return chosen
