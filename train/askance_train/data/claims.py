"""The claims in the data folder as a look-up searches them, and the encoder with which to embed them."""

import io
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from askance.evidence.fact_checks import feed
from askance.evidence.fact_checks.candidates import Retriever
from askance.evidence.fact_checks.index import Claim, write_index
from askance.evidence.fact_checks.vectors import VectorStore
from askance.evidence.store import Download
from askance.evidence.update.models import embed_claims
from askance.evidence.update.sources import FACT_CHECKERS_MIRROR_PATH, FEED_MIRROR_PATH
from askance.inputs.row import Fields
from askance.neural import encoder


class Collection(NamedTuple):
    """Claims to search, with their vectors and those of the myths."""

    downloads: list[Download]
    vectors: VectorStore | None


def hub_encoder_folder() -> Path:
    """Return the folder in the hub's cache that holds the pinned encoder, which the first call downloads."""
    from huggingface_hub import snapshot_download

    files = list(encoder.SHA256_OF_FILE)
    return Path(snapshot_download(encoder.REPOSITORY, revision=encoder.REVISION, allow_patterns=files))


def claims_in(rows: Iterable[Fields]) -> list[Claim]:
    """Return the rows of a table of fact-checks as an update reads them."""
    return list(feed.distinct(feed.read_table(io.BytesIO("\n".join(map(json.dumps, rows)).encode()))))


def claims_in_feed_sample(data: Path) -> list[Claim]:
    """Return what an update keeps of the sample of the live feed."""
    with (data / FACT_CHECKERS_MIRROR_PATH).open("rb") as checkers, (data / FEED_MIRROR_PATH).open("rb") as sample:
        return list(feed.read_feed(sample, feed.read_allow_list(checkers)))


@contextmanager
def collection_of(claims: Sequence[Claim], retriever: Retriever) -> Iterator[Collection]:
    """Yield `claims` indexed in memory, and embedded if `retriever` has an encoder."""
    with ExitStack() as stack:
        index, vector_file = (stack.enter_context(closing(sqlite3.connect(":memory:"))) for _ in range(2))
        download = Download(index, fetched="", rows=write_index(index, claims, retriever.table))
        vectors = None
        if retriever.encoder:
            vectors = VectorStore(vector_file)
            myths = stack.enter_context(retriever.myths.opened())
            embed_claims([myths, download], retriever.encoder, vectors, progress=lambda done, total: None)
        yield Collection([download], vectors)
