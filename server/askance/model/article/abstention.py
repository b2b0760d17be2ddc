"""Decide when a text is not one that an article model can judge."""

import re

import numpy as np

from askance.arrays import Bools, Ints
from askance.limits import MIN_WORDS
from askance.model.article.tagging import TaggedTokens
from askance.model.tokeniser import Abstention
from askance.text import symbols
from askance.text.symbols import FIRST_WORD_ID, ID

_MIN_TERMS = 35  # what must be left once quotations, names and page furniture are set aside
_MIN_DISTINCT_TERMS = 15
_TERMS_SAMPLED = 150
_MOST_QUOTED = 0.8  # of the characters: past this, the little that is left says nothing of the writer
_MOST_IN_CAPITALS = 0.8  # of the words
_MIN_COMMON_SHARE = 0.25  # of the words: English prose has about 0.6
_MOST_UNKNOWN = 0.2  # of the words: English has up to about 0.1, and far more once "0" stands for every "o"
_NAME_WEIGHT = 0.3  # a team sheet is mostly names, and still English
_ENOUGH_TO_TELL_LANGUAGE = 80  # characters

_ENOUGH_WORDS = re.compile(rf"(?:\s*+\S++){{{MIN_WORDS}}}")


def _is_mostly_quoted(tagged: TaggedTokens) -> bool:
    is_quotation = (tagged.term_ids == ID[symbols.QUOTE]) | (tagged.term_ids == ID[symbols.QUOTE_END])
    quoted = sum(len(tagged.written[index]) for index in tagged.written_index[is_quotation].tolist())
    return quoted > _MOST_QUOTED * len(tagged.body.text)


def reason_to_abstain(
    text: str, tagged: TaggedTokens, term_ids: Ints, body_length: int, is_common: Bools, rules: int
) -> Abstention | None:
    """Return why `text` gets no verdict, or None if it gets one.

    `term_ids` is what the model would see of it, of which `body_length` are the body's. `is_common` marks the terms
    that a large share of English articles have.
    """
    # Every real word is counted in the one bin FIRST_WORD_ID.
    counts = np.bincount(np.minimum(tagged.term_ids, FIRST_WORD_ID), minlength=FIRST_WORD_ID + 1)
    known_words = counts[FIRST_WORD_ID]
    all_words = known_words + counts[ID[symbols.RARE]] + _NAME_WEIGHT * counts[ID[symbols.NAME]]
    common_words = np.count_nonzero(is_common[tagged.term_ids])
    is_foreign = common_words < _MIN_COMMON_SHARE * all_words
    is_garbled = rules > 1 and counts[ID[symbols.RARE]] > _MOST_UNKNOWN * max(all_words, MIN_WORDS)
    if (is_foreign or is_garbled) and len(text.strip()) >= _ENOUGH_TO_TELL_LANGUAGE:
        return "not_english"

    is_monotonous = len(set(term_ids[:_TERMS_SAMPLED].tolist())) < _MIN_DISTINCT_TERMS
    if body_length < _MIN_TERMS or is_monotonous or _is_mostly_quoted(tagged) or not _ENOUGH_WORDS.match(text):
        return "too_short"

    # The model finds names by their capitals, and takes a word in capitals for a shout.
    if np.count_nonzero(tagged.in_capitals) > _MOST_IN_CAPITALS * known_words:
        return "all_capitals"
    return None
