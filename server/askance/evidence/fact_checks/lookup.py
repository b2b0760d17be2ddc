"""Find the fact-checks that are related to an article's sentences."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from askance.evidence.fact_checks.index import Claim, Index
from askance.evidence.fact_checks.rating import is_rated_false
from askance.evidence.fact_checks.similarity import Wording, bare, measures, shipped_likeness
from askance.evidence.store import Download
from askance.language.english.sentences import sentence_spans
from askance.limits import MAX_CHARACTERS, MAX_TITLE_CHARACTERS
from askance.model.stem_table import stem_table
from askance.reply import FactCheck, Field

MAX_SENTENCES = 200
CANDIDATES, LEAST_CLOSENESS = 4, 1.3
_LEAST_OVERLAP = 0.65  # this spares measuring nine in ten, and in training no match under 0.78 was shown
_LONGEST_SENTENCE = 1000
_MOST_SHOWN = 5


class Candidate(NamedTuple):
    sentence: int
    number: int
    claim: Claim
    measures: list[list[float]]
    """Of the sentence against the claim, against the fact-check's headline, and against both."""


def candidates(
    sentences: Sequence[str],
    downloads: Sequence[Download],
    count: int = CANDIDATES,
    least: float = LEAST_CLOSENESS,
    overlap: float = 0,
) -> Iterator[Candidate]:
    """Yield the claims that share most with each sentence, if one of their wordings has at least this `overlap`."""
    table = stem_table()
    wordings = [Wording(" ".join(sentence.split())[:_LONGEST_SENTENCE], table) for sentence in sentences]
    index = Index(downloads, {stem for wording in wordings for stem in wording.rarities})
    worded = lru_cache(500)(partial(Wording, table=table))
    for at, wording in enumerate(wordings):
        near = {number: index.claim(number) for number in index.nearest(wording.rarities, count, least)}
        headed = {bare(claim.claim) for claim in near.values() if claim.title}
        for number, claim in near.items():
            if not claim.title and bare(claim.claim) in headed:
                continue  # the lesser of two copies
            texts = (claim.claim, claim.title or claim.claim, f"{claim.claim} {claim.title}".strip())
            if overlap and max(wording.overlap(worded(text)) for text in texts) < overlap:
                continue
            measured = {text: measures(wording, worded(text)) for text in set(texts)}
            yield Candidate(at, number, claim, [measured[text] for text in texts])


def sentences_of(title: str, text: str) -> list[tuple[Field, int, int]]:
    places: list[tuple[Field, int, int]] = [("text", *span) for span in sentence_spans(text[:MAX_CHARACTERS])]
    if title.strip():
        places.insert(0, ("title", 0, min(len(title), MAX_TITLE_CHARACTERS)))
    return places[:MAX_SENTENCES]


def related_fact_checks(title: str, text: str, downloads: Sequence[Download]) -> list[FactCheck]:
    """Return the best match of each sentence that has one, closest first, and each claim once."""
    fields, places, likeness = {"title": title, "text": text}, sentences_of(title, text), shipped_likeness()
    sentences = [fields[field][start:end] for field, start, end in places]
    found = list(candidates(sentences, downloads, overlap=_LEAST_OVERLAP))
    if not found:
        return []
    measured = np.array([candidate.measures for candidate in found])
    order = np.argsort(-likeness.ranks(measured), kind="stable")
    shown: list[FactCheck] = []
    used: set[int | str] = set()
    for best in order[likeness.margins(measured)[order] > 0].tolist():
        at, _, claim, _ = found[best]
        wording = bare(claim.claim)
        if not used & {at, wording} and len(shown) < _MOST_SHOWN:
            field, start, end = places[at]
            shown.append(
                {
                    "field": field,
                    "start": start,
                    "end": end,
                    "text": sentences[at],
                    "claim": claim.claim,
                    "checker": claim.checker,
                    "rating": claim.rating,
                    "rated_false": is_rated_false(claim.rating),
                    "date": claim.date,
                    "url": claim.url,
                }
            )
        used |= {at, wording}
    return shown
