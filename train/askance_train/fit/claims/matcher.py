"""Fit the claim matcher, and measure it on queries and articles that it was not fitted on."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from askance.arrays import Bools, Floats
from askance.evidence.fact_checks.lookup import related_fact_checks
from askance.evidence.fact_checks.similarity import Likeness
from askance_train.data.claims import Pairs, Row, article_pairs, indexed, query_pairs, table
from askance_train.data.corpus import SCORED_LABELS, Article

_ARTICLES_MATCHED = 0.01
_FOLDS = 5
TEST_YEAR = "2026"


@dataclass(frozen=True)
class ClaimData:
    tweets: Pairs
    speeches: Pairs
    occasions: list[str]
    """The debate or speech that each of `speeches`' queries is from."""
    articles: Pairs


def _ordinary(articles: Sequence[Article], *years: str) -> list[Article]:
    return [one for one in articles if one.label == "reliable" and one.by_publisher and one.year in years]


def _every_claim(data: Path) -> list[Row]:
    return table(data, "checkthat2022", "known-lie", "politifact2026")


def _tweets(data: Path, *splits: str) -> Pairs:
    queries = [query for query in table(data, "checkthat2022-queries") if query["split"] in splits]
    return query_pairs(queries, table(data, "checkthat2022"), every_rank=True)


def _occasion(query: Row) -> str:
    return str(query["id"].partition("/")[0])


def load_claim_data(data: Path, articles: Sequence[Article]) -> ClaimData:
    queries = table(data, "known-lie-queries")
    return ClaimData(
        _tweets(data, "train", "dev", "test2021"),
        query_pairs(queries, table(data, "known-lie", "politifact2026")),
        list(map(_occasion, queries)),
        article_pairs(_ordinary(articles, "2022", "2023", "2024", "2025"), _every_claim(data)),
    )


def _fit_ranking(tweets: Pairs) -> Floats:
    """Learn from how each right candidate differs from the same query's wrong ones."""
    answer = dict(zip(tweets.query[tweets.right].tolist(), np.flatnonzero(tweets.right).tolist(), strict=True))
    wrong = [row for row in np.flatnonzero(~tweets.right).tolist() if tweets.query[row] in answer]
    gaps = tweets.measures[[answer[tweets.query[row]] for row in wrong]] - tweets.measures[wrong]
    signs = np.arange(len(gaps)) % 2 * 2 - 1
    fitted = LogisticRegression(fit_intercept=False, max_iter=1000).fit(
        gaps.reshape(len(gaps), -1) * signs[:, None], signs
    )
    return np.asarray(fitted.coef_.reshape(gaps.shape[1:]))


def fit_likeness(known: ClaimData, queries: Bools | None = None) -> Likeness:
    """`queries` says which of the speeches' queries to use.

    Only the claim's own wording is learnt from: in the tables, a PolitiFact row has a headline only if it is an answer.
    """
    speeches, articles = known.speeches, known.articles
    used = np.ones(len(speeches.query), dtype=bool) if queries is None else queries[speeches.query]
    measured = np.concatenate((speeches.measures[used, 0], articles.measures[:, 0]))
    spread = measured.std(axis=0)
    fitted = LogisticRegression(C=0.2, max_iter=1000).fit(
        (measured - measured.mean(axis=0)) / spread, np.concatenate((speeches.right[used], articles.right))
    )
    showing, highest = fitted.coef_[0] / spread, np.full(len(articles.answers), -1e9)
    np.maximum.at(highest, articles.query, (articles.measures @ showing).max(axis=1))
    return Likeness(_fit_ranking(known.tweets), showing, float(np.quantile(highest, 1 - _ARTICLES_MATCHED)))


def _match_figures(name: str, pairs: Pairs, ranks: Floats, margins: Floats) -> Iterator[tuple[str, str]]:
    shown, answerable = pairs.shown(ranks, margins), np.count_nonzero(pairs.answers)
    for rule, right in (("by wording", pairs.right[shown]), ("by id", pairs.listed[shown])):
        figure = f"{right.sum() / answerable:.1%}, {right.mean():.1%}"
        yield f"{name}: queries with a right match, and matches that are right ({rule})", figure


def claim_figures(data: Path, known: ClaimData, likeness: Likeness) -> Iterator[tuple[str, str]]:
    test = _tweets(data, "test2022")
    yield "MAP@5 on CheckThat! test2022", f"{test.mean_average_precision(likeness.ranks(test.measures)):.3f}"

    speeches, margins = known.speeches, np.zeros(len(known.speeches.query))
    folds = np.array([zlib.crc32(occasion.encode()) % _FOLDS for occasion in known.occasions])
    for fold in range(_FOLDS):
        held = folds[speeches.query] == fold
        margins[held] = fit_likeness(known, folds != fold).margins(speeches.measures[held])
    yield from _match_figures("Known-lie", speeches, likeness.ranks(speeches.measures), margins)

    queries = table(data, "assisting-queries")
    pairs = query_pairs(queries, table(data, "assisting"))
    unseen = fit_likeness(known, ~np.isin(known.occasions, list(map(_occasion, queries))))
    yield from _match_figures("Assisting", pairs, unseen.ranks(pairs.measures), unseen.margins(pairs.measures))


def corpus_figures(data: Path, articles: Sequence[Article]) -> Iterator[tuple[str, str]]:
    with indexed(_every_claim(data)) as index:
        for label in SCORED_LABELS:
            own = [article for article in articles if article.label == label]
            found = [related_fact_checks(one.title, one.text, index) for one in own[:: 1 + len(own) // 1000]]
            share = np.mean([any(match["rated_false"] for match in matches) for matches in found])
            yield f"{label.capitalize()} articles that match a claim rated false, of {len(found):,}", f"{share:.1%}"


def matches_in_new_articles(data: Path, articles: Sequence[Article]) -> list[list[tuple[str, str]]]:
    """For each ordinary article of the test year, return the sentences and claims that the shipped matcher shows."""
    with indexed(_every_claim(data)) as index:
        found = (related_fact_checks(one.title, one.text, index) for one in _ordinary(articles, TEST_YEAR))
        return [[(match["text"], match["claim"]) for match in own] for own in found]
