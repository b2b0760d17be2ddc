"""Find the fact-checks and myths that an article takes up, or that lie nearest to a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from askance.evidence.fact_checks.candidates import Candidate, Retriever
from askance.evidence.fact_checks.matcher import Match, Matcher
from askance.evidence.fact_checks.myths import MythIndex, shipped_myths
from askance.evidence.fact_checks.rating import is_rated_false
from askance.evidence.fact_checks.stance import shipped_stance_model
from askance.evidence.fact_checks.vectors import VectorStore
from askance.evidence.fact_checks.weights import shipped_weights
from askance.evidence.store import Download
from askance.explain.one_thread import one_thread
from askance.model.stem_table import stem_table
from askance.neural.encoder import Encoder
from askance.reply import CheckedClaim, FactCheck, is_warning

MAX_FACT_CHECKS = 5
MAX_RESULTS = 10


@dataclass(frozen=True)
class ClaimFinder:
    """Searches the myths, and whatever downloads and vectors it is given. Threads can share one.

    Both searches raise `DamagedDownloadError`, which says which download, or `DamagedVectorsError`.
    """

    retriever: Retriever
    matcher: Matcher

    def fact_checks(
        self, title: str, text: str, downloads: Sequence[Download], vectors: VectorStore | None = None
    ) -> list[FactCheck]:
        """Return the claims that an article takes up: warnings first, then the closest. A sentence has one at most."""
        with one_thread():
            article = self.retriever.analyse(title, text)
            matches = list(self.matcher.matches(article, self.retriever.candidates(article, downloads, vectors)))
        closest_first = [_fact_check(match) for match in sorted(matches, key=lambda match: -match.margin)]
        return sorted(_one_for_each_place(closest_first), key=lambda one: not is_warning(one))[:MAX_FACT_CHECKS]

    def nearest(
        self, query: str, downloads: Sequence[Download], vectors: VectorStore | None = None
    ) -> list[CheckedClaim]:
        """Return the claims that are nearest to `query`, nearest first. They may be unrelated to it."""
        with one_thread():
            candidates = self.retriever.candidates(self.retriever.analyse("", query), downloads, vectors)
        by_statement: dict[str, Candidate] = {}
        for candidate in sorted(candidates, key=lambda one: -one.comparison.nearness):
            by_statement.setdefault(candidate.statement, candidate)
        return [_checked_claim(candidate) for candidate in by_statement.values()][:MAX_RESULTS]


def _checked_claim(candidate: Candidate) -> CheckedClaim:
    claim, myth = candidate.claim, candidate.myth
    return {
        "claim": candidate.statement,
        "checker": myth.checker if myth else claim.checker,
        "rating": claim.rating,
        "rated_false": bool(myth) or is_rated_false(claim.rating),
        "date": claim.date,
        "url": myth.url if myth else claim.url,
        "myth": bool(myth),
        "known": myth.known if myth else "",
    }


def _fact_check(match: Match) -> FactCheck:
    return {**match.span, **_checked_claim(match.candidate), "stance": match.stance}


def _one_for_each_place(fact_checks: Sequence[FactCheck]) -> Iterator[FactCheck]:
    """Yield the first myth and the first downloaded claim for each sentence, since later ones say much the same."""
    shown: list[FactCheck] = []
    for new in fact_checks:
        rivals = [old for old in shown if (old["myth"], old["field"]) == (new["myth"], new["field"])]
        if not any(old["start"] < new["end"] and new["start"] < old["end"] for old in rivals):
            shown.append(new)
            yield new


@cache
def shipped_myth_index() -> MythIndex:
    """Return the index of the myths that come with Askance, which is built once."""
    return MythIndex(shipped_myths(), stem_table())


@lru_cache(maxsize=1)
def shipped_finder(encoder: Encoder | None) -> ClaimFinder:
    """Return a finder with the shipped myths and weights. With no `encoder`, it goes by wording alone."""
    weights = shipped_weights()["meaning" if encoder else "wording"]
    return ClaimFinder(Retriever(stem_table(), shipped_myth_index(), encoder), Matcher(weights, shipped_stance_model()))
