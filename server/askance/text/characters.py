"""Repair characters that look right to a person and wrong to a tokeniser.

Each repair keeps the text's length, so an offset in the result is an offset in the original.
"""

import re
import unicodedata

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u2061\u2062\u2063\u2064\ufeff"
"""Soft hyphens, direction marks and zero-width characters. They do not change the word that they stand in."""
FILLER = "\u200b"
"""What a repair puts in place of the characters that it removes from a word."""

# A curly quote or a dash whose three bytes of UTF-8 were each read as a Latin-1 or Windows-1252 character.
_MOJIBAKE = re.compile("â\x80[\x90-\xa6]|â€[“”˜™œ¦\x9d\ufffd]")
# The last byte of a closing quote mark is one that Windows-1252 lacks.
_LOST_BYTES = "\x9d\ufffd"
_STYLED_LETTERS = re.compile("[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\u210e\U0001d400-\U0001d7ff]+")  # wide, or bold
# Most texts have nothing past accented letters, punctuation and currency signs, and so need one search and no more.
_UNUSUAL_CHARACTER = re.compile("[^\x00-\u012f\u2000-\u20ff]")
_LINE_ENDS = ("\r", "\v", "\u2028", "\u2029")

_CYRILLIC = dict(zip("аеорсухіјѕԁһԛԝӏАВЕКМНОРСТУХІЈЅ", "aeopcyxijsdhqwlABEKMHOPCTYXIJS", strict=True))
_GREEK = dict(zip("οαινρυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "oaivpuABEZHIKMNOPTYX", strict=True))
_HOMOGLYPHS = _CYRILLIC | _GREEK
_TO_LATIN = str.maketrans(_HOMOGLYPHS)
# These are less alike, or would spell Russian words in Latin. They count only in a word that has Latin letters too.
_LOOSE_HOMOGLYPHS = dict(zip("пгктмнвьηκτεχωϲօոսհցıɑɡ", "nrktmhbbnktexwconuhgiag", strict=True))
_MIXED_TO_LATIN = str.maketrans(_HOMOGLYPHS | _LOOSE_HOMOGLYPHS)
_ANY_HOMOGLYPH = re.compile(f"[{''.join(_HOMOGLYPHS | _LOOSE_HOMOGLYPHS)}]")
_LATIN_LETTER = re.compile("[A-Za-z\u0131\u0251]")
_LETTERS = re.compile(r"[^\W\d_]+")


def _undo_mojibake(match: re.Match[str]) -> str:
    garbled = match[0]
    if garbled[-1] in _LOST_BYTES:
        return 2 * FILLER + "”"
    return 2 * FILLER + garbled.encode("cp1252" if "€" in garbled else "latin-1").decode("utf-8")


def _undo_style(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0])


def _undo_homoglyphs(match: re.Match[str]) -> str:
    """A word that is still not Latin afterwards is really Russian or Greek, and so is a lone Greek letter."""
    word = match[0]
    latin = word.translate(_MIXED_TO_LATIN if _LATIN_LETTER.search(word) else _TO_LATIN)
    return latin if latin.isascii() and word not in _GREEK else word


def repair_characters(text: str) -> str:
    """Return `text` with line feeds for line ends, mojibake undone, and Latin letters for their look-alikes."""
    text = text.replace("\r\n", " \n")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    if text.isascii():
        return text
    if "â" in text:
        text = _MOJIBAKE.sub(_undo_mojibake, text)
    if not _UNUSUAL_CHARACTER.search(text):
        return text
    text = _STYLED_LETTERS.sub(_undo_style, text)
    return _LETTERS.sub(_undo_homoglyphs, text) if _ANY_HOMOGLYPH.search(text) else text
