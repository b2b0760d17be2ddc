"""Find the fact-checks that are related to an article's sentences."""

from collections.abc import Iterator, Sequence

import numpy as np

from askance import language
from askance.evidence.fact_checks.candidates import Candidate, Retrieval, find_candidates
from askance.evidence.fact_checks.index import Claim
from askance.evidence.fact_checks.matcher import ClaimMatcher, shipped_claim_matcher
from askance.evidence.fact_checks.rating import is_rated_false
from askance.evidence.fact_checks.stemmed_text import letters_and_digits
from askance.evidence.store import Download
from askance.limits import MAX_CHARACTERS, MAX_TITLE_CHARACTERS
from askance.reply import FactCheck, Span

MAX_SENTENCES = 200
MAX_FACT_CHECKS = 5
# The overlap spares measuring nine candidates in ten. In training, none with an overlap under 0.78 was a match.
_RETRIEVAL = Retrieval(min_overlap=0.65)


def related_fact_checks(
    title: str, text: str, downloads: Sequence[Download], matcher: ClaimMatcher | None = None
) -> list[FactCheck]:
    """Return the fact-checks in `downloads` whose claims the article's sentences match, closest first.

    Each sentence and each claim comes at most once. `matcher` is the shipped one unless another is given. Raises
    `DamagedDownloadError`, which says which download, if one cannot be read.
    """
    matcher = matcher or shipped_claim_matcher()
    sentences = article_sentences(title, text)
    texts = [sentence["text"] for sentence in sentences]
    candidates = list(find_candidates(texts, downloads, matcher.table, _RETRIEVAL))
    if not candidates:
        return []

    features = np.array([candidate.features for candidate in candidates])
    is_match = matcher.margins(features) > 0
    best_first = np.argsort(-matcher.ranking_scores(features), kind="stable")
    matches = [candidates[number] for number in best_first if is_match[number]]
    shown = list(_without_repeats(matches))[:MAX_FACT_CHECKS]
    return [_fact_check(sentences[match.sentence_number], match.claim) for match in shown]


def article_sentences(title: str, text: str) -> list[Span]:
    """Return the sentences that are looked up: the headline as one, then those of the text, up to the limits."""
    sentences: list[Span] = []
    if title.strip():
        headline = title[:MAX_TITLE_CHARACTERS]
        sentences.append(Span(field="title", start=0, end=len(headline), text=headline))
    for start, end in language.sentences.sentence_spans(text[:MAX_CHARACTERS])[: MAX_SENTENCES - len(sentences)]:
        sentences.append(Span(field="text", start=start, end=end, text=text[start:end]))
    return sentences


def _without_repeats(matches: Sequence[Candidate]) -> Iterator[Candidate]:
    """Yield each match that is the first both of its sentence and of its claim."""
    seen_sentences: set[int] = set()
    seen_claims: set[str] = set()
    for match in matches:
        claim = letters_and_digits(match.claim.claim)
        if match.sentence_number not in seen_sentences and claim not in seen_claims:
            yield match
        seen_sentences.add(match.sentence_number)
        seen_claims.add(claim)


def _fact_check(sentence: Span, claim: Claim) -> FactCheck:
    return {
        **sentence,
        "claim": claim.claim,
        "checker": claim.checker,
        "rating": claim.rating,
        "rated_false": is_rated_false(claim.rating),
        "date": claim.date,
        "url": claim.url,
    }
