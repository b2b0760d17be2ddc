"""Fetch the sentence encoder, and embed the claims that have no vector yet."""

import os
import shutil
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from urllib.error import HTTPError

import numpy as np

from askance.evidence import store
from askance.evidence.fact_checks.finder import shipped_myth_index
from askance.evidence.fact_checks.index import fingerprint_of, wordings_in
from askance.evidence.fact_checks.vectors import (
    BLOCK_SIZE,
    DamagedVectorsError,
    VectorStore,
    key_of,
    opened_vectors,
    vectors_path,
)
from askance.evidence.update.fetch import Fetcher, Progress
from askance.neural import encoder
from askance.storage.atomic import draft_of

MIRROR_PATH = f"models/{encoder.NAME}"
_HUB = "https://huggingface.co"
_NO_SUCH_FILE = (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN)  # a storage bucket gives the second


class NotOnMirrorError(ValueError):
    """The folder or the mirror has no copy of the encoder."""


def _location_of(name: str, origin: str | None) -> str | Path:
    """Return where one of the encoder's files is fetched from. A folder may also be a copy of its repository."""
    if origin is None:
        hub = os.environ.get("HF_ENDPOINT") or _HUB
        return f"{hub.rstrip('/')}/{encoder.REPOSITORY}/resolve/{encoder.REVISION}/{name}"
    if origin.startswith(("http://", "https://")):
        return f"{origin.rstrip('/')}/{MIRROR_PATH}/{name}"
    for folder in (Path(origin, MIRROR_PATH), Path(origin)):
        if (folder / name).exists():
            return folder / name
    raise NotOnMirrorError(f"there is no {Path(origin, MIRROR_PATH, name)}")


def fetch_encoder(origin: str | None, progress: Progress) -> int:
    """Fetch those of the encoder's files that are missing or damaged, and return how many files it has.

    `origin` is a folder, a mirror's address, or None for the Hugging Face hub. A file is kept only if it has the pinned
    hash. Raises `NotOnMirrorError`, or another of the update's `FAILURES`.
    """
    folder = encoder.encoder_folder()
    for name in encoder.unsound_files(folder):
        location = _location_of(name, origin)
        try:
            with Fetcher(progress).open(location) as source, draft_of(folder / name) as draft:
                with draft.open("wb") as target:
                    shutil.copyfileobj(source, target)
                if encoder.sha256_of(draft) != encoder.SHA256_OF_FILE[name]:
                    raise ValueError(f"{name} is not the file that this version of Askance was built for")
        except HTTPError as error:
            if origin and error.code in _NO_SUCH_FILE:
                error.close()
                raise NotOnMirrorError(f"there is no {location}") from error
            raise
    return len(encoder.SHA256_OF_FILE)


def embed_claims(
    downloads: Sequence[store.Download], sentence_encoder: encoder.Encoder, vectors: VectorStore, progress: Progress
) -> int:
    """Give each claim in `downloads` a vector, unless it has one, and return how many distinct claims there are.

    Each block is stored as soon as it is made, so a run that is stopped loses little. A damaged download is left out.
    """
    wording_of_key: dict[int, str] = {}
    keys_by_fingerprint = {}
    for download in downloads:
        with suppress(store.DamagedDownloadError):
            wordings = wordings_in(download)
            keys = [key_of(wording) for wording in wordings]
            keys_by_fingerprint[fingerprint_of(download)] = np.array(keys, np.int64)
            wording_of_key |= {key: one for key, one in zip(keys, wordings, strict=True) if key not in wording_of_key}

    missing = vectors.set_sources(keys_by_fingerprint)
    waiting = (key for key in wording_of_key if key in missing)
    for done in range(0, len(missing), BLOCK_SIZE):
        progress(done, len(missing))
        block = list(islice(waiting, BLOCK_SIZE))
        vectors.add(np.array(block, np.int64), sentence_encoder.embed([wording_of_key[key] for key in block]))
    vectors.mark_embedded()
    return len(wording_of_key)


def embed_stored_claims(progress: Progress) -> int:
    """Run `embed_claims` on the myths, and then on all that the reader has downloaded.

    A damaged file of vectors is made again. Raises one of the update's `FAILURES`.
    """
    sentence_encoder = encoder.Encoder(encoder.encoder_folder())
    vectors_path().parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        downloads = [stack.enter_context(shipped_myth_index().opened()), *stack.enter_context(store.opened("claims"))]
        with suppress(DamagedVectorsError), opened_vectors() as vectors:
            return embed_claims(downloads, sentence_encoder, vectors, progress)
        vectors_path().unlink(missing_ok=True)
        with opened_vectors() as vectors:
            return embed_claims(downloads, sentence_encoder, vectors, progress)
