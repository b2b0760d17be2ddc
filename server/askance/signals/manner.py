"""Five measures of how an article is written, from the tokens that its verdict has already read."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from askance.arrays import Bools, Floats, Ints, sums
from askance.language import tokens
from askance.storage.weights import Stored
from askance.text.lexicon import Lexicon
from askance.text.reader import Reading

FILES = Stored("words.json", "words.npz", format=1)
_MOST_PASSAGES = 5
_NEGATED = -0.74  # VADER's figure for what "not" does to a word's feeling
_GLOOMY = -0.3

_CLASSES = {
    "reports": "said says say told tells according added stated claimed claims wrote explained argued noted announced "
    "confirmed acknowledged admitted insisted warned testified reported",
    "quotes": f"{tokens.QUOTE} {tokens.QUOTE_END}",
    "names": f"{tokens.NAME} {tokens.HONORIFIC} he she",
    "crowds": "sources source insiders experts critics observers scientists doctors studies reports some many people",
    "hearsay": "reportedly rumored rumoured rumor rumour rumors rumours purportedly supposedly unnamed anonymous",
    "negates": "not no never without nor don't doesn't didn't isn't wasn't can't won't cannot",
}


class Measured(NamedTuple):
    """`hits` of `among` sentences or words have a trait. `passages` holds the first and last token of some."""

    value: float
    hits: int
    among: int
    passages: list[tuple[int, int]]


@dataclass(frozen=True)
class WordScores:
    """Three scores for each word of a lexicon."""

    opinion: Floats
    """A sentence is subjective where `opinion_margins` is positive."""
    opinion_intercept: float
    loaded: Floats
    """Positive for a word that is loaded or offensive."""
    feeling: Floats
    """VADER's valence, from -4 to 4."""

    def opinion_margins(self, words: Ints, sentences: Ints) -> Floats:
        lengths = np.maximum(np.bincount(sentences), 1)
        return np.asarray(sums(sentences, self.opinion[words]) / np.sqrt(lengths) + self.opinion_intercept)

    def save(self, folder: Path) -> None:
        arrays = {name: getattr(self, name).astype(np.float16) for name in ("opinion", "loaded", "feeling")}
        FILES.save(folder, {"opinion_intercept": self.opinion_intercept}, arrays)


def load_word_scores(folder: Path, lexicon: Lexicon) -> WordScores:
    """The scores are in the order of the shipped lexicon."""
    with FILES.opened(folder) as (description, arrays):
        FILES.check_sizes(arrays, len(lexicon.words), "opinion", "loaded", "feeling")
        opinion, loaded, feeling = (arrays[name].astype(np.float32) for name in ("opinion", "loaded", "feeling"))
        return WordScores(opinion, description["opinion_intercept"], loaded, feeling)


class Manner:
    def __init__(self, scores: WordScores, lexicon: Lexicon) -> None:
        self._scores = scores
        self._classes = np.zeros((len(_CLASSES), len(lexicon.words)), dtype=bool)
        for row, listed in zip(self._classes, _CLASSES.values(), strict=True):
            row[[lexicon.ids[word] for word in listed.split() if word in lexicon.ids]] = True

    def feelings(self, words: Ints, sentences: Ints) -> Floats:
        """Return each sentence's sentiment from -1 to 1, scaled as VADER scales it."""
        feeling, negates = self._scores.feeling[words], self._classes[-1][words]
        feeling[1:][negates[:-1]] *= _NEGATED
        feeling[2:][negates[:-2]] *= _NEGATED
        total = sums(sentences, feeling)
        return np.asarray(total / np.sqrt(total * total + 15))

    def measure(self, reading: Reading) -> Iterator[tuple[str, Measured]]:
        """Only the body's own sentences count, and not the words that it quotes."""
        passage, own = reading.passage, reading.own_body
        words, starts = passage.words[own], np.diff(passage.sentences[own], prepend=-1) > 0
        sentences, firsts = np.cumsum(starts) - 1, np.flatnonzero(starts)
        edges, total = np.stack((own[firsts], own[np.append(firsts[1:], len(own)) - 1]), axis=1), len(firsts)

        def of_sentences(has: Bools, among: int, shown: Ints | None = None, value: float | None = None) -> Measured:
            chosen = (np.flatnonzero(has) if shown is None else shown[has[shown]])[:_MOST_PASSAGES]
            count = int(has.sum())
            return Measured(count / max(among, 1) if value is None else value, count, among, edges[chosen].tolist())

        classes = self._classes[:, words]
        reports, quotes, names, _, hearsay, _ = np.logical_or.reduceat(classes, firsts, axis=1)
        yield "paraphrase", of_sentences(reports & ~quotes, int((reports | quotes).sum()))

        vague = hearsay | (sums(sentences[1:], classes[3, :-1] & classes[0, 1:], total) > 0)
        named = of_sentences(reports & names & ~vague, total)
        yield "sourcing", named._replace(passages=of_sentences(vague, total).passages or named.passages)

        opinion = self._scores.opinion_margins(words, sentences)
        yield "subjectivity", of_sentences(opinion > 0, total, np.argsort(-opinion, kind="stable"))

        feelings = self.feelings(words, sentences)
        gloomiest = np.argsort(feelings, kind="stable")
        yield "sentiment", of_sentences(feelings < _GLOOMY, total, gloomiest, float(feelings.mean()))

        loaded = self._scores.loaded[words]
        found = np.flatnonzero(loaded > 0)
        strongest = own[found[np.argsort(-loaded[found], kind="stable")]][: 2 * _MOST_PASSAGES].tolist()
        yield "unusual_language", Measured(len(found) / len(own), len(found), len(own), [(at, at) for at in strongest])
