"""Read the article corpus and the benchmarks from the data folder."""

import csv
import json
import lzma
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from askance.arrays import Bools, Floats
from askance.errors import AskanceError

SCORED_LABELS = ("reliable", "unreliable")


@dataclass(frozen=True)
class Article:
    title: str
    text: str
    label: str
    """`reliable`, `unreliable`, `mixed` or `satire`."""
    publisher: str = ""
    """The collection stands in where the publisher is unknown."""
    collection: str = ""
    fold: int = 0
    by_publisher: bool = False
    """Whether the label is the publisher's, and not a finding about this article."""
    rating: float | None = None
    """The publisher's score in Lin et al. 2023, from 0 (worst) to 1."""
    lean: str | None = None
    topic: str | None = None
    year: str | None = None


def data_folder() -> Path:
    folder = os.environ.get("ASKANCE_DATA")
    if not folder or not Path(folder, "articles").is_dir():
        raise AskanceError("no_data", "Set ASKANCE_DATA to the data folder, which holds articles/, pages/ and so on.")
    return Path(folder)


def rows(path: Path) -> list[dict[str, Any]]:
    with lzma.open(path) as lines:
        return [json.loads(line) for line in lines]


def load_corpus(data: Path) -> list[Article]:
    with (data / "ratings/lin2023.csv").open(encoding="utf-8", newline="") as file:
        ratings = {row["domain"]: float(row["pc1"]) for row in csv.DictReader(file)}
    return [
        Article(
            title=row["title"] or "",
            text=row["text"],
            label=row["label"],
            publisher=row["publisher"] or row["collection"],
            collection=row["collection"],
            fold=row["fold"],
            by_publisher=row["label_basis"] == "publisher",
            rating=ratings.get(row["publisher"]),
            lean=row["lean"],
            topic=row["topic"],
            year=row["date"] and row["date"][:4],
        )
        for path in sorted(data.glob("articles/*.jsonl.xz"))
        for row in rows(path)
        if row["text"]
    ]


def load_benchmark(data: Path, name: str, kind: str = "article") -> list[Article]:
    return [
        Article(row["title"] or "", row["text"], row["label"], row.get("domain") or name, name)
        for row in rows(data / f"benchmarks/{name}.jsonl.xz")
        if row["text"] and row["label"] in SCORED_LABELS and row["kind"] == kind
    ]


def sober_texts() -> list[Article]:
    """Return model-written explainers, debunks and notices. They are only ever tested on."""
    lines = files("askance_train.data").joinpath("probes/sober.jsonl").read_bytes().splitlines()
    return [Article(row["title"], row["text"], "reliable", row["title"]) for row in map(json.loads, lines)]


def labelled(articles: Sequence[Article], *labels: str) -> Bools:
    return np.array([article.label in labels for article in articles], dtype=bool)


def publisher_weights(articles: Sequence[Article]) -> Floats:
    """Weigh each article 1/sqrt(its publisher's articles with its label), and give each label a total of 1."""
    sizes = Counter((article.publisher, article.label) for article in articles)
    weights = np.array([sizes[article.publisher, article.label] ** -0.5 for article in articles])
    _, label = np.unique([article.label for article in articles], return_inverse=True)
    return np.asarray(weights / np.bincount(label, weights)[label])
