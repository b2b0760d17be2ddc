"""What a token of English is, and which word or placeholder it stands for.

In these patterns, a group that must not backtrack is atomic, `(?>...)`, and never possessive, `(?:...)*+`. Python
before 3.11.5 matches possessive groups wrongly.
"""

import re
import unicodedata
from functools import cache

from askance.text import symbols
from askance.text.characters import INVISIBLE
from askance.text.tokens import token_splitter

ALWAYS_CAPITALISED = ("i", "i'm", "i've", "i'll", "i'd")
"""Words whose capital says nothing. Every lexicon has them, though no text writes them in lower case."""
POSSESSIVE = "'s"
ARTICLE = "the"
OTHER_ALPHABET = re.compile("[^\x00-\u024f]")
"""A character past the Latin letters and their accented forms."""

_DOUBLE_QUOTES, _SINGLE_QUOTES = '"“”„«»', "'‘’`"
_QUOTE_MARKS = _DOUBLE_QUOTES + _SINGLE_QUOTES
_LONGEST_QUOTATION = 900  # characters
_LONGEST_SHORT_QUOTATION = 3  # words

_HONORIFICS = "Mr Mrs Ms Dr Prof Sen Sens Rep Reps Gov Gen Lt Col Sgt Rev".split()
_SHORT_MONTHS = "Jan Feb Aug Sep Sept Oct Nov Dec".split()
_ABBREVIATIONS = (*_HONORIFICS, *_SHORT_MONTHS, "St", "Jr", "Sr", "Inc", "Corp", "Co")
_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_CONTRACTIONS = (
    "don't didn't doesn't isn't wasn't can't won't couldn't wouldn't i'm i've he's she's that's they're we've you're"
).split()

FIXED_READINGS = {
    **{name + stop: symbols.HONORIFIC for name in _HONORIFICS for stop in ("", ".")},
    **{name + stop: symbols.MONTH for name in _SHORT_MONTHS for stop in ("", ".")},
    **dict.fromkeys(_MONTHS, symbols.MONTH),
    **dict.fromkeys(_WEEKDAYS, symbols.WEEKDAY),
    **dict.fromkeys(map(str, range(1900, 2100)), symbols.YEAR),
    **dict.fromkeys(("–", "―", "- "), symbols.DASH),
    **{word.replace("'", ""): word for word in _CONTRACTIONS},  # "dont"
    **{word.replace("'", "").capitalize(): word for word in _CONTRACTIONS},
    **{mark: mark for mark in symbols.MARKS},
}
"""The tokens whose reading follows from no rule."""

_WORD = rf"\w[\w\u0300-\u036f{INVISIBLE}]*+"
_CLITIC = rf"(?:s|t|re|ve|ll)\b(?!-|[{INVISIBLE}]\w)"
_WEB_ADDRESS = re.compile(r"(?:https?://|(?:[\w@-]{1,40}+\.){1,3}(?:com|org|net|gov|edu|info|uk)\b)(?:\S*[\w/])?")
# Scrapers turn "don't" into "don t", "don ’ t" and "do n't", so each of those is one token too.
_WORD_ENDING = rf"['’]{_WORD} | \ ++ (?: n['’]t\b | (?:['’]\ *+)?{_CLITIC} | ['’]\ *+[dm]\b )"
_DAMAGED_APOSTROPHE = re.compile(r" *+['’] *+|(?<! ) ++(?!n['’])")
_WITHOUT_GAPS = dict.fromkeys(map(ord, " " + INVISIBLE))

_TOKEN_OUTSIDE_QUOTATIONS = rf"""
    [A-Za-z][a-z]*+ (?= \ ++(?!n?['’]|{_CLITIC}) | , )              # a plain word: most tokens, so tried first
  | [,;:!?()]
  | \n\s*+                                                          # the end of a paragraph
  | \.(?=\ \w|\n)
  | {_WEB_ADDRESS.pattern}
  | (?>(?:[A-Z]\.)+) (?:['’]s\b)?                                   # initials, as in "U.S."
  | (?:{"|".join(_ABBREVIATIONS)})\. | [ap]\.m\.
  | [$£€]? \d\w*+ (?>(?:[.,:/]\d\w*+)*) %?                          # a figure
  | [@\#]? {_WORD} (?>(?:{_WORD_ENDING})*)                          # any other word, or a handle
  | \.(?>(?:\ *+\.){{2,}})                                          # an ellipsis
  | --++ | (?<=\s)-[^\S\n]                                          # a dash
"""


_NESTED_QUOTATION = rf"(?<=\s) [{_SINGLE_QUOTES}] [^{_SINGLE_QUOTES}\n]{{1,80}}+ ['’](?!\w)"
# An opening mark and what it quotes, up to where the closing mark should be.
_IN_DOUBLE_QUOTES = rf"(?:[{_DOUBLE_QUOTES}]|``) [^{_DOUBLE_QUOTES}\n]{{1,{_LONGEST_QUOTATION}}}+"
_IN_SINGLE_QUOTES = rf"""
    [{_SINGLE_QUOTES}](?=\S)
    (?>(?: [^{_SINGLE_QUOTES}\n] | ['’](?=\w) | {_NESTED_QUOTATION} ){{1,{_LONGEST_QUOTATION}}})
"""
_CLOSED_QUOTATION = rf"{_IN_DOUBLE_QUOTES} [{_DOUBLE_QUOTES}](?!\w) | {_IN_SINGLE_QUOTES} ['’]++"
_OPEN_QUOTATION = rf"(?: {_IN_DOUBLE_QUOTES} | {_IN_SINGLE_QUOTES} (?<=[.!?]) )"


@cache
def article_splitter(*, any_open_quotation: bool = False) -> re.Pattern[str]:
    """Return the splitter for articles. A quotation is one token: the writer did not choose its words.

    A quotation that goes on into the next paragraph is left open, and opened again there. It neither opens the text
    nor starts in mid-clause. Any other quote mark that is never closed is a stray one, unless `any_open_quotation`
    lets it quote the rest of its paragraph.
    """
    if any_open_quotation:
        left_open = rf"{_OPEN_QUOTATION} (?= \ *+\n | \Z )"
    else:
        left_open = rf"(?<=\s) (?<![a-z]\ ) {_OPEN_QUOTATION} (?= \ *+\n\s*+[{_QUOTE_MARKS}] )"
    quotation = rf"(?<![\w.,!?]) (?: {_CLOSED_QUOTATION} | {left_open} ) [.,]?"
    return token_splitter(rf"{_TOKEN_OUTSIDE_QUOTATIONS} | {quotation} | \S")


@cache
def word_splitter() -> re.Pattern[str]:
    """Return a splitter like `article_splitter`, which also splits a quotation into its words and marks."""
    return token_splitter(rf"{_TOKEN_OUTSIDE_QUOTATIONS} | \S")


SHORT_TEXT_TOKEN = re.compile(
    r"""
        (?:[a-z]\.){2,}                     # initials
      | https?://\S+
      | [$£€]? \d+ (?:[.,:]\d+)* \w* %?     # a figure
      | [@\#]? \w+ (?:['’](?!s\b)\w+)*      # a word or a handle, without any possessive
      | (?<=[\w.])['’]s\b                   # the possessive
      | \.{2,} | --+ | (?<=\s)-(?=\s)       # an ellipsis or a dash
      | (?<!s)['’]                          # a quote mark, and not the apostrophe of a plural
      | [!?:;,.()\[\]|"“”‘«»–—…&]
    """,
    re.VERBOSE | re.IGNORECASE,
)
"""A token of a headline or a post. Quoted words count there, since they are much of what there is to read."""

SHORT_TEXT_READINGS = {
    # With no capitals to go by, "may" and "march" are more often verbs.
    **{token.lower(): reading for token, reading in FIXED_READINGS.items() if token not in ("May", "March")},
    **dict.fromkeys("\"“”‘'«»", symbols.QUOTE),
    **dict.fromkeys(("-", "|"), symbols.DASH),
    "[": "(",
    "]": ")",
}
"""Like FIXED_READINGS, for the lower-case tokens of a short text."""


def _quotation_symbol(token: str) -> str:
    ends_sentence = token.rstrip(_QUOTE_MARKS + " ").endswith((".", "!", "?"))
    words = token.strip(_QUOTE_MARKS + " .,").split(maxsplit=_LONGEST_SHORT_QUOTATION)
    if len(words) <= _LONGEST_SHORT_QUOTATION:
        return symbols.SHORT_QUOTE_END if ends_sentence else symbols.SHORT_QUOTE
    return symbols.QUOTE_END if ends_sentence else symbols.QUOTE


def _plain_letters(word: str) -> str:
    """Spell out ligatures, and turn wide or decorated letters into ordinary ones."""
    return word if word.isascii() else unicodedata.normalize("NFKC", word)


def read_token(token: str) -> str:
    """Return the lower-case word, the punctuation mark or the placeholder that a token stands for."""
    if token in FIXED_READINGS:
        return FIXED_READINGS[token]
    if token.isalpha():
        return _plain_letters(token).lower()
    first = token[0]
    if first == "\n":
        return symbols.BREAK
    if len(token) == 1 and not token.isalnum():
        return symbols.NOISE
    if first in _QUOTE_MARKS:
        return _quotation_symbol(token)
    if first in ".-":
        return symbols.ELLIPSIS if first == "." else symbols.DASH
    if first in "$£€":
        return symbols.MONEY
    if first.isdigit():
        return symbols.PERCENTAGE if token.endswith("%") else symbols.NUMBER
    if first in "@#":
        return symbols.HANDLE
    if _WEB_ADDRESS.match(token):
        return symbols.LINK
    if first.isupper() and "." in token:
        return symbols.NAME
    return _plain_letters(_DAMAGED_APOSTROPHE.sub("'", token).translate(_WITHOUT_GAPS)).lower()
