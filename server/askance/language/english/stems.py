"""Reduce English text to the stems of its content words, which say what it is about.

The stem table and every downloaded index of claims hold these stems, so a change to the rules needs both rebuilt.
"""

import re
import threading
import unicodedata
from collections.abc import Sequence

import snowballstemmer

_LINK = re.compile(r"https?://\S+|pic\.twitter\.com/\S+")
_HASHTAG_OR_HANDLE = re.compile(r"[#@]\w+")
_BREAK_IN_TAG = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])|_")
_IGNORED_INSIDE_WORDS = re.compile(
    r"""(?<=\d),(?=\d{3})           # the comma in 1,000
      | (?<=\b\w)\.(?=[a-z]\b)      # the first stop in u.s.
      | ['’]s\b                     # a possessive
      | ['’\u0300-\u036f\u00ad]     # an apostrophe, an accent or a soft hyphen
    """,
    re.VERBOSE,
)
_NUMBER_OR_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]{2,40}")
_STOP_WORDS = frozenset(
    "an the and or but if of at by for with about to from in on into as is are was were be been being am have has had "
    "do does did it its this that these those he she they we you me him her them his their our your my who whom which "
    "what there here so than then too very just will would can could also says said say "
    "im ive weve youre theyre".split()
)
_DIGITS_OF_WORD = {
    word: str(number) for number, word in enumerate("two three four five six seven eight nine ten".split(), start=2)
}


class _StemmerPerThread(threading.local):
    """A stemmer holds state, so threads cannot share one. With no cache, it keeps nothing of what it has read."""

    def __init__(self) -> None:
        stemmer = snowballstemmer.stemmer("english")
        stemmer.maxCacheSize = 0
        self.stem_words = stemmer.stemWords


_STEMMER = _StemmerPerThread()


def content_words(text: str) -> list[str]:
    """Return the words and numbers of `text` in order, in lower case and without accents, links or stop words.

    A hashtag is split into its words, and "three" and "%" become "3" and "percent".
    """
    text = _LINK.sub(" ", text.replace("%", " percent"))
    text = _HASHTAG_OR_HANDLE.sub(lambda tag: _BREAK_IN_TAG.sub(" ", tag[0]), text)
    text = _IGNORED_INSIDE_WORDS.sub("", unicodedata.normalize("NFKD", text).lower())
    return [_DIGITS_OF_WORD.get(word, word) for word in _NUMBER_OR_WORD.findall(text) if word not in _STOP_WORDS]


def stem_words(words: Sequence[str]) -> list[str]:
    """Return the Snowball stem of each lower-case word."""
    return list(_STEMMER.stem_words(words))


def stems(text: str) -> list[str]:
    """Return the stems of the content words of `text`, in order and with repeats."""
    return stem_words(content_words(text))
