"""Decide which candidates an article takes up, and with what stance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from askance.arrays import Floats, highest
from askance.evidence.fact_checks import context
from askance.evidence.fact_checks.article import Article
from askance.evidence.fact_checks.candidates import Candidate
from askance.evidence.fact_checks.myths import Myth
from askance.evidence.fact_checks.stance import CLEAR, LIKELY, Reading, StanceModel
from askance.evidence.fact_checks.stemmed_text import name_stems
from askance.evidence.fact_checks.weights import LinearTest, Weights
from askance.language import stems
from askance.reply import Span, Stance

_MAX_SHORTLISTED = 6
_MIN_CLAIM_STEMS = 3
"""A downloaded claim with fewer is a fragment or a heading, such as "On the coal industry"."""
_PASSAGES_READ = 3
_CLOSENESS_RANGE = 0.12  # how much less close than the best a passage may be, and still be read
_SHORT_TEXT = 2  # in sentences
_CLOSE_PASSAGE = 0.6
_LOOSEST_RETELLING = 0.45  # below this, a passage may share only a stray word with the myth
_MARGIN_OF_A_RETELLING = 1.4
_SURE_DENIAL = 0.95  # to call a retelling a debunk would be a false comfort
_LEAST_PROBABILITY = 1e-3

Readings = dict[int, Reading]
"""What the stance model made of some passages, by their numbers."""


class Match(NamedTuple):
    """A claim that an article takes up."""

    candidate: Candidate
    span: Span
    stance: Stance
    margin: float


def similarity_features(candidate: Candidate) -> Floats:
    """Return what the tests of a story and of the shortlist weigh."""
    return np.array([*candidate.comparison.similarity, *candidate.background, candidate.myth is not None], dtype=float)


def _log_odds(probability: float) -> float:
    return float(np.log((probability + _LEAST_PROBABILITY) / (1 - probability + _LEAST_PROBABILITY)))


def stance_features(candidate: Candidate, readings: Readings) -> Floats:
    """Return what the tests of a match and of an assertion weigh."""
    related = 1 - min(reading.unrelated for reading in readings.values())
    asserted = max(reading.asserts for reading in readings.values())
    return np.append(similarity_features(candidate), [_log_odds(related), _log_odds(asserted)])


def is_whole_claim(candidate: Candidate) -> bool:
    """Return whether a candidate can be matched at all."""
    return candidate.myth is not None or candidate.stem_count >= _MIN_CLAIM_STEMS


def story_margin(candidate: Candidate, test: LinearTest) -> float:
    """Return how far a candidate passes the test of a story. A myth is a single statement, and never does."""
    return -np.inf if candidate.myth else test.margin(similarity_features(candidate))


def shortlist(candidates: Sequence[Candidate], story_test: LinearTest, test: LinearTest) -> list[Candidate]:
    """Return the few candidates that pass either test, best first, with each myth in its closest wording only."""
    whole_claims = list(filter(is_whole_claim, candidates))
    margins = np.array([test.margin(similarity_features(one)) for one in whole_claims])
    is_story = np.array([story_margin(one, story_test) > 0 for one in whole_claims], dtype=bool)
    by_statement: dict[str, Candidate] = {}
    for number in np.lexsort((-margins, ~is_story)):
        if is_story[number] or margins[number] > 0:
            by_statement.setdefault(whole_claims[number].statement, whole_claims[number])
    return list(by_statement.values())[:_MAX_SHORTLISTED]


def read_closest(article: Article, candidate: Candidate, stance_model: StanceModel) -> Readings:
    """Return the stance model's reading of the few passages that are closest to a candidate, closest first.

    A run is passed over if it overlaps a closer run, or a sentence that already takes up the claim.
    """
    closeness = candidate.comparison.closeness
    readings: Readings = {}
    settled_sentences: set[int] = set()
    in_range = int(np.count_nonzero(closeness >= closeness.max() - _CLOSENESS_RANGE))
    for passage in highest(closeness, in_range).tolist():
        sentences = article.sentence_numbers[passage]
        is_run = len(sentences) > 1
        if len(readings) < _PASSAGES_READ and (not is_run or settled_sentences.isdisjoint(sentences)):
            readings[passage] = stance_model.read(article.text_of(passage), candidate.statement)
            if is_run or readings[passage].unrelated < LIKELY:
                settled_sentences.update(sentences)
    return readings


def _is_about_others(article: Article, myth: Myth) -> bool:
    """Return whether a myth's subject is a name, and the article has no name from any of the myth's sentences."""
    names = {
        stem for sentence in (myth.claim, *myth.wordings, *myth.denials, myth.known) for stem in name_stems(sentence)
    }
    first_word, second_word, *_ = myth.claim.split()
    subject = tuple(stems.stems(first_word))
    is_named = second_word.istitle() or any(name.startswith(subject) for name in names)  # as "Ukrainian" is "Ukraine"
    return bool(subject) and is_named and article.stem_numbers.keys().isdisjoint({*names, *subject})


def _only_shares_words(article: Article, readings: Readings) -> bool:
    """Return whether a text is so short that the stance model has read it all, and has found it unrelated."""
    return len(article.sentences) <= _SHORT_TEXT and all(reading.unrelated > CLEAR for reading in readings.values())


def is_asserted_in(readings: Readings) -> bool:
    """Return whether some passage, read alone, more likely than not asserts the claim."""
    return any(reading.asserts > LIKELY for reading in readings.values())


@dataclass(frozen=True)
class Matcher:
    """Tests candidates with `weights`, which must be those of the mode that found them."""

    weights: Weights
    stance_model: StanceModel

    def matches(self, article: Article, candidates: Sequence[Candidate]) -> Iterator[Match]:
        """Yield the candidates that the article takes up."""
        weights = self.weights
        for candidate in shortlist(candidates, weights.story, weights.shortlist):
            if candidate.myth and _is_about_others(article, candidate.myth):
                continue
            readings = read_closest(article, candidate, self.stance_model)
            features = stance_features(candidate, readings)
            margin = max(weights.match.margin(features), story_margin(candidate, weights.story))
            passage = max(readings, key=lambda one: readings[one].asserts)
            if is_asserted_in(readings) and self._is_sure(article, candidate, passage, features):
                stance = context.stance_in_context(article, candidate, passage, self.stance_model)
            elif margin > 0 and not _only_shares_words(article, readings):
                passage, stance = _other_stance(article, readings)
            else:
                continue
            yield Match(candidate, article.span_of(passage), stance, margin)

    def _is_sure(self, article: Article, candidate: Candidate, passage: int, features: Floats) -> bool:
        """Return whether to believe the stance model, which has read `passage` as asserting the claim.

        Most of its errors are loose passages on the claim's subject. Such a passage counts only as the retelling of a
        myth, and by a wide margin. For any myth, the passage must also assert the wording that it is closest to.
        """
        margin = self.weights.assertion.margin(features)
        closeness = candidate.comparison.closeness[passage]
        is_close = closeness >= _CLOSE_PASSAGE
        if candidate.myth is None:
            return bool(is_close) and margin > 0
        if closeness < _LOOSEST_RETELLING or margin <= (0 if is_close else _MARGIN_OF_A_RETELLING):
            return False
        return self.stance_model.read(article.text_of(passage), candidate.claim.claim).asserts > LIKELY


def _other_stance(article: Article, readings: Readings) -> tuple[int, Stance]:
    """Return the passage to show and the stance, for a claim that an article takes up without clearly asserting it."""
    denying = max(readings, key=lambda passage: readings[passage].denies)
    if readings[denying].denies > _SURE_DENIAL and not is_asserted_in(readings):
        return denying, "denies"
    related = min(readings, key=lambda passage: readings[passage].unrelated)
    return related, "denies" if context.is_corrected(article.fields["text"], article.span_of(related)) else "mentions"
