"""Five measures of how an article is written, from the tokens that its verdict has already read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from askance.arrays import Bools, Floats, Ints, require_size, sums
from askance.language import word_lists
from askance.model.article.tokeniser import TokenisedArticle
from askance.signals.fingerprint import fingerprint, require_fingerprint
from askance.storage.weights import Stored
from askance.text import symbols

_FILES = Stored("words.json", "words.npz", format=2)
_MOST_SENTENCES = 5  # to show for one measure
_MOST_WORDS = 10
_NEGATED = -0.74  # VADER's figure for what "not" does to the valence of the next two words
_VADER_NORMALISER = 15
_STRONGLY_NEGATIVE = -0.3


class Measure(NamedTuple):
    """How much of one trait an article has."""

    value: float
    hits: int
    """How many sentences, or words, have the trait."""
    among: int
    """How many could have had it."""
    passages: list[tuple[int, int]]
    """The first and the last token of a few places that show it."""


@dataclass(frozen=True)
class WordScores:
    """Three scores for each of `terms`, which are an article model's."""

    terms: Sequence[str]
    opinion: Floats
    """The weights of a linear model that tells opinion from report."""
    opinion_intercept: float
    loaded: Floats
    """Positive for a word that is loaded or offensive."""
    valence: Floats
    """VADER's rating of the word's feeling, from -4 to 4."""

    def save(self, folder: Path) -> None:
        """Write the scores into `folder`, with a fingerprint of their terms."""
        description = {"terms": fingerprint(" ".join(self.terms).encode()), "opinion_intercept": self.opinion_intercept}
        arrays = {"opinion": self.opinion, "loaded": self.loaded, "feeling": self.valence}
        _FILES.save(folder, description, {name: array.astype(np.float16) for name, array in arrays.items()})

    @classmethod
    def load(cls, folder: Path, terms: Sequence[str]) -> Self:
        """Return the scores in `folder`. Raise AskanceError, "bad_model", unless they were fitted for `terms`."""
        with _FILES.opened(folder) as (description, arrays):
            require_fingerprint(description["terms"], " ".join(terms).encode())
            require_size(arrays, len(terms), "opinion", "loaded", "feeling")
            opinion, loaded, valence = (arrays[name].astype(np.float32) for name in ("opinion", "loaded", "feeling"))
            return cls(terms, opinion, description["opinion_intercept"], loaded, valence)


class _Prose:
    """The tokens of an article's body that were read, with their sentences numbered from 0."""

    def __init__(self, article: TokenisedArticle) -> None:
        self.tokens = article.prose
        self.term_ids = article.tagged.term_ids[self.tokens]
        opens_sentence = np.diff(article.tagged.sentence_numbers[self.tokens], prepend=-1) > 0
        self.sentence_numbers = np.cumsum(opens_sentence) - 1
        self._firsts = np.flatnonzero(opens_sentence)
        self.sentence_count = len(self._firsts)
        lasts = np.append(self._firsts[1:], len(self.tokens)) - 1
        self._first_and_last_tokens = np.stack((self.tokens[self._firsts], self.tokens[lasts]), axis=1)

    def sentences_with(self, token_has_trait: Bools) -> Bools:
        """Say of each sentence whether any of its tokens has a trait."""
        return np.asarray(np.logical_or.reduceat(token_has_trait, self._firsts))

    def passages(self, has_trait: Bools, strength: Floats | None = None) -> list[tuple[int, int]]:
        """Return a few of the sentences that have a trait: the strongest, or else the first."""
        shown = np.flatnonzero(has_trait)
        if strength is not None:
            shown = shown[np.argsort(-strength[shown], kind="stable")]
        return [(first, last) for first, last in self._first_and_last_tokens[shown[:_MOST_SENTENCES]].tolist()]


def _share(has_trait: Bools, among: int, passages: list[tuple[int, int]]) -> Measure:
    hits = int(np.count_nonzero(has_trait))
    return Measure(hits / max(among, 1), hits, among, passages)


class StyleMeasurer:
    """Measures articles that were tokenised into `scores.terms`."""

    def __init__(self, scores: WordScores) -> None:
        self._scores = scores
        term_ids = {term: term_id for term_id, term in enumerate(scores.terms)}

        def table_of(wanted: Iterable[str]) -> Bools:
            table = np.zeros(len(term_ids), dtype=bool)
            table[[term_ids[term] for term in wanted if term in term_ids]] = True
            return table

        self._reports = table_of(word_lists.REPORTING_VERBS)
        self._quotes = table_of((symbols.QUOTE, symbols.QUOTE_END))
        self._names_someone = table_of((symbols.NAME, symbols.HONORIFIC, *word_lists.PERSONAL_PRONOUNS))
        self._is_unnamed_source = table_of(word_lists.UNNAMED_SOURCES)
        self._is_hearsay = table_of(word_lists.HEARSAY)
        self._negates = table_of(word_lists.NEGATIONS)

    def opinion_margins(self, term_ids: Ints, sentence_numbers: Ints) -> Floats:
        """Return a margin for each sentence, which is positive where it reads as opinion."""
        lengths = np.maximum(np.bincount(sentence_numbers), 1)
        totals = sums(sentence_numbers, self._scores.opinion[term_ids])
        return np.asarray(totals / np.sqrt(lengths) + self._scores.opinion_intercept)

    def sentiments(self, term_ids: Ints, sentence_numbers: Ints) -> Floats:
        """Return each sentence's sentiment from -1 to 1, scaled as VADER scales it."""
        valences, negates = self._scores.valence[term_ids], self._negates[term_ids]
        valences[1:][negates[:-1]] *= _NEGATED
        valences[2:][negates[:-2]] *= _NEGATED
        totals = sums(sentence_numbers, valences)
        return np.asarray(totals / np.sqrt(totals * totals + _VADER_NORMALISER))

    def measure(self, article: TokenisedArticle) -> dict[str, Measure]:
        """Return each measure by its signal's name, or none if no sentence of the body was read.

        Only the writer's own sentences count, and not the words that they quote.
        """
        if not len(article.prose):
            return {}
        prose = _Prose(article)
        reports = prose.sentences_with(self._reports[prose.term_ids])
        return {
            "paraphrase": self._paraphrase(prose, reports),
            "sourcing": self._sourcing(prose, reports),
            "subjectivity": self._subjectivity(prose),
            "sentiment": self._sentiment(prose),
            "unusual_language": self._loaded_words(prose),
        }

    def _paraphrase(self, prose: _Prose, reports: Bools) -> Measure:
        """Of the sentences that report speech, those with no direct quotation."""
        quotes = prose.sentences_with(self._quotes[prose.term_ids])
        paraphrases = reports & ~quotes
        return _share(paraphrases, int(np.count_nonzero(reports | quotes)), prose.passages(paraphrases))

    def _sourcing(self, prose: _Prose, reports: Bools) -> Measure:
        """The sentences that name a source. It shows the vague ones instead, if there are any."""
        is_vague = self._is_hearsay[prose.term_ids]
        is_vague[1:] |= self._is_unnamed_source[prose.term_ids[:-1]] & self._reports[prose.term_ids[1:]]
        vague = prose.sentences_with(is_vague)
        named = reports & prose.sentences_with(self._names_someone[prose.term_ids]) & ~vague
        return _share(named, prose.sentence_count, prose.passages(vague) or prose.passages(named))

    def _subjectivity(self, prose: _Prose) -> Measure:
        """The sentences that read as opinion."""
        margins = self.opinion_margins(prose.term_ids, prose.sentence_numbers)
        return _share(margins > 0, prose.sentence_count, prose.passages(margins > 0, strength=margins))

    def _sentiment(self, prose: _Prose) -> Measure:
        """The strongly negative sentences. Its value is the mean sentiment of them all."""
        sentiments = self.sentiments(prose.term_ids, prose.sentence_numbers)
        negative = sentiments < _STRONGLY_NEGATIVE
        measure = _share(negative, prose.sentence_count, prose.passages(negative, strength=-sentiments))
        return measure._replace(value=float(sentiments.mean()))

    def _loaded_words(self, prose: _Prose) -> Measure:
        """The words that are loaded or offensive."""
        scores = self._scores.loaded[prose.term_ids]
        loaded = np.flatnonzero(scores > 0)
        strongest = prose.tokens[loaded[np.argsort(-scores[loaded], kind="stable")[:_MOST_WORDS]]]
        return _share(scores > 0, len(prose.tokens), [(token, token) for token in strongest.tolist()])
