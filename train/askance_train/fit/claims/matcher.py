"""Fit the claim matcher's two models and its threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from askance import paths
from askance.arrays import Bools, Floats
from askance.evidence.fact_checks.matcher import ClaimMatcher
from askance.model.stem_table import StemTable, load_stem_table
from askance_train.data import claims
from askance_train.data.claims import Pairs
from askance_train.data.corpus import Article

TRAINING_YEARS = ("2022", "2023", "2024", "2025")
_SHARE_OF_ARTICLES_MATCHED = 0.01
_MATCH_REGULARISATION = 0.2  # scikit-learn's C
_MAX_ITERATIONS = 1000
_AS_STATED = 0  # the first version of a claim, which is without the fact-check's headline
_NO_CANDIDATE_SCORE = -1e9  # finite, so that a quantile can be interpolated


@dataclass(frozen=True)
class TrainingData:
    """All that the matcher is fitted on."""

    table: StemTable
    tweets: Pairs
    """CheckThat! 2022, for the ranking model."""
    speeches: Pairs
    """Known-lie: sentences from debates and speeches, for the match model."""
    occasions: list[str]
    """The debate or speech that each query of `speeches` is from."""
    articles: Pairs
    """Ordinary news, for the match model's negative examples and its threshold."""


def build_claim_matcher(data_folder: Path, articles: Sequence[Article], weights_root: Path) -> None:
    """Fit the matcher with the stem table under `weights_root`, and save it beside that.

    `weights_root` is laid out as `model_artifacts` is. Raises `AskanceError` if it has no stem table.
    """
    table = load_stem_table(weights_root / paths.STEM_TABLE.name)
    matcher = fit_claim_matcher(load_training_data(data_folder, articles, table))
    matcher.save(weights_root / paths.CLAIM_MATCHER.name)


def load_training_data(data_folder: Path, articles: Sequence[Article], table: StemTable) -> TrainingData:
    """Find and measure the candidates of the training queries, and of the ordinary `articles` of the training years."""
    speech_queries = claims.read_records(data_folder, "known-lie-queries")
    speech_claims = claims.read_records(data_folder, "known-lie", "politifact2026")
    ordinary = claims.ordinary_articles(articles, *TRAINING_YEARS)
    return TrainingData(
        table=table,
        tweets=claims.tweet_pairs(data_folder, table, "train", "dev", "test2021"),
        speeches=claims.query_pairs(speech_queries, speech_claims, table),
        occasions=[claims.occasion_of(query) for query in speech_queries],
        articles=claims.article_pairs(ordinary, claims.every_claim(data_folder), table),
    )


def fit_claim_matcher(data: TrainingData, held_out: Bools | None = None) -> ClaimMatcher:
    """Return a matcher fitted on `data`, without the queries of `data.speeches` that `held_out` marks."""
    if held_out is None:
        held_out = np.zeros(len(data.occasions), dtype=bool)
    match_weights = _fit_match_weights(data.speeches, data.articles, held_out)
    threshold = _fit_threshold(data.articles, match_weights)
    return ClaimMatcher(data.table, _fit_ranking_weights(data.tweets), match_weights, threshold)


def _fit_ranking_weights(tweets: Pairs) -> Floats:
    """Learn pairwise, from how each query's right candidate differs from each of its wrong ones."""
    right_row_of_query = {tweets.query_numbers[row]: row for row in np.flatnonzero(tweets.is_gold_text)}
    wrong_rows = [
        row for row in np.flatnonzero(~tweets.is_gold_text) if tweets.query_numbers[row] in right_row_of_query
    ]
    right_rows = [right_row_of_query[tweets.query_numbers[row]] for row in wrong_rows]
    differences = tweets.features[right_rows] - tweets.features[wrong_rows]

    # A classifier needs two classes, so every other difference is reversed.
    signs = np.resize([-1, 1], len(differences))
    examples = differences.reshape(len(differences), -1) * signs[:, None]
    classifier = LogisticRegression(fit_intercept=False, max_iter=_MAX_ITERATIONS).fit(examples, signs)
    return np.asarray(classifier.coef_.reshape(differences.shape[1:]))


def _fit_match_weights(speeches: Pairs, articles: Pairs, held_out: Bools) -> Floats:
    """Learn to tell right candidates from wrong ones, and return weights for unscaled features.

    Headlines are left out. In these tables only the right answers have one, which would give them away.
    """
    used = ~held_out[speeches.query_numbers]
    examples = np.concatenate((speeches.features[used, _AS_STATED], articles.features[:, _AS_STATED]))
    labels = np.concatenate((speeches.is_gold_text[used], articles.is_gold_text))
    scaler = StandardScaler().fit(examples)
    classifier = LogisticRegression(C=_MATCH_REGULARISATION, max_iter=_MAX_ITERATIONS)
    classifier.fit(scaler.transform(examples), labels)
    return np.asarray(classifier.coef_[0] / scaler.scale_)


def _fit_threshold(articles: Pairs, match_weights: Floats) -> float:
    """Return the score that only the allowed share of ordinary articles pass with their best candidate."""
    candidate_scores = (articles.features @ match_weights).max(axis=1)
    article_scores = np.full(len(articles.gold_counts), _NO_CANDIDATE_SCORE)
    np.maximum.at(article_scores, articles.query_numbers, candidate_scores)
    return float(np.quantile(article_scores, 1 - _SHARE_OF_ARTICLES_MATCHED))
