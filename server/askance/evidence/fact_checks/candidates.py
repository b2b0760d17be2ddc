"""Find the claims that each sentence might be making, and measure each pair."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from askance.evidence.fact_checks.index import Claim, Index
from askance.evidence.fact_checks.similarity import Similarity, measure_similarity, overlap
from askance.evidence.fact_checks.stemmed_text import StemmedText, letters_and_digits
from askance.evidence.store import Download
from askance.language import stems
from askance.model.stem_table import StemTable
from askance.text.characters import FILLER
from askance.text.unwrap import rejoin_hyphenated

_MAX_SENTENCE_CHARACTERS = 1000
_CACHED_CLAIMS = 500  # an article's sentences often retrieve the same claims


class Retrieval(NamedTuple):
    """How widely to search for each sentence's candidates."""

    max_candidates: int = 4
    min_score: float = 1.3
    """See `Index.nearest`."""
    min_overlap: float = 0
    """A claim is passed over unless one of its versions has this `overlap` with the sentence."""


class Candidate(NamedTuple):
    """A claim that a sentence might be making."""

    sentence_number: int
    claim_number: int
    """The claim's place in the index, which follows the order in which the claims were stored."""
    claim: Claim
    features: list[Similarity]
    """Against each version of the claim: as it is stated, as the fact-check's headline puts it, and both together."""


def find_candidates(
    sentences: Sequence[str], downloads: Sequence[Download], table: StemTable, retrieval: Retrieval
) -> Iterator[Candidate]:
    """Yield the candidates of each sentence in turn, nearest first, from the claims in `downloads`.

    Raises `DamagedDownloadError` if one of them cannot be read.
    """
    stemmed_sentences = [StemmedText(_on_one_line(sentence, table), table) for sentence in sentences]
    index = Index(downloads, {stem for sentence in stemmed_sentences for stem in sentence.idf_by_stem})
    stemmed = lru_cache(_CACHED_CLAIMS)(partial(StemmedText, table=table))

    for sentence_number, sentence in enumerate(stemmed_sentences):
        nearest = index.nearest(sentence.idf_by_stem, retrieval.max_candidates, retrieval.min_score)
        claims = _without_untitled_copies({number: index.claim(number) for number in nearest})
        for claim_number, claim in claims.items():
            versions = _versions(claim)
            if all(overlap(sentence, stemmed(version)) < retrieval.min_overlap for version in versions):
                continue
            similarities = {version: measure_similarity(sentence, stemmed(version)) for version in set(versions)}
            yield Candidate(sentence_number, claim_number, claim, [similarities[version] for version in versions])


def _on_one_line(sentence: str, table: StemTable) -> str:
    """Return `sentence` as it was before any wrapping, with words such as "ordi-nary" whole, and cut to the limit."""

    def is_word(word: str) -> bool:
        return stems.stem_words([word])[0] in table.rows

    if "\n" in sentence:
        sentence = sentence.replace("\r\n", "\n")
        sentence = rejoin_hyphenated(sentence, sentence, is_word).replace(FILLER, "")
    return " ".join(sentence.split())[:_MAX_SENTENCE_CHARACTERS]


def _without_untitled_copies(claims: dict[int, Claim]) -> dict[int, Claim]:
    """Where sources hold one fact-check both with its headline and without, keep the copy that has it."""
    titled = {letters_and_digits(claim.claim) for claim in claims.values() if claim.title}
    return {
        number: claim
        for number, claim in claims.items()
        if claim.title or letters_and_digits(claim.claim) not in titled
    }


def _versions(claim: Claim) -> tuple[str, str, str]:
    """Return the claim, its headline, and both. The claim stands in for a missing headline."""
    return claim.claim, claim.title or claim.claim, f"{claim.claim} {claim.title}".strip()
