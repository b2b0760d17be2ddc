"""The sentiment and the parts of speech of a set of texts, by which the Oslo paper describes its corpus."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from askance.arrays import Arrays
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Example, examples_fingerprint
from askance_train.papers.data.parts_of_speech import tag_text

_PART_BY_TAG_PREFIX = {
    "NNP": "proper noun",
    "NN": "noun",
    "VB": "verb",
    "IN": "adposition",
    "DT": "determiner",
    "JJ": "adjective",
    "PRP": "pronoun",
    "WP": "pronoun",
    "RB": "adverb",
}
"""The first prefix that a tag starts with gives its part of speech."""
PARTS_OF_SPEECH = list(dict.fromkeys(_PART_BY_TAG_PREFIX.values()))


def _part_of_speech(tag: str) -> str | None:
    return next((part for prefix, part in _PART_BY_TAG_PREFIX.items() if tag.startswith(prefix)), None)


def _measure(examples: Sequence[Example]) -> Arrays:
    vader = SentimentIntensityAnalyzer()
    word_tags = [tag for example in examples for tag in tag_text(example.text) if tag[0].isalpha()]
    counts = Counter(map(_part_of_speech, word_tags))
    return {
        "sentiment": np.array([vader.polarity_scores(example.text)["compound"] for example in examples]),
        "parts": np.array([counts[part] / max(len(word_tags), 1) for part in PARTS_OF_SPEECH]),
    }


def text_statistics(examples: Sequence[Example], context: Context) -> Arrays:
    """Return `sentiment`, which is each text's VADER score, and `parts`: the share of words in each PARTS_OF_SPEECH."""
    return context.cache.get_or_compute("text-statistics", examples_fingerprint(examples), lambda: _measure(examples))
