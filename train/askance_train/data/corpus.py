"""Read the article corpus and the benchmarks from the data folder."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from askance.arrays import Bools, Floats
from askance.errors import AskanceError
from askance.inputs.row import Fields
from askance.inputs.row_files import read_fields

SCORED_LABELS = ("reliable", "unreliable")
"""The labels on which a model is fitted, and judged right or wrong."""
_SOBER_TEXTS = Path(__file__).with_name("probes") / "sober.jsonl"
_GENRE_TEXTS = _SOBER_TEXTS.with_name("genres.jsonl")


@dataclass(frozen=True)
class Article:
    """A labelled text, with what is known of where it came from."""

    title: str
    text: str
    label: str
    """`reliable`, `unreliable`, `mixed` or `satire`."""
    publisher: str = ""
    """The collection stands in where the publisher is unknown."""
    collection: str = ""
    fold: int = 0
    """Its cross-validation fold, which all of a publisher's articles share."""
    by_publisher: bool = False
    """Whether the label is the publisher's, and not a finding about this article."""
    rating: float | None = None
    """The publisher's score in Lin et al. 2023, from 0 (worst) to 1."""
    lean: str | None = None
    """The publisher's political lean, as Media Bias/Fact Check gives it."""
    topic: str | None = None
    year: str | None = None


def data_folder() -> Path:
    """Return the folder that ASKANCE_DATA names. Raises `AskanceError` if it names none that holds the corpus."""
    folder = os.environ.get("ASKANCE_DATA")
    if not folder or not Path(folder, "articles").is_dir():
        raise AskanceError("no_data", "Set ASKANCE_DATA to the data folder, which holds articles/, pages/ and so on.")
    return Path(folder)


def rows(path: Path, *required: str) -> list[Fields]:
    """Return all the rows of a table in the data folder. Raises `AskanceError`, naming it, if any cannot be read."""
    try:
        return list(read_fields(path, *required))
    except AskanceError as error:
        raise AskanceError(error.code, f"{path}: {error.message}") from error


def load_corpus(data: Path) -> list[Article]:
    """Return every article that has a text, from all the collections in the data folder, in a fixed order."""
    ratings = {row["domain"]: float(row["pc1"]) for row in rows(data / "ratings/lin2023.csv", "domain", "pc1")}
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
    """Return the reliable and unreliable texts of one `kind` in the benchmark called `name`."""
    return [
        Article(row["title"] or "", row["text"], row["label"], publisher=row.get("domain") or name, collection=name)
        for row in rows(data / f"benchmarks/{name}.jsonl.xz")
        if row["text"] and row["label"] in SCORED_LABELS and row["kind"] == kind
    ]


def sober_texts() -> list[Article]:
    """Return model-written explainers, debunks and notices, each as its own publisher. They are only ever tested on."""
    return [Article(row["title"], row["text"], "reliable", publisher=row["title"]) for row in rows(_SOBER_TEXTS)]


def genre_texts() -> dict[str, list[tuple[str, str]]]:
    """Return model-written headlines and texts by genre, with near misses under "none". They are only tested on."""
    by_genre: dict[str, list[tuple[str, str]]] = {}
    for row in rows(_GENRE_TEXTS):
        by_genre.setdefault(row["genre"], []).append((row["title"] or "", row["text"]))
    return by_genre


def labelled(articles: Sequence[Article], *labels: str) -> Bools:
    """Return a mask of the articles that have one of these labels."""
    return np.array([article.label in labels for article in articles], dtype=bool)


def publisher_weights(articles: Sequence[Article]) -> Floats:
    """Return a weight for each article, so that no publisher and no label dominates.

    An article weighs 1/sqrt(n), where its publisher has n articles with its label. Each label then totals 1.
    """
    counts = Counter((article.publisher, article.label) for article in articles)
    weights = np.array([counts[article.publisher, article.label] ** -0.5 for article in articles])
    _labels, label_indices = np.unique([article.label for article in articles], return_inverse=True)
    label_totals = np.bincount(label_indices, weights)
    return np.asarray(weights / label_totals[label_indices])
