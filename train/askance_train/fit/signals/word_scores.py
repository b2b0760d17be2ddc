"""Fit each word's scores for opinion and for loaded language, and look up its feeling.

Three labelled sets are used. BABE has sentences rated for opinion, with their biased words marked. CheckThat! has
sentences labelled subjective or objective. PTC has articles with propaganda marked, and is only tested on.
"""

import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from askance.arrays import Bools, Floats, Ints
from askance.inputs.row import Fields
from askance.language import word_lists
from askance.model.article.lexicon import Lexicon
from askance.model.model import LinearClassifier
from askance.signals.writing_style import StyleMeasurer, WordScores
from askance.text.symbols import FIRST_WORD_ID
from askance_train.data.corpus import rows
from askance_train.fit.signals.word_features import WordFeatures
from askance_train.fit.word_vectors import word_vectors

_VECTOR_WIDTH = 256
_STRONGEST_VALENCE = 4
_OFFENSIVE = re.compile(word_lists.OFFENSIVE)
_LOADED_SHARE = 0.025  # of BABE's tokens. It marks about twice this, and the surest half will do.

_BABE = "spans/babe.jsonl.xz"
_BABE_LOADED_SPANS = ("Biased_Word",)
_BABE_IS_OPINION = {
    "Entirely factual": False,
    "Somewhat factual but also opinionated": True,
    "Expresses writer’s opinion": True,
}
_BABE_OPINION_WEIGHT = 0.5  # beside a sentence from CheckThat!
_BABE_FOLDS = 3
_PTC_LOADED_SPANS = ("Loaded_Language", "Name_Calling,Labeling")


def describe_words(lexicon: Lexicon) -> WordFeatures:
    """Return the valence and the vector of each of the lexicon's terms. Both are zero for a placeholder or a mark."""
    vader_ratings = SentimentIntensityAnalyzer().lexicon
    valences = np.array([vader_ratings.get(term, 0) if term.isalpha() else 0 for term in lexicon.terms])
    of_words = word_vectors(lexicon.terms[FIRST_WORD_ID:], _VECTOR_WIDTH)
    of_terms = np.pad(of_words, ((FIRST_WORD_ID, 0), (0, 0)))  # rows of zeros, for the terms that are not words
    strengths = np.abs(valences) / _STRONGEST_VALENCE
    return WordFeatures(lexicon, valences, np.column_stack((of_terms, strengths)))


def _checkthat_sentences(data: Path, *splits: str) -> list[Fields]:
    return [row for row in rows(data / "spans/subjectivity.jsonl.xz") if row["split"] in splits]


def _term_ids(words: WordFeatures, texts: Sequence[Fields]) -> list[Ints]:
    return [term_ids for term_ids, _starts in (words.tokenise(text["text"]) for text in texts)]


def _words_in_spans(words: WordFeatures, texts: Sequence[Fields], span_kinds: Collection[str]) -> tuple[Ints, Bools]:
    """Return the term id of each word of the texts, and whether it lies in a span of one of these kinds."""
    term_ids: list[int] = []
    is_in_span: list[bool] = []
    for text in texts:
        spans = [range(start, end) for start, end, kind in text["spans"] if kind in span_kinds]
        ids, starts = words.tokenise(text["text"])
        is_word = ids >= FIRST_WORD_ID
        term_ids += ids[is_word].tolist()
        is_in_span += (any(start in span for span in spans) for start in starts[is_word].tolist())
    return np.array(term_ids), np.array(is_in_span)


def _fit_loaded(words: WordFeatures, babe: Sequence[Fields]) -> Floats:
    """Return a score for each term, which is positive if it is loaded or offensive."""
    term_ids, is_marked = _words_in_spans(words, babe, _BABE_LOADED_SPANS)

    # An example is a word with one label, as a sentence of that one word. Its repeats count by their square root.
    (example_ids, example_labels), repeats = np.unique(np.stack((term_ids, is_marked)), axis=1, return_counts=True)
    one_word_sentences = list(example_ids[:, None])
    weights = words.fit(one_word_sentences, example_labels > 0, np.sqrt(repeats), word_scale=0.7).weights

    scores = weights - np.quantile(weights[term_ids], 1 - _LOADED_SHARE)
    scores[:FIRST_WORD_ID] = scores.min()
    is_offensive = [bool(_OFFENSIVE.fullmatch(term)) for term in words.lexicon.terms]
    return np.where(is_offensive, scores.max(), scores)


def _fit_opinion(words: WordFeatures, checkthat: Sequence[Fields], babe: Sequence[Fields]) -> LinearClassifier:
    rated = [row for row in babe if row["opinion"] in _BABE_IS_OPINION]
    is_opinion = [row["label"] == "SUBJ" for row in checkthat] + [_BABE_IS_OPINION[row["opinion"]] for row in rated]
    weights = [1.0] * len(checkthat) + [_BABE_OPINION_WEIGHT] * len(rated)
    return words.fit(_term_ids(words, [*checkthat, *rated]), np.array(is_opinion), np.array(weights), word_scale=1)


def fit_word_scores(data: Path, words: WordFeatures) -> WordScores:
    """Fit the scores on the labelled sets in the data folder. CheckThat!'s `dev` split is left for `word_figures`."""
    babe = rows(data / _BABE)
    opinion = _fit_opinion(words, _checkthat_sentences(data, "train", "devtest", "test"), babe)
    return WordScores(words.lexicon.terms, opinion.weights, opinion.intercept, _fit_loaded(words, babe), words.valences)


def _sentence_figures(data: Path, words: WordFeatures, scores: WordScores) -> Iterator[tuple[str, str]]:
    dev, measurer = _checkthat_sentences(data, "dev"), StyleMeasurer(scores)
    sentences = _term_ids(words, dev)
    term_ids = np.concatenate(sentences)
    sentence_numbers = np.repeat(np.arange(len(sentences)), [len(sentence) for sentence in sentences])

    is_opinion = [row["label"] == "SUBJ" for row in dev]
    auc = roc_auc_score(is_opinion, measurer.opinion_margins(term_ids, sentence_numbers))
    yield "Subjectivity AUC, CheckThat! dev sentences", f"{auc:.3f}"

    vader = SentimentIntensityAnalyzer()
    vader_sentiments = [vader.polarity_scores(row["text"])["compound"] for row in dev]
    correlation = spearmanr(measurer.sentiments(term_ids, sentence_numbers), vader_sentiments).statistic
    yield "Sentiment's rank correlation with VADER, same sentences", f"{correlation:.2f}"


def _loaded_auc_on_unseen_outlets(words: WordFeatures, babe: Sequence[Fields]) -> float:
    folds = np.array([zlib.crc32(row["outlet"].encode()) % _BABE_FOLDS for row in babe])
    aucs = []
    for fold in np.unique(folds):
        scores = _fit_loaded(words, list(compress(babe, folds != fold)))
        term_ids, is_marked = _words_in_spans(words, list(compress(babe, folds == fold)), _BABE_LOADED_SPANS)
        aucs.append(roc_auc_score(is_marked, scores[term_ids]))
    return float(np.mean(aucs))


def word_figures(data: Path, words: WordFeatures, scores: WordScores) -> Iterator[tuple[str, str]]:
    """Yield the name and the value of each figure, measured on text that the scores were not fitted on."""
    yield from _sentence_figures(data, words, scores)

    auc = _loaded_auc_on_unseen_outlets(words, rows(data / _BABE))
    yield "Loaded words' AUC, BABE with outlets held out", f"{auc:.3f}"

    term_ids, is_marked = _words_in_spans(words, rows(data / "spans/ptc.jsonl.xz"), _PTC_LOADED_SPANS)
    is_loaded = scores.loaded[term_ids] > 0
    shares = f"{is_marked[is_loaded].mean():.0%}, against {is_marked.mean():.0%} of all words"
    yield "Loaded words in PTC's loaded or name-calling spans", shares
