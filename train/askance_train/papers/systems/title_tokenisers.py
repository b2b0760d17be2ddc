"""The five ways in which the headline ensemble splits a title into tokens. The paper calls them its input forms."""

import re
from collections.abc import Callable

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from askance_train.papers.data.parts_of_speech import lemma, tag_words

_WORD_OR_MARK = re.compile(r"\w+|\S")
_NORMALISED_SPELLINGS = {
    re.compile(r"’"): "'",
    re.compile(r"\b(U\.S\.A\.?|U\.S\b\.?|USA?\b)"): "U.S.",
    re.compile(r"\b(U\.K\b\.?|UK\b)"): "U.K.",
    re.compile(r"\b(U\.N\b\.?|UN\b)"): "U.N.",
    re.compile(r"\b[A-Za-z]+[*@#$]+[\w*@#$]*"): "profanity",  # a word with letters starred out
}
_CLEAN_TOKEN = re.compile(
    r"""
        (?:\w\.){2,}      # an abbreviation with full stops
      | \w+(?:-\w+)*      # a word, perhaps hyphenated
      | 's\b
      | [!?]
    """,
    re.VERBOSE,
)


def _as_written(title: str) -> list[str]:
    return _WORD_OR_MARK.findall(title)


def _lower_case(title: str) -> list[str]:
    return _as_written(title.lower())


def _clean_words(title: str) -> list[str]:
    for pattern, spelling in _NORMALISED_SPELLINGS.items():
        title = pattern.sub(spelling, title)
    return _CLEAN_TOKEN.findall(title.lower())


def _lemmas_less_stop_words(title: str) -> list[str]:
    return [lemma(word) for word in _clean_words(title) if word not in ENGLISH_STOP_WORDS]


def _parts_of_speech(title: str) -> list[str]:
    return tag_words(_clean_words(title))


LOWER_CASE = "lower case"
PARTS_OF_SPEECH = "parts of speech"
TITLE_TOKENISERS: dict[str, Callable[[str], list[str]]] = {
    "original": _as_written,
    LOWER_CASE: _lower_case,
    "clean words": _clean_words,
    "minimal words": _lemmas_less_stop_words,
    PARTS_OF_SPEECH: _parts_of_speech,
}
"""By the name of the input form."""
