"""The five forms in which the headline ensemble reads a title, and the parts of speech behind two of them."""

import re
import warnings
from collections.abc import Callable
from functools import cache

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from textblob.en import lexicon, parser, tokenize

_TIDY = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"’", "'"),
        (r"\b(U\.S\.A\.?|U\.S\b\.?|USA?\b)", "U.S."),
        (r"\b(U\.K\b\.?|UK\b)", "U.K."),
        (r"\b(U\.N\b\.?|UN\b)", "U.N."),
        (r"\b[A-Za-z]+[*@#$]+[\w*@#$]*", "profanity"),
    )
]
_WORD = re.compile(r"(?:\w\.){2,}|\w+(?:-\w+)*|'s\b|[!?]")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))
_INFLECTED = {"NNS", "VBZ", "VBD", "VBN", "VBG"}


def tags(words: list[str]) -> list[str]:
    """Return Penn Treebank tags. This tagger carries its own lexicon, and so needs no download."""
    with warnings.catch_warnings(action="ignore", category=ResourceWarning):  # it leaves its lexicon's file open
        return [tag for _, tag in parser.find_tags(words)]


def tags_of_text(text: str) -> list[str]:
    return [tag for sentence in tokenize(text) for tag in tags(sentence.split())]


@cache
def _lemma(word: str) -> str:
    if tags([word])[0] not in _INFLECTED:
        return word
    bases = (word.removesuffix(ending) + mend for ending, mend in _ENDINGS if word.endswith(ending))
    return next((base for base in bases if len(base) > 2 and base in lexicon), word)


def _raw(title: str) -> list[str]:
    return re.findall(r"\w+|\S", title)


def _clean(title: str) -> list[str]:
    for pattern, replacement in _TIDY:
        title = pattern.sub(replacement, title)
    return _WORD.findall(title.lower())


PARTS_OF_SPEECH = "parts of speech"
FORMS: dict[str, Callable[[str], list[str]]] = {
    "original": _raw,
    "lower case": lambda title: _raw(title.lower()),
    "clean words": _clean,
    "minimal words": lambda title: [_lemma(word) for word in _clean(title) if word not in ENGLISH_STOP_WORDS],
    PARTS_OF_SPEECH: lambda title: tags(_clean(title)),
}
