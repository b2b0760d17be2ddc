"""Find the claims and myths that an article may take up, by their stems and their vectors, and compare it with each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from askance.arrays import Bools, Floats, Ints, highest
from askance.evidence.fact_checks.article import Article
from askance.evidence.fact_checks.index import Claim, Index
from askance.evidence.fact_checks.myths import Myth, MythIndex
from askance.evidence.fact_checks.similarity import Background, Comparison, background_of, compare
from askance.evidence.fact_checks.stemmed_text import StemmedText
from askance.evidence.fact_checks.vectors import VectorStore, dequantise, key_of, quantise
from askance.evidence.store import Download
from askance.model.stem_table import StemTable
from askance.neural.encoder import Encoder

# How many each search takes. Downloads overlap, so that by wording may find several copies of one claim.
_CLAIMS_BY_WORDING = 14
_MYTH_WORDINGS_BY_WORDING = 10
_BY_MEANING = 8
_MIN_COSINE = 0.4


class Candidate(NamedTuple):
    """A claim that an article may take up."""

    claim: Claim
    """For a myth, only one of its wordings."""
    myth: Myth | None
    stem_count: int
    comparison: Comparison
    background: Background

    @property
    def statement(self) -> str:
        """The claim as it is shown to the reader and to the stance model."""
        return self.myth.claim if self.myth else self.claim.claim


class _Neighbours(NamedTuple):
    """Stored vectors, with how near each is to an article's nearest passage and to its opening."""

    keys: Ints
    vectors: Ints
    passage_cosines: Floats
    opening_cosines: Floats

    def nearest_keys(self, is_eligible: Bools) -> Ints:
        """Return the keys that are nearest to one passage, and those that are nearest to the article's subject."""
        rows = np.flatnonzero(is_eligible & (self.passage_cosines >= _MIN_COSINE))
        scores = (self.passage_cosines[rows], self.passage_cosines[rows] + self.opening_cosines[rows])
        nearest_rows = rows[np.concatenate([highest(score, _BY_MEANING) for score in scores])]
        return np.asarray(self.keys[nearest_rows])


def _nearest_by_wording(article: Article, index: Index, count: int) -> list[Claim]:
    passage_idfs = article.holds_stem * article.idf
    return [index.claim(number) for number in index.nearest(article.stem_numbers, passage_idfs, count)]


def _scan(article: Article, vectors: VectorStore, wanted_claims: Iterable[Claim]) -> _Neighbours | None:
    """Read every stored vector. Keep those that are near a passage, and those of `wanted_claims`."""
    queries = np.vstack((article.sentence_vectors, article.opening_vector))
    wanted = np.array([key_of(claim.claim) for claim in wanted_claims], np.int64)
    kept = []
    for keys, stored in vectors.blocks():
        cosines = queries @ dequantise(stored).T
        passage_cosines = article.passage_cosines(cosines[:-1]).max(axis=0)
        is_kept = (passage_cosines >= _MIN_COSINE) | (keys[:, None] == wanted).any(axis=1)
        kept.append(_Neighbours(keys[is_kept], stored[is_kept], passage_cosines[is_kept], cosines[-1, is_kept]))
    return _Neighbours(*map(np.concatenate, zip(*kept, strict=True))) if kept else None


def _best_copies(claims: Iterable[Claim]) -> dict[int, Claim]:
    """Return one copy of each claim, under its key: the one that tells a reader most, and of those the latest."""
    ordered = sorted(claims, key=lambda claim: (bool(claim.rating), bool(claim.url), claim.date, claim))
    return {key_of(claim.claim): claim for claim in ordered}


def with_backgrounds(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return one article's candidates, each with the background that the other claims make."""
    similarities = [(one.statement, one.comparison.similarity) for one in candidates]
    placed = []
    for candidate in candidates:
        own_statement = candidate.statement
        others = [similarity for statement, similarity in similarities if statement != own_statement]
        placed.append(candidate._replace(background=background_of(others)))
    return placed


@dataclass(frozen=True)
class Retriever:
    """Finds candidates by meaning and wording or, with no `encoder`, by wording alone. Threads can share one."""

    table: StemTable
    myths: MythIndex
    encoder: Encoder | None = None

    @cached_property
    def _myth_keys(self) -> Ints:
        return np.array([key_of(wording) for wording in self.myths.myth_of_wording], np.int64)

    def embed(self, texts: Sequence[StemmedText]) -> Floats:
        """Return a vector for each text. With no encoder, it is the sum of the stem table's vectors."""
        if self.encoder:
            return self.encoder.embed([one.text for one in texts])
        return np.array([one.text_vector for one in texts], np.float32)

    def analyse(self, title: str, text: str) -> Article:
        """Return an article as `candidates` takes it."""
        return Article(title, text, self.table, self.embed)

    def candidates(
        self, article: Article, downloads: Sequence[Download], vectors: VectorStore | None
    ) -> list[Candidate]:
        """Return the candidates among `downloads` and the myths. One myth may come in several wordings.

        A claim that is not yet in `vectors` is found only by its wording. Raises `DamagedDownloadError` or
        `DamagedVectorsError`.
        """
        if not article.sentences:
            return []
        with self.myths.opened() as myth_download:
            index, myth_index = (Index(files, article.stem_numbers) for files in (downloads, [myth_download]))
            claims = _nearest_by_wording(article, index, _CLAIMS_BY_WORDING)
            wordings = _nearest_by_wording(article, myth_index, _MYTH_WORDINGS_BY_WORDING)

            vector_of_key: dict[int, Ints] = {}
            if self.encoder and vectors and (neighbours := _scan(article, vectors, [*claims, *wordings])):
                is_myth = np.isin(neighbours.keys, self._myth_keys)
                claim_numbers = index.numbers_of(neighbours.nearest_keys(~is_myth), vectors.keys_by_fingerprint())
                myth_numbers = np.flatnonzero(np.isin(self._myth_keys, neighbours.nearest_keys(is_myth))).tolist()
                claims += map(index.claim, claim_numbers)
                wordings += map(myth_index.claim, myth_numbers)
                vector_of_key = dict(zip(neighbours.keys.tolist(), neighbours.vectors, strict=True))

        candidates = []
        for key, claim in _best_copies(claims).items():
            candidates.append(self._compare(article, claim, None, vector_of_key.get(key)))
        for key, wording in _best_copies(wordings).items():
            myth = self.myths.myth_of_wording[wording.claim]
            candidates.append(self._compare(article, wording, myth, vector_of_key.get(key)))
        return with_backgrounds(candidates)

    def _compare(self, article: Article, claim: Claim, myth: Myth | None, stored_vector: Ints | None) -> Candidate:
        stemmed = StemmedText(claim.claim, self.table)
        if self.encoder and stored_vector is None:
            stored_vector = quantise(self.encoder.embed([claim.claim])[0])
        vector = stemmed.text_vector if stored_vector is None else dequantise(stored_vector)
        return Candidate(claim, myth, len(stemmed.idf), compare(article, stemmed, vector), background_of([]))
