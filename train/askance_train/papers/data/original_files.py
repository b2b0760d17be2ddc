"""Read each benchmark's files as its authors publish them.

Each function yields the fields that the benchmark's table in the data folder has, and raises `AskanceError` if the file
is not in its format.
"""

from collections.abc import Iterator
from pathlib import Path

from askance.inputs.files import open_input
from askance.inputs.row import Fields
from askance.inputs.row_files import all_fields, read_fields, read_headerless_rows
from askance_train.data.labels import OBVIOUS_MEANINGS
from askance_train.data.liar import liar_rows


def isot(path: Path) -> Iterator[Fields]:
    """Read `True.csv`, which is all from Reuters, or `Fake.csv`."""
    label = OBVIOUS_MEANINGS[path.stem.lower()]
    domain = "reuters.com" if label == "reliable" else None
    for row in read_fields(path, "title", "text"):
        yield {"title": row["title"], "text": row["text"], "label": label, "domain": domain}


def fakenewsnet(path: Path) -> Iterator[Fields]:
    """Read the titles in a file that is named for its subset and label, such as `politifact_fake.csv`."""
    subset, label = path.stem.split("_")
    for row in read_fields(path, "title"):
        yield {"title": row["title"], "label": OBVIOUS_MEANINGS[label], "extra": {"subset": subset}}


def liar(path: Path) -> Iterator[Fields]:
    """Read a file that is named for its part of the split, such as `train.tsv`."""
    with open_input(path) as file:
        for row in all_fields(liar_rows(file)):
            yield {"text": row["statement"], "raw_label": row["rating"], "split": path.stem}


def twitter15(path: Path) -> Iterator[Fields]:
    """Read a file whose ending is its part of the split, such as `twitter15.dev`."""
    for row in _headerless(path, "id", "text", "rating"):
        yield {"text": row["text"], "raw_label": row["rating"], "split": path.suffix.removeprefix(".")}


def declare(path: Path) -> Iterator[Fields]:
    """Read DeClarE's snippets, each of which has the rating of the claim that it is about."""
    for row in _headerless(path, "rating", "claim_id", "claim", "speaker", "snippet", "domain"):
        if row["rating"] != "cred_label":  # some copies have a header
            extra = {"claim_id": row["claim_id"], "rating": row["rating"]}
            yield {"text": row["snippet"], "raw_label": row["rating"], "domain": row["domain"], "extra": extra}


def _headerless(path: Path, *names: str) -> Iterator[Fields]:
    with open_input(path) as file:
        yield from all_fields(read_headerless_rows(file, names))
