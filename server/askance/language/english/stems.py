"""What a text is about: its word stems, how rare each is in news, and a vector for its meaning.

The verdict ignores subjects and names. Matching a claim, or a headline to its story, needs just those.
"""

import re
import threading
import unicodedata
from collections.abc import Sequence

import snowballstemmer

_LINK = re.compile(r"https?://\S+|pic\.twitter\.com/\S+")
_TAG = re.compile(r"[#@]\w+")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])|_")
_JOINED = re.compile(r"(?<=\d),(?=\d{3})|(?<=\b\w)\.(?=[a-z]\b)|['’]s\b|['’\u0300-\u036f\u00ad]")
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]{2,40}")
_SMALL = frozenset(
    "an the and or but if of at by for with about to from in on into as is are was were be been being am have has had "
    "do does did it its this that these those he she they we you me him her them his their our your my who whom which "
    "what there here so than then too very just will would can could also says said say "
    "im ive weve youre theyre".split()
)
_SPELT = dict(zip("two three four five six seven eight nine ten".split(), map(str, range(2, 11)), strict=True))


class _PerThread(threading.local):
    """A stemmer holds state. With no cache, it keeps nothing of what it has read."""

    def __init__(self) -> None:
        stemmer = snowballstemmer.stemmer("english")
        stemmer.maxCacheSize = 0
        self.stem_words = stemmer.stemWords


_STEMMER = _PerThread()


def content_words(text: str) -> list[str]:
    text = _TAG.sub(lambda tag: _CAMEL_CASE.sub(" ", tag[0]), _LINK.sub(" ", text.replace("%", " percent")))
    words = _WORD.findall(_JOINED.sub("", unicodedata.normalize("NFKD", text).lower()))
    return [_SPELT.get(word, word) for word in words if word not in _SMALL]


def stem_words(words: Sequence[str]) -> list[str]:
    return list(_STEMMER.stem_words(words))


def stems(text: str) -> list[str]:
    return stem_words(content_words(text))
