"""Measure how much a sentence and a claim have in common."""

import math
from typing import NamedTuple, SupportsFloat

import numpy as np

from askance.arrays import Bools, Floats
from askance.evidence.fact_checks.stemmed_text import StemmedText

_UNRELATED_COSINE = 0.3  # two stems whose vectors are no closer than this count as no match at all
_TYPICAL_IDF = 5
_HIGH_IDF = 10
# Added to denominators, so that a very short text does not reach a high share by chance.
_IDF_SMOOTHING = 1
_NGRAM_SMOOTHING = 5
_BIGRAM_SMOOTHING = 2


class Similarity(NamedTuple):
    """The features of a sentence and a claim that the matcher weighs. Its stored weights follow this order.

    A stem has an exact match if the other text has it too. Its soft match runs from 0 to 1, and credits synonyms.
    """

    # Sums of IDF, on a log scale.
    shared_idf_in_sentence: float
    shared_idf_in_claim: float
    shared_idf_without_names: float
    sentence_idf: float
    claim_idf: float
    missing_idf: float
    """Of the claim's stems, as far as they have no soft match."""
    missing_names_idf: float
    highest_missing_idf: float
    extra_names_idf: float
    """Of the names that only the sentence has."""

    # Proportions, from about 0 to 1.
    highest_shared_idf: float
    shared_share_of_claim: float
    shared_share_of_sentence: float
    claim_coverage: float
    soft_claim_coverage: float
    soft_claim_coverage_without_names: float
    soft_sentence_coverage: float
    vector_cosine: float
    character_ngram_cosine: float
    claim_bigram_coverage: float
    sentence_bigram_coverage: float

    # Counts, on a log scale.
    shared_stems: float
    shared_stem_bigrams: float
    shared_numbers: float
    missing_numbers: float


def overlap(sentence: StemmedText, claim: StemmedText) -> float:
    """Return the shared stems' share of the sentence's IDF plus their share of the claim's, from 0 to 2.

    This is far cheaper than `measure_similarity`.
    """
    shared_idf = sum(idf for stem, idf in sentence.idf_by_stem.items() if stem in claim.idf_by_stem)
    return shared_idf / sentence.total_idf + shared_idf / claim.total_idf


def measure_similarity(sentence: StemmedText, claim: StemmedText) -> Similarity:
    """Return every feature of the pair. All are finite, even for a text with no stems."""
    claim_exact, claim_soft = _matches(claim, sentence)
    sentence_exact, sentence_soft = _matches(sentence, claim)

    shared_in_sentence = float(sentence.idf @ sentence_exact)
    shared_in_claim = claim.idf @ claim_exact
    missing_idf = claim.idf * (1 - claim_soft)
    idf_without_names = claim.idf * ~claim.is_name
    shared_word_bigrams = len(sentence.word_bigrams & claim.word_bigrams)

    return Similarity(
        shared_idf_in_sentence=_log_idf(shared_in_sentence),
        shared_idf_in_claim=_log_idf(shared_in_claim),
        shared_idf_without_names=_log_idf(idf_without_names @ claim_exact),
        sentence_idf=_log_idf(sentence.total_idf),
        claim_idf=_log_idf(claim.total_idf),
        missing_idf=_log_idf(missing_idf.sum()),
        missing_names_idf=_log_idf(missing_idf @ claim.is_name),
        highest_missing_idf=_log_idf(missing_idf.max(initial=0)),
        extra_names_idf=_log_idf(sentence.idf @ (sentence.is_name & ~sentence_exact)),
        highest_shared_idf=float((sentence.idf * sentence_exact).max(initial=0) / _HIGH_IDF),
        shared_share_of_claim=shared_in_sentence / claim.total_idf,
        shared_share_of_sentence=shared_in_sentence / sentence.total_idf,
        claim_coverage=float(shared_in_claim / claim.total_idf),
        soft_claim_coverage=float(claim.idf @ claim_soft / claim.total_idf),
        soft_claim_coverage_without_names=float(
            idf_without_names @ claim_soft / (idf_without_names.sum() + _IDF_SMOOTHING)
        ),
        soft_sentence_coverage=float(sentence.idf @ sentence_soft / sentence.total_idf),
        vector_cosine=float(sentence.text_vector @ claim.text_vector),
        character_ngram_cosine=_smoothed_cosine(sentence.character_ngrams, claim.character_ngrams),
        claim_bigram_coverage=shared_word_bigrams / (len(claim.word_bigrams) + _BIGRAM_SMOOTHING),
        sentence_bigram_coverage=shared_word_bigrams / (len(sentence.word_bigrams) + _BIGRAM_SMOOTHING),
        shared_stems=math.log1p(sentence_exact.sum()),
        shared_stem_bigrams=math.log1p(len(sentence.stem_bigrams & claim.stem_bigrams)),
        shared_numbers=math.log1p((claim.is_number & claim_exact).sum()),
        missing_numbers=math.log1p((claim.is_number & ~claim_exact).sum()),
    )


def _matches(text: StemmedText, other: StemmedText) -> tuple[Bools, Floats]:
    """For each stem of `text`, return whether it has an exact match in `other`, and its best soft match there."""
    exact = np.array([stem in other.idf_by_stem for stem in text.idf_by_stem], dtype=bool)
    best_cosine = (text.stem_vectors @ other.stem_vectors.T).max(axis=1, initial=0)
    rescaled = (best_cosine - _UNRELATED_COSINE) / (1 - _UNRELATED_COSINE)
    return exact, np.maximum(rescaled, exact)


def _log_idf(idf: SupportsFloat) -> float:
    return math.log1p(float(idf) / _TYPICAL_IDF)


def _smoothed_cosine(first: set[str], second: set[str]) -> float:
    return len(first & second) / math.sqrt((len(first) + _NGRAM_SMOOTHING) * (len(second) + _NGRAM_SMOOTHING))
