"""Search with whatever the reader has for matching by meaning: the encoder and the claims' vectors, or neither."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from askance.evidence.fact_checks.finder import ClaimFinder, shipped_finder, shipped_myth_index
from askance.evidence.fact_checks.index import fingerprint_of
from askance.evidence.fact_checks.vectors import DamagedVectorsError, VectorStore, opened_vectors, vectors_path
from askance.evidence.store import Download
from askance.messages import say
from askance.neural.encoder import installed_encoder, is_installed
from askance.reply import CheckedClaim, FactCheck, MeaningState

_Found = TypeVar("_Found")


class Installed:
    """The encoder and the vectors, as one look-up finds them. If either is damaged, the search goes on without it."""

    def __init__(self) -> None:
        self.damage: str | None = None
        """A sentence for the reader, once damage has been met."""

    def fact_checks(self, title: str, text: str, downloads: Sequence[Download]) -> list[FactCheck]:
        """Return what `ClaimFinder.fact_checks` does. Raises `DamagedDownloadError`."""
        return self._search(lambda finder, vectors: finder.fact_checks(title, text, downloads, vectors))

    def nearest(self, query: str, downloads: Sequence[Download]) -> list[CheckedClaim]:
        """Return what `ClaimFinder.nearest` does. Raises `DamagedDownloadError`."""
        return self._search(lambda finder, vectors: finder.nearest(query, downloads, vectors))

    def _search(self, query: Callable[[ClaimFinder, VectorStore | None], _Found]) -> _Found:
        """Return what `query` finds with the best finder that there is."""
        encoder = installed_encoder()
        if encoder is None and is_installed():
            self.damage = say("meaningDamaged")
        if encoder and vectors_path().exists():
            try:
                with opened_vectors() as vectors:
                    return query(shipped_finder(encoder), vectors)
            except DamagedVectorsError:
                self.damage = say("meaningDamaged")
        return query(shipped_finder(encoder), None)

    def state(self, downloads: Sequence[Download]) -> MeaningState:
        """Return whether the myths and `downloads` are matched by meaning. Raises `DamagedDownloadError`."""
        if not is_installed():
            return "off"
        if vectors_path().exists() and not self.damage:
            with suppress(DamagedVectorsError), opened_vectors() as vectors, shipped_myth_index().opened() as myths:
                if set(map(fingerprint_of, (myths, *downloads))) <= vectors.embedded_fingerprints():
                    return "on"
        return "unfinished"
