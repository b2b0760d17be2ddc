"""Read the fact-checks in the data folder, the texts that are paired with them, and the labelled passages."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from askance.evidence.fact_checks.stance import Relation
from askance.inputs.row import Fields
from askance.reply import Field
from askance_train.data.corpus import rows

STANCE_FOLDER = Path(__file__).with_name("stance")
_PROBES_FOLDER = Path(__file__).with_name("probes")
DEBUNKS = "factcheck-articles"
"""The collection of the corpus whose articles are fact-checks."""
_REPORTING_FOLDS = (1, 3)
_FIRST_RECENT_YEAR = "2020"
_QUERIES_ENDING = "-queries.jsonl.xz"


@dataclass(frozen=True)
class Text:
    """An article of the corpus, or a text that is paired with its fact-checks."""

    id: str
    title: str
    text: str
    kind: str = ""
    """For the corpus, the article's label, or `debunk`."""
    year: str = ""
    is_for_reporting: bool = False
    """Whether it is kept for measuring, so that nothing may be fitted or tuned on it."""
    gold: tuple[str, ...] = ()
    """The ids of the fact-checks whose claims it makes."""

    @property
    def is_recent(self) -> bool:
        """Whether it is known to date from 2020 or later."""
        return self.year >= _FIRST_RECENT_YEAR


@dataclass(frozen=True)
class LabelledPassage:
    """A stretch of a corpus article, and what it does with a claim. The label is model-written."""

    article: str
    field: Field
    start: int
    end: int
    claim: str
    """The id of a myth or of a fact-check."""
    relation: Relation

    def words_in(self, article: Text) -> str:
        """Return the passage's text, with single spaces."""
        return " ".join(getattr(article, self.field)[self.start : self.end].split())


def share_of(identifier: str, shares: int) -> int:
    """Return which of a number of equal shares an id falls in. It is the same in every run."""
    return zlib.crc32(identifier.encode()) % shares


def shuffled(text: Text) -> int:
    """Return a key that sorts texts into an order that is random, but the same in every run."""
    return zlib.crc32(text.id.encode())


def load_fact_checks(data: Path) -> dict[str, list[Fields]]:
    """Return the rows of every table of fact-checks, by id. The tables overlap, so an id may have several."""
    copies: dict[str, list[Fields]] = {}
    for path in sorted(data.glob("factchecks/*.jsonl.xz")):
        if not path.name.endswith(_QUERIES_ENDING):
            for row in rows(path, "id", "claim"):
                copies.setdefault(row["id"], []).append(row)
    return copies


def load_queries(data: Path, table: str, *splits: str) -> list[Text]:
    """Return the texts that are paired with one table's fact-checks: those in `splits`, or all if none is named."""
    return [
        Text(row["id"], row.get("title") or "", row["query"], gold=tuple(row["gold"]))
        for row in rows(data / f"factchecks/{table}{_QUERIES_ENDING}", "id", "query")
        if not splits or row["split"] in splits
    ]


def load_articles(data: Path) -> list[Text]:
    """Return the corpus, in an order that is shuffled but fixed, so that any first part of it is a fair sample.

    Two folds of publishers are for reporting. The debunks all have one publisher, so they are halved by id.
    """
    articles = []
    for path in sorted(data.glob("articles/*.jsonl.xz")):
        for row in rows(path):
            kind, is_for_reporting = row["label"], row["fold"] in _REPORTING_FOLDS
            if row["collection"] == DEBUNKS:
                kind, is_for_reporting = "debunk", share_of(row["id"], 2) == 1
            year = (row["date"] or "")[:4]
            articles.append(Text(row["id"], row["title"] or "", row["text"] or "", kind, year, is_for_reporting))
    return sorted(articles, key=shuffled)


def load_probes(name: str) -> list[Text]:
    """Return the `debunks` or the `retellings`, which a model wrote without sight of the code or the myths."""
    return [Text(row["title"], row["title"], row["text"]) for row in rows(_PROBES_FOLDER / f"{name}.jsonl")]


def load_labelled_passages() -> list[LabelledPassage]:
    """Return the labelled passages, none of which is from an article that is kept for reporting."""
    with (STANCE_FOLDER / "passages.tsv").open(encoding="utf-8", newline="") as file:
        return [
            LabelledPassage(
                row["article"],
                cast("Field", row["field"]),
                int(row["start"]),
                int(row["end"]),
                row["claim"],
                cast("Relation", row["relation"]),
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def is_kept_from_stance_model(article_id: str) -> bool:
    """Return whether an article's labels are kept for the matcher, which must see the stance model on unseen text."""
    return share_of(f"matcher {article_id}", 3) == 0
