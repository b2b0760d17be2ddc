"""Read each benchmark's files as its authors publish them, into the records of our tables."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Record = dict[str, Any]
_LONGEST_CELL = 2**30  # FakeNewsNet lists every tweet of a story in one cell
_LABELS = {"true": "reliable", "real": "reliable", "fake": "unreliable", "false": "unreliable"}


def _csv(path: Path) -> Iterator[dict[str, str]]:
    csv.field_size_limit(_LONGEST_CELL)
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file)


def _tsv(path: Path) -> Iterator[list[str]]:
    """Quote marks are text here. Read as CSV quoting, they merge some of LIAR's lines."""
    return (line.split("\t") for line in path.read_text(encoding="utf-8-sig").split("\n") if line.strip())


def isot(path: Path) -> Iterator[Record]:
    label = _LABELS[path.stem.lower()]
    domain = "reuters.com" if label == "reliable" else None
    return ({"title": row["title"], "text": row["text"], "label": label, "domain": domain} for row in _csv(path))


def fakenewsnet(path: Path) -> Iterator[Record]:
    subset, label = path.stem.split("_")
    return ({"title": row["title"], "label": _LABELS[label], "extra": {"subset": subset}} for row in _csv(path))


def liar(path: Path) -> Iterator[Record]:
    return ({"text": text, "raw_label": rating, "split": path.stem} for _, rating, text, *_ in _tsv(path))


def twitter15(path: Path) -> Iterator[Record]:
    return ({"text": text, "raw_label": rating, "split": path.suffix[1:]} for _, text, rating in _tsv(path))


def declare(path: Path) -> Iterator[Record]:
    for rating, claim, _, _, snippet, domain in _tsv(path):
        if rating != "cred_label":
            extra = {"claim_id": claim, "rating": rating}
            yield {"text": snippet, "raw_label": rating, "domain": domain, "extra": extra}
