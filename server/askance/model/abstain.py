"""Decide when a text is not one that the model can judge."""

import re

import numpy as np

from askance.language import tokens
from askance.text.lexicon import FIXED, ID
from askance.text.reader import COMMON, Reader, Reading

MIN_WORDS = 50
_MIN_TERMS = 35  # what must be left once quotations, names and page furniture are set aside
_MIN_DISTINCT = 15
_MOST_QUOTED = 0.8  # of the characters: past this, the little that is left says nothing of the writer
_MIN_COMMON_SHARE = 0.25  # English prose has about 0.6
_NAME_WEIGHT = 0.3  # a team sheet is mostly names, and still English
_ENOUGH_TO_TELL_LANGUAGE = 80  # characters

_ENOUGH_WORDS = re.compile(rf"(?:\s*+\S++){{{MIN_WORDS}}}")


def reason_to_abstain(reader: Reader, reading: Reading, text: str) -> str | None:
    """Return `not_english`, `too_short`, or None for a text that can be scored."""
    passage = reading.passage
    words = passage.words
    counts = np.bincount(np.minimum(words, len(FIXED)), minlength=len(FIXED) + 1)
    unquoted_words = counts[-1] + counts[ID[tokens.RARE]] + _NAME_WEIGHT * counts[ID[tokens.NAME]]
    too_few_common = np.count_nonzero(reader.kinds[words] == COMMON) < _MIN_COMMON_SHARE * unquoted_words
    if too_few_common and len(text.strip()) >= _ENOUGH_TO_TELL_LANGUAGE:
        return "not_english"

    quotations = passage.position[(words == ID[tokens.QUOTE]) | (words == ID[tokens.QUOTE_END])]
    mostly_quoted = sum(len(passage.written[at]) for at in quotations.tolist()) > _MOST_QUOTED * len(passage.body)
    monotonous = len(set(reading.terms[: 10 * _MIN_DISTINCT].tolist())) < _MIN_DISTINCT
    if mostly_quoted or monotonous or reading.body_length < _MIN_TERMS or not _ENOUGH_WORDS.match(text):
        return "too_short"
    return None
