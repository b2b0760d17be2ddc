"""Split text into tokens, alike whatever its quote marks, spacing and line wrapping."""

import re

NAME, HONORIFIC, HANDLE, LINK = "<name>", "<honorific>", "<handle>", "<link>"
NUMBER, MONEY, PERCENTAGE = "<number>", "<money>", "<percentage>"
WEEKDAY, MONTH, YEAR = "<weekday>", "<month>", "<year>"
RARE, TOPIC, CAPITALS = "<rare>", "<topic>", "<capitals>"
QUOTE, QUOTE_END = "<quote>", "<quote>."
SHORT_QUOTE, SHORT_QUOTE_END = "<short quote>", "<short quote>."
BREAK, DASH, ELLIPSIS, NOISE = "<break>", "—", "…", "<noise>"
MARKS = (".", "!", "?", ",", ":", ";", "(", ")", "[", "]", "-", "/", "&", DASH, ELLIPSIS)
QUOTES = (QUOTE, QUOTE_END, SHORT_QUOTE, SHORT_QUOTE_END)
FIGURES = (NUMBER, MONEY, PERCENTAGE)
DATES = (WEEKDAY, MONTH, YEAR)
PLACEHOLDERS = (NAME, HONORIFIC, HANDLE, LINK, RARE, TOPIC, CAPITALS, *FIGURES, *DATES, *QUOTES)

# A group that must not backtrack is atomic, never possessive: Python before 3.11.5 matches those wrongly.
_DOUBLE, _SINGLE = '"“”„«»', "'‘’`"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_WORD = rf"\w[\w\u0300-\u036f{_INVISIBLE}]*+"
_HONORIFICS = "Mr Mrs Ms Dr Prof Sen Sens Rep Reps Gov Gen Lt Col Sgt Rev".split()
_SHORT_MONTHS = "Jan Feb Aug Sep Sept Oct Nov Dec".split()
_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_ABBREVIATED = "|".join((*_HONORIFICS, *_SHORT_MONTHS, "St", "Jr", "Sr", "Inc", "Corp", "Co"))
_CLITIC = r"(?:s|t|re|ve|ll)\b(?!-)"  # scrapers leave "don t", "don ’ t" and "do n't"
_UNMARKED = (
    "don't didn't doesn't isn't wasn't can't won't couldn't wouldn't i'm i've he's she's that's they're we've you're"
)
_ADDRESS = re.compile(r"(?:https?://|(?:[\w@-]{1,40}+\.){1,3}(?:com|org|net|gov|edu|info|uk)\b)(?:\S*[\w/])?")
# Quoted speech is one token: the writer answers for having quoted it, not for its wording.
_QUOTATION = rf"""
    (?<![\w.,!?]) (?:
        (?:[{_DOUBLE}]|``) [^{_DOUBLE}\n]{{1,900}}+ (?: [{_DOUBLE}](?!\w) | (?=\n|\Z) )
      | [{_SINGLE}](?=\S)
        (?>(?: [^{_SINGLE}\n] | ['’](?=\w) | (?<=\s)[{_SINGLE}][^{_SINGLE}\n]{{1,80}}+['’](?!\w) ){{1,900}})
        (?: ['’]++ | (?<=[.!?])(?=\ *\n|\Z) )
    ) [.,]?
"""
_TOKEN = re.compile(
    rf"""[^\S\n]*+ (
        [A-Za-z][a-z]*+(?=\ (?!n?['’]|{_CLITIC})|,)        # most tokens, so tried first
      | [,;:!?()]
      | \n\s*+ | \.(?=\ \w|\n)
      | {_ADDRESS.pattern}
      | (?>(?:[A-Z]\.)+)(?:['’]s\b)? | (?:{_ABBREVIATED})\. | [ap]\.m\.
      | [$£€]?\d\w*+(?>(?:[.,:/]\d\w*+)*)%?
      | [@\#]?{_WORD}(?>(?:['’]{_WORD}|\ n['’]t\b|\ (?:['’]\ ?)?{_CLITIC}|\ ['’]\ ?[dm]\b)*)
      | \.(?>(?:\ ?\.){{2,}}) | --++ | (?<=\s)-[^\S\n]
      | {_QUOTATION}
      | \S
    )""",
    re.VERBOSE,
)
# A line of 50 to 100 characters that runs straight into the next one was wrapped by an editor.
_WRAP = re.compile(r"\n(?=\S)(?<=[^\n]{50}\n)(?<![^\n]{101}\n)")
_MISREAD = re.compile("â\x80([\x90-\xa6])")  # a curly quote or a dash, whose UTF-8 was read as Latin-1
_APOSTROPHE = re.compile(r" ?['’] ?| (?!n['’])")
_UNSEEN = dict.fromkeys(map(ord, " " + _INVISIBLE))
SPECIAL = {
    **{name + stop: HONORIFIC for name in _HONORIFICS for stop in ("", ".")},
    **{name + stop: MONTH for name in _SHORT_MONTHS for stop in ("", ".")},
    **dict.fromkeys(_MONTHS, MONTH),
    **dict.fromkeys(_WEEKDAYS, WEEKDAY),
    **dict.fromkeys(map(str, range(1900, 2100)), YEAR),
    **dict.fromkeys(("–", "―", "- "), DASH),
    **{case(word.replace("'", "")): word for word in _UNMARKED.split() for case in (str, str.capitalize)},
    **{mark: mark for mark in MARKS},
}
"""Tokens whose symbol follows from no rule."""


def mended(text: str) -> str:
    """Return text with the same offsets, in which only a paragraph ends with a line feed."""
    text = _MISREAD.sub(lambda match: "\u200b\u200b" + match[0].encode("latin-1").decode(), text)
    return _WRAP.sub(" ", text.replace("\r\n", " \n").replace("\r", "\n")).rstrip()


def split(text: str) -> list[str]:
    """Return each token as it is written."""
    return _TOKEN.findall(mended(text))


def spans(text: str) -> list[tuple[int, int]]:
    """Return where each token of `split(text)` starts and ends."""
    return [match.span(1) for match in _TOKEN.finditer(mended(text))]


def symbol(token: str) -> str:
    """Return the lower-case word, mark or placeholder that a token stands for."""
    if token in SPECIAL:
        return SPECIAL[token]
    if token.isalpha():
        return token.lower()
    first = token[0]
    if first == "\n":
        return BREAK
    if len(token) == 1 and not token.isalnum():
        return NOISE
    if first in _DOUBLE + _SINGLE:
        ends = token.rstrip(_DOUBLE + _SINGLE + " ")[-1:] in (".", "!", "?")
        if len(token.strip(_DOUBLE + _SINGLE + " .,").split(maxsplit=3)) <= 3:
            return SHORT_QUOTE_END if ends else SHORT_QUOTE
        return QUOTE_END if ends else QUOTE
    if first in ".-":
        return ELLIPSIS if first == "." else DASH
    if first in "$£€":
        return MONEY
    if first.isdigit():
        return PERCENTAGE if token[-1] == "%" else NUMBER
    if first in "@#":
        return HANDLE
    if _ADDRESS.match(token):
        return LINK
    if first.isupper() and "." in token:
        return NAME
    return _APOSTROPHE.sub("'", token).translate(_UNSEEN).lower()
