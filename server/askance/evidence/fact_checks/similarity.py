"""Measure how much an article and a claim have in common, by wording and by meaning."""

import math
from collections.abc import Sequence
from typing import NamedTuple, SupportsFloat

import numpy as np

from askance.arrays import Floats
from askance.evidence.fact_checks.article import Article
from askance.evidence.fact_checks.stemmed_text import StemmedText

_UNRELATED_COSINE = 0.3  # two stems whose vectors are no closer than this count as no match at all
_TYPICAL_IDF = 5
_COSINE_SHARE = 0.6  # of a passage's closeness; the rest is its coverage of the claim
_RUN_PENALTY = 0.06  # a run must be this much closer than a sentence to come before it
_TOP_SENTENCES = 3
_BACKGROUND_RANK = 3
_WEIGHT_OF_IDF = 0.15


class Similarity(NamedTuple):
    """The features of an article and a claim. The matcher's stored weights follow this order.

    "Coverage" is the share of the claim's IDF that some text holds. Soft coverage gives part credit for synonyms. The
    best passage is the one that is closest to the claim. Amounts of IDF are on a logarithmic scale.
    """

    first_sentence_cosine: float
    opening_cosine: float
    top_sentence_cosine: float
    top_sentences_mean_cosine: float
    best_passage_cosine: float
    first_sentence_soft_coverage: float
    opening_soft_coverage: float
    best_passage_soft_coverage: float
    best_passage_coverage: float
    article_soft_coverage: float
    article_coverage: float
    best_passage_share_in_claim: float
    claim_idf: float
    best_passage_shared_idf: float
    best_passage_highest_missing_idf: float
    best_passage_missing_name_idf: float
    article_missing_idf: float
    article_missing_name_idf: float
    shared_name_idf: float
    shared_numbers: float
    missing_numbers: float
    shared_stem_bigrams: float
    best_passage_word_bigram_coverage: float
    best_passage_is_run: float
    best_passage_position: float
    article_length: float


class Background(NamedTuple):
    """How near other claims come to the same article, by four of the features of `Similarity`.

    An article on a much-checked subject is near to many claims, and takes up few. The right claim stands out.
    """

    opening_cosine: float
    top_sentence_cosine: float
    top_sentences_mean_cosine: float
    best_passage_soft_coverage: float


# What unrelated claims reach in a large collection. It stands in where there are too few others to tell.
_LEAST_BACKGROUND = Background(0.35, 0.45, 0.35, 0.3)


def background_of(others: Sequence[Similarity]) -> Background:
    """Return the third highest value of each feature among other claims, since two may be versions of the same one."""
    values = []
    for name, least in _LEAST_BACKGROUND._asdict().items():
        padded = [getattr(other, name) for other in others] + [least] * _BACKGROUND_RANK
        values.append(sorted(padded)[-_BACKGROUND_RANK])
    return Background(*values)


class Comparison(NamedTuple):
    """What `compare` finds."""

    similarity: Similarity
    closeness: Floats
    """For each of the article's passages, how close it is to the claim. A copy of the claim has 1."""

    @property
    def nearness(self) -> float:
        """How near the claim is to a short text as a whole, for ranking the results of a search."""
        similarity = self.similarity
        return float(
            self.closeness.max() + similarity.opening_cosine + _WEIGHT_OF_IDF * similarity.best_passage_shared_idf
        )


def _log_amount(idf: SupportsFloat) -> float:
    return math.log1p(float(idf) / _TYPICAL_IDF)


def _stem_matches(article: Article, claim: StemmedText) -> Floats:
    """Return how nearly each of the article's stems (rows) is each of the claim's (columns). Only the same gives 1."""
    cosines = article.stem_vectors @ claim.stem_vectors.T
    matches = np.clip((cosines - _UNRELATED_COSINE) / (1 - _UNRELATED_COSINE), 0, 0.99)
    matches[:, claim.is_number] = 0  # a changed number is another claim, however alike the two look
    for column, stem in enumerate(claim.idf_by_stem):
        if stem in article.stem_numbers:
            matches[article.stem_numbers[stem], column] = 1
    return np.asarray(matches)


def compare(article: Article, claim: StemmedText, claim_vector: Floats) -> Comparison:
    """Compare `claim` with an article that has at least one passage. Both have vectors from the same source."""
    sentence_count = len(article.sentences)
    sentence_cosines = article.sentence_vectors @ claim_vector
    cosines = article.passage_cosines(sentence_cosines[:, None])[:, 0]
    matches = article.passage_maxima(_stem_matches(article, claim))
    idf_shares = claim.idf / claim.total_idf
    soft_coverages = matches @ idf_shares

    closeness = _COSINE_SHARE * cosines + (1 - _COSINE_SHARE) * soft_coverages
    closeness[sentence_count:] -= _RUN_PENALTY
    best = int(closeness.argmax())
    best_sentences = article.sentence_numbers[best]
    best_bigrams = set().union(*(article.stemmed_sentences[number].word_bigrams for number in best_sentences))

    opening_matches = matches[: min(article.opening_length, sentence_count)].max(axis=0)
    article_matches = matches.max(axis=0)
    in_best, in_article = matches[best] == 1, article_matches == 1
    missing_from_best = claim.idf * (1 - matches[best])
    missing_from_article = claim.idf * (1 - article_matches)
    top_cosines = np.sort(sentence_cosines)[-_TOP_SENTENCES:]
    similarity = Similarity(
        first_sentence_cosine=cosines[0],
        opening_cosine=float(article.opening_vector @ claim_vector),
        top_sentence_cosine=top_cosines[-1],
        top_sentences_mean_cosine=top_cosines.mean(),
        best_passage_cosine=cosines[best],
        first_sentence_soft_coverage=soft_coverages[0],
        opening_soft_coverage=opening_matches @ idf_shares,
        best_passage_soft_coverage=soft_coverages[best],
        best_passage_coverage=in_best @ idf_shares,
        article_soft_coverage=article_matches @ idf_shares,
        article_coverage=in_article @ idf_shares,
        best_passage_share_in_claim=(in_best @ claim.idf) / (article.holds_stem[best] @ article.idf),
        claim_idf=_log_amount(claim.total_idf),
        best_passage_shared_idf=_log_amount(in_best @ claim.idf),
        best_passage_highest_missing_idf=_log_amount(missing_from_best.max(initial=0)),
        best_passage_missing_name_idf=_log_amount(missing_from_best @ claim.is_name),
        article_missing_idf=_log_amount(missing_from_article.sum()),
        article_missing_name_idf=_log_amount(claim.idf @ (claim.is_name & ~in_article)),
        shared_name_idf=_log_amount(claim.idf @ (claim.is_name & in_article)),
        shared_numbers=math.log1p(np.count_nonzero(claim.is_number & in_article)),
        missing_numbers=math.log1p(np.count_nonzero(claim.is_number & ~in_article)),
        shared_stem_bigrams=math.log1p(len(claim.stem_bigrams & article.stem_bigrams)),
        best_passage_word_bigram_coverage=len(claim.word_bigrams & best_bigrams) / (len(claim.word_bigrams) + 1),
        best_passage_is_run=len(best_sentences) - 1,
        best_passage_position=math.log1p(best_sentences[0]),
        article_length=math.log(sentence_count),
    )
    return Comparison(similarity, closeness)
