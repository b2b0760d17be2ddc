"""Fit each word's scores for opinion, loaded language and feeling.

The labelled sets are small, so a word's score is mostly a function of its vector, which carries it to unseen words.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from askance.arrays import Bools, Floats, Ints
from askance.language import word_lists
from askance.model.article.lexicon import Lexicon
from askance.model.article.tagging import tag_tokens
from askance.model.tokeniser import RULES
from askance.signals.writing_style import StyleMeasurer, WordScores
from askance.text.symbols import FIRST_WORD_ID
from askance_train.data.corpus import rows
from askance_train.fit.word_vectors import word_vectors

Row = dict[str, Any]
_OFFENSIVE = re.compile(word_lists.OFFENSIVE)
_LOADED_SHARE = 0.025  # of the labelled words: the marked ones are about twice this, and the surest half will do
_OPINIONS = {"Entirely factual": 0, "Somewhat factual but also opinionated": 1, "Expresses writer’s opinion": 1}


@dataclass(frozen=True)
class Words:
    lexicon: Lexicon
    feeling: Floats
    traits: Floats
    """For each word, its vector and the strength of its feeling."""

    def of(self, text: str) -> tuple[Ints, Ints]:
        """Return the word id and the start of each token."""
        passage = tag_tokens("", text, self.lexicon, RULES)
        return passage.term_ids[1:], passage.spans[1:, 0]

    def counts(self, sentences: Sequence[Ints]) -> sparse.csr_array:
        lengths = list(map(len, sentences))
        where = (np.repeat(np.arange(len(lengths)), lengths), np.concatenate(sentences))
        return sparse.csr_array((np.repeat(np.power(lengths, -0.5), lengths), where), (len(lengths), len(self.feeling)))

    def fit(
        self, counts: sparse.csr_array, labels: Bools, weights: Floats, own: float, c: float
    ) -> tuple[Floats, float]:
        """Return a weight for each word, and the intercept. `own` is how far a word may stray from its traits."""
        features = sparse.hstack((own * counts, sparse.csr_array(counts @ self.traits)), format="csr")
        fitted = LogisticRegression(C=c, max_iter=1000).fit(features, labels, sample_weight=weights)
        alone, shared = np.split(fitted.coef_[0], [len(self.feeling)])
        return own * alone + self.traits @ shared, float(fitted.intercept_[0])


def describe_words(lexicon: Lexicon) -> Words:
    valences = SentimentIntensityAnalyzer().lexicon
    feeling = np.array([valences.get(word, 0) if word.isalpha() else 0 for word in lexicon.terms])
    vectors = np.pad(word_vectors(lexicon.terms[FIRST_WORD_ID:], 256), ((FIRST_WORD_ID, 0), (0, 0)))
    return Words(lexicon, feeling, np.column_stack((vectors, np.abs(feeling) / 4)))


def _marked_words(words: Words, texts: Sequence[Row], kinds: Sequence[str]) -> tuple[Ints, Bools]:
    ids, marked = [], []
    for text in texts:
        own, starts = words.of(text["text"])
        spans = [(start, end) for start, end, kind in text["spans"] if kind in kinds]
        ids.append(own)
        marked.append([any(start <= at < end for start, end in spans) for at in starts.tolist()])
    is_word = np.concatenate(ids) >= FIRST_WORD_ID
    return np.concatenate(ids)[is_word], np.concatenate(marked)[is_word]


def _fit_loaded(words: Words, sentences: Sequence[Row]) -> Floats:
    ids, marked = _marked_words(words, sentences, ["Biased_Word"])
    kinds, uses = np.unique(np.stack((ids, marked)), axis=1, return_counts=True)
    weights, _ = words.fit(words.counts(list(kinds[0, :, None])), kinds[1] > 0, np.sqrt(uses), 0.7, 1)
    loaded = weights - np.quantile(weights[ids], 1 - _LOADED_SHARE)
    loaded[:FIRST_WORD_ID] = loaded.min()
    return np.where([bool(_OFFENSIVE.fullmatch(word)) for word in words.lexicon.terms], loaded.max(), loaded)


def _subjectivity(data: Path, *splits: str) -> list[Row]:
    return [row for row in rows(data / "spans/subjectivity.jsonl.xz") if row["split"] in splits]


def fit_word_scores(data: Path, words: Words) -> WordScores:
    babe, judged = rows(data / "spans/babe.jsonl.xz"), _subjectivity(data, "train", "devtest", "test")
    loaded, rated = _fit_loaded(words, babe), [row for row in babe if row["opinion"] in _OPINIONS]
    labels = np.array([*(row["label"] == "SUBJ" for row in judged), *(_OPINIONS[row["opinion"]] for row in rated)]) > 0
    opinion, intercept = words.fit(
        words.counts([words.of(row["text"])[0] for row in (*judged, *rated)]),
        labels,
        np.repeat((1, 0.5), (len(judged), len(rated))),
        own=1,
        c=1,
    )
    return WordScores(words.lexicon.terms, opinion, intercept, loaded, words.feeling)


def word_figures(data: Path, words: Words, scores: WordScores) -> Iterator[tuple[str, str]]:
    dev = _subjectivity(data, "dev")
    sentences = [words.of(row["text"])[0] for row in dev]
    ids, numbers = np.concatenate(sentences), np.repeat(np.arange(len(dev)), list(map(len, sentences)))
    auc = roc_auc_score([row["label"] == "SUBJ" for row in dev], StyleMeasurer(scores).opinion_margins(ids, numbers))
    yield "Subjectivity AUC, CheckThat! dev sentences", f"{auc:.3f}"

    vader = SentimentIntensityAnalyzer()
    theirs = [vader.polarity_scores(row["text"])["compound"] for row in dev]
    agreement = spearmanr(StyleMeasurer(scores).sentiments(ids, numbers), theirs).statistic
    yield "Sentiment's rank correlation with VADER, same sentences", f"{agreement:.2f}"

    babe = rows(data / "spans/babe.jsonl.xz")
    folds = [zlib.crc32(row["outlet"].encode()) % 3 for row in babe]
    aucs = []
    for fold in set(folds):
        train, test = ([row for row, own in zip(babe, folds, strict=True) if (own == fold) == held] for held in (0, 1))
        ids, marked = _marked_words(words, test, ["Biased_Word"])
        aucs.append(roc_auc_score(marked, _fit_loaded(words, train)[ids]))
    yield "Loaded words' AUC, BABE with outlets held out", f"{np.mean(aucs):.3f}"
    ids, marked = _marked_words(words, rows(data / "spans/ptc.jsonl.xz"), ["Loaded_Language", "Name_Calling,Labeling"])
    share = f"{marked[scores.loaded[ids] > 0].mean():.0%}, against {marked.mean():.0%} of all words"
    yield "Loaded words in PTC's loaded or name-calling spans", share
