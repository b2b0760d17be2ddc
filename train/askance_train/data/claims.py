"""Sentences with their candidate claims, and which candidates are right, from the fact-check tables."""

import io
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from askance.arrays import Bools, Floats, Ints
from askance.evidence.fact_checks.feed import read_table
from askance.evidence.fact_checks.index import write_index
from askance.evidence.fact_checks.lookup import CANDIDATES, LEAST_CLOSENESS, candidates, sentences_of
from askance.evidence.fact_checks.similarity import bare
from askance.evidence.store import Download
from askance.model.stem_table import stem_table
from askance_train.data.corpus import Article, rows

Row = dict[str, Any]


@dataclass(frozen=True)
class Pairs:
    """A row for each candidate of each query."""

    query: Ints
    measures: Floats
    listed: Bools
    """Whether the claim's id is among the query's right answers."""
    right: Bools
    """The same, or its wording is. The tables hold some fact-checks twice, under different ids."""
    answers: Ints
    """For each query, how many right claims there are."""

    def shown(self, ranks: Floats, margins: Floats) -> Ints:
        """Return the candidate that is shown for each query that has one."""
        order = np.argsort(-ranks, kind="stable")
        order = order[margins[order] > 0]
        return np.asarray(order[np.unique(self.query[order], return_index=True)[1]])

    def mean_average_precision(self, ranks: Floats, depth: int = 5) -> float:
        total = 0.0
        for query, answers in enumerate(self.answers):
            own = self.query == query
            hits = self.listed[own][np.argsort(-ranks[own], kind="stable")][:depth]
            total += (hits * np.cumsum(hits) / np.arange(1, len(hits) + 1)).sum() / answers
        return total / len(self.answers)


def table(data: Path, *names: str) -> list[Row]:
    """Return the tables' rows, merged on their ids."""
    return list({row["id"]: row for name in names[::-1] for row in rows(data / f"factchecks/{name}.jsonl.xz")}.values())


@contextmanager
def indexed(claims: Sequence[Row]) -> Iterator[list[Download]]:
    with closing(sqlite3.connect(":memory:")) as database:
        lines = io.BytesIO("\n".join(map(json.dumps, claims)).encode())
        yield [Download(database, "", write_index(database, read_table(lines), stem_table()))]


def query_pairs(queries: Sequence[Row], claims: Sequence[Row], *, every_rank: bool = False) -> Pairs:
    """With `every_rank`, each query has 30 candidates however far they are, as a ranking benchmark asks."""
    reach = (30, 0.0) if every_rank else (CANDIDATES, LEAST_CLOSENESS)
    with indexed(claims) as index:
        found = list(candidates([query["query"] for query in queries], index, *reach))
    wording = {claim["id"]: bare(claim["claim"]) for claim in claims}
    gold = [{wording[one] for one in query["gold"]} for query in queries]
    return Pairs(
        np.array([one.sentence for one in found]),
        np.array([one.measures for one in found]),
        np.array([claims[one.number]["id"] in queries[one.sentence]["gold"] for one in found]),
        np.array([wording[claims[one.number]["id"]] in gold[one.sentence] for one in found]),
        np.array([len(query["gold"]) for query in queries]),
    )


def article_pairs(articles: Sequence[Article], claims: Sequence[Row]) -> Pairs:
    """Each article is one query, and no match counts as right, though a few are."""
    numbers, measured = [], []
    with indexed(claims) as index:
        for number, article in enumerate(articles):
            places = sentences_of(article.title, article.text)
            for one in candidates([getattr(article, field)[start:end] for field, start, end in places], index):
                numbers.append(number)
                measured.append(one.measures)
    wrong = np.zeros(len(numbers), dtype=bool)
    return Pairs(np.array(numbers), np.array(measured), wrong, wrong, np.zeros(len(articles), int))
