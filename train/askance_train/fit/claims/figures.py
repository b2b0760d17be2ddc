"""Measure the claim matcher on queries and articles that it was not fitted on."""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from askance import paths
from askance.arrays import Floats, Ints
from askance.evidence.fact_checks.lookup import related_fact_checks
from askance.evidence.fact_checks.matcher import ClaimMatcher, load_claim_matcher
from askance.model.stem_table import load_stem_table
from askance.reply import FactCheck
from askance_train.data import claims
from askance_train.data.claims import Pairs
from askance_train.data.corpus import SCORED_LABELS, Article
from askance_train.fit.claims import TEST_YEAR
from askance_train.fit.claims.matcher import TrainingData, fit_claim_matcher, load_training_data

Figure = tuple[str, str]
"""What was measured, and the result as it is printed."""

_FOLDS = 5
_RANKING_DEPTH = 5
_ARTICLES_PER_LABEL = 1000


def claim_figures(data_folder: Path, articles: Sequence[Article], weights_root: Path) -> Iterator[Figure]:
    """Yield the figures of the matcher and stem table under `weights_root`.

    The matcher was fitted on Known-lie, whose speeches Assisting shares. So for those two it is fitted again, without
    the speeches that are tested. The last figures are each match in the test year's ordinary news, for someone to read.
    """
    table = load_stem_table(weights_root / paths.STEM_TABLE.name)
    matcher = load_claim_matcher(weights_root / paths.CLAIM_MATCHER.name, table)

    tweets = claims.tweet_pairs(data_folder, table, "test2022")
    precision = mean_average_precision(tweets, matcher.ranking_scores(tweets.features))
    yield f"MAP@{_RANKING_DEPTH} on CheckThat! test2022", f"{precision:.3f}"

    training_data = load_training_data(data_folder, articles, table)
    yield from _known_lie_figures(training_data, matcher)
    yield from _assisting_figures(data_folder, training_data)
    yield from _article_figures(data_folder, articles, matcher)


def mean_average_precision(pairs: Pairs, ranking_scores: Floats) -> float:
    """Return MAP@5 over the queries of `pairs`, each of which must have a right answer."""
    average_precisions = []
    for query_number, gold_count in enumerate(pairs.gold_counts):
        of_query = pairs.query_numbers == query_number
        best_first = np.argsort(-ranking_scores[of_query], kind="stable")
        hits = pairs.is_gold_id[of_query][best_first][:_RANKING_DEPTH]
        precision_at_rank = np.cumsum(hits) / np.arange(1, len(hits) + 1)
        average_precisions.append(precision_at_rank[hits].sum() / gold_count)
    return float(np.mean(average_precisions))


def _known_lie_figures(data: TrainingData, matcher: ClaimMatcher) -> Iterator[Figure]:
    """Cross-validate the match model, with each debate or speech whole in one fold."""
    speeches = data.speeches
    fold_of_query = np.array([zlib.crc32(occasion.encode()) % _FOLDS for occasion in data.occasions])
    margins = np.zeros(len(speeches.features))
    for fold in np.unique(fold_of_query):
        held_out = fold_of_query == fold
        tested = held_out[speeches.query_numbers]
        margins[tested] = fit_claim_matcher(data, held_out).margins(speeches.features[tested])
    yield from _match_figures("Known-lie", speeches, matcher.ranking_scores(speeches.features), margins)


def _assisting_figures(data_folder: Path, data: TrainingData) -> Iterator[Figure]:
    queries = claims.read_records(data_folder, "assisting-queries")
    pairs = claims.query_pairs(queries, claims.read_records(data_folder, "assisting"), data.table)
    held_out = np.isin(data.occasions, [claims.occasion_of(query) for query in queries])
    matcher = fit_claim_matcher(data, held_out)
    yield from _match_figures(
        "Assisting", pairs, matcher.ranking_scores(pairs.features), matcher.margins(pairs.features)
    )


def _match_figures(name: str, pairs: Pairs, ranking_scores: Floats, margins: Floats) -> Iterator[Figure]:
    """Yield the recall and precision of what would be shown, under each way of telling a right match."""
    shown = _shown_candidates(pairs, ranking_scores, margins)
    answerable_queries = np.count_nonzero(pairs.gold_counts)
    for rule, is_right in (("by wording", pairs.is_gold_text[shown]), ("by id", pairs.is_gold_id[shown])):
        recall = f"{is_right.sum() / answerable_queries:.1%}"
        precision = f"{is_right.mean():.1%}" if len(shown) else "no matches"
        yield f"{name}: queries with a right match, and matches that are right ({rule})", f"{recall}, {precision}"


def _shown_candidates(pairs: Pairs, ranking_scores: Floats, margins: Floats) -> Ints:
    """Return the best-ranked match of each query that has a match."""
    best_first = np.argsort(-ranking_scores, kind="stable")
    matches = best_first[margins[best_first] > 0]
    _, first_of_each_query = np.unique(pairs.query_numbers[matches], return_index=True)
    return np.asarray(matches[first_of_each_query])


def _article_figures(data_folder: Path, articles: Sequence[Article], matcher: ClaimMatcher) -> Iterator[Figure]:
    """Yield how often whole articles match, looked up as a check looks them up."""
    with claims.indexed(claims.every_claim(data_folder), matcher.table) as downloads:

        def look_up(chosen: Sequence[Article]) -> list[list[FactCheck]]:
            return [related_fact_checks(article.title, article.text, downloads, matcher) for article in chosen]

        for label in SCORED_LABELS:
            with_label = [article for article in articles if article.label == label]
            sample = with_label[:: 1 + len(with_label) // _ARTICLES_PER_LABEL]
            share = np.mean([any(match["rated_false"] for match in matches) for matches in look_up(sample)])
            yield f"{label.capitalize()} articles that match a claim rated false, of {len(sample):,}", f"{share:.1%}"
        in_test_year = look_up(claims.ordinary_articles(articles, TEST_YEAR))

    matched = [matches for matches in in_test_year if matches]
    yield f"Reliable articles of {TEST_YEAR} that match a claim", f"{len(matched)} of {len(in_test_year)}"
    for matches in matched:
        for match in matches:
            sentence = " ".join(match["text"].split())
            yield f"Matched in {TEST_YEAR}: {sentence}", match["claim"]
