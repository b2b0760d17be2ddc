"""Parts of speech and lemmas, from TextBlob. Its tagger carries its own lexicon, and so needs no download."""

import warnings
from functools import cache

from textblob.en import lexicon, parser, tokenize

_INFLECTED_TAGS = {"NNS", "VBZ", "VBD", "VBN", "VBG"}  # plural nouns, and verbs that are not in their base form
_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))
"""An inflected ending, and what the lemma has in its place. They are tried in this order."""
_SHORTEST_LEMMA = 3


def tag_words(words: list[str]) -> list[str]:
    """Return the Penn Treebank tag of each word of a sentence."""
    with warnings.catch_warnings(action="ignore", category=ResourceWarning):  # it leaves its lexicon's file open
        return [tag for _word, tag in parser.find_tags(words)]


def tag_text(text: str) -> list[str]:
    """Return the Penn Treebank tag of each word and each punctuation mark of a text."""
    return [tag for sentence in tokenize(text) for tag in tag_words(sentence.split())]


@cache
def lemma(word: str) -> str:
    """Return the base form of a lower-case noun or verb, or the word itself if the lexicon has none."""
    [tag] = tag_words([word])
    if tag not in _INFLECTED_TAGS:
        return word
    for ending, replacement in _ENDINGS:
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) >= _SHORTEST_LEMMA and base in lexicon:
            return base
    return word
