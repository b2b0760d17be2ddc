"""Read the fact-check tables, and pair queries and articles with their candidate claims.

A claim's record has `id` and `claim`. A query's has `id`, `query`, and the ids of its right claims in `gold`.
"""

import io
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from askance.arrays import Bools, Floats, Ints
from askance.evidence.fact_checks.candidates import Retrieval, find_candidates
from askance.evidence.fact_checks.feed import read_table
from askance.evidence.fact_checks.index import write_index
from askance.evidence.fact_checks.lookup import article_sentences
from askance.evidence.fact_checks.stemmed_text import letters_and_digits
from askance.evidence.store import Download
from askance.inputs.row import Fields
from askance.model.stem_table import StemTable
from askance_train.data.corpus import Article, rows

_AS_IN_A_CHECK = Retrieval()
_AS_IN_A_RANKING_BENCHMARK = Retrieval(max_candidates=30, min_score=0)


@dataclass(frozen=True)
class Pairs:
    """Queries with their candidate claims. Each array but `gold_counts` has an entry for each candidate."""

    query_numbers: Ints
    features: Floats
    """As `ClaimMatcher` takes them."""
    is_gold_id: Bools
    """Whether the claim's id is among the query's right answers."""
    is_gold_text: Bools
    """Whether its text is that of a right answer. The tables hold some fact-checks twice, under different ids."""
    gold_counts: Ints
    """For each query, how many right answers it has."""


def read_records(data_folder: Path, *table_names: str) -> list[Fields]:
    """Return the records of these tables in `factchecks/`. Where several hold an id, the first one named wins."""
    by_id = {
        record["id"]: record
        for name in reversed(table_names)
        for record in rows(data_folder / f"factchecks/{name}.jsonl.xz")
    }
    return list(by_id.values())


def every_claim(data_folder: Path) -> list[Fields]:
    """Return the claims that whole articles are matched against, in fitting and in measuring."""
    return read_records(data_folder, "checkthat2022", "known-lie", "politifact2026")


def occasion_of(query: Fields) -> str:
    """Return the debate or speech that a Known-lie or Assisting query is from."""
    return str(query["id"].partition("/")[0])


def ordinary_articles(articles: Sequence[Article], *years: str) -> list[Article]:
    """Return the articles of these years from reliable publishers, which should seldom match a claim."""
    return [
        article
        for article in articles
        if article.label == "reliable" and article.by_publisher and article.year in years
    ]


@contextmanager
def indexed(claims: Sequence[Fields], table: StemTable) -> Iterator[list[Download]]:
    """Yield `claims` as `askance update` would store them, but in memory."""
    json_lines = io.BytesIO("\n".join(map(json.dumps, claims)).encode())
    with closing(sqlite3.connect(":memory:")) as database:
        count = write_index(database, read_table(json_lines), table)
        yield [Download(database, "", count)]


def query_pairs(
    queries: Sequence[Fields], claims: Sequence[Fields], table: StemTable, retrieval: Retrieval = _AS_IN_A_CHECK
) -> Pairs:
    """Return each query's candidates among `claims`, which must include every right answer."""
    with indexed(claims, table) as downloads:
        candidates = list(find_candidates([query["query"] for query in queries], downloads, table, retrieval))

    text_of_id = {claim["id"]: letters_and_digits(claim["claim"]) for claim in claims}
    is_gold_id, is_gold_text = [], []
    for candidate in candidates:
        claim_id = claims[candidate.claim_number]["id"]
        gold_ids = queries[candidate.sentence_number]["gold"]
        is_gold_id.append(claim_id in gold_ids)
        is_gold_text.append(any(text_of_id[claim_id] == text_of_id[gold_id] for gold_id in gold_ids))
    return Pairs(
        query_numbers=np.array([candidate.sentence_number for candidate in candidates]),
        features=np.array([candidate.features for candidate in candidates]),
        is_gold_id=np.array(is_gold_id),
        is_gold_text=np.array(is_gold_text),
        gold_counts=np.array([len(query["gold"]) for query in queries]),
    )


def tweet_pairs(data_folder: Path, table: StemTable, *splits: str) -> Pairs:
    """Return the tweets in these splits of CheckThat! 2022, each with its nearest claims, however far they are."""
    tweets = [query for query in read_records(data_folder, "checkthat2022-queries") if query["split"] in splits]
    return query_pairs(tweets, read_records(data_folder, "checkthat2022"), table, _AS_IN_A_RANKING_BENCHMARK)


def article_pairs(articles: Sequence[Article], claims: Sequence[Fields], table: StemTable) -> Pairs:
    """Return each article as one query, with the candidates of all its sentences.

    No candidate counts as right, though a few are.
    """
    article_numbers, features = [], []
    with indexed(claims, table) as downloads:
        for number, article in enumerate(articles):
            sentences = [sentence["text"] for sentence in article_sentences(article.title, article.text)]
            for candidate in find_candidates(sentences, downloads, table, _AS_IN_A_CHECK):
                article_numbers.append(number)
                features.append(candidate.features)
    none_right = np.zeros(len(article_numbers), dtype=bool)
    return Pairs(np.array(article_numbers), np.array(features), none_right, none_right, np.zeros(len(articles), int))
