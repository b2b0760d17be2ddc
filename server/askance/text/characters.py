"""Repair characters that look right to a person and wrong to a tokeniser.

Each repair keeps the text's length, so an offset in the result is an offset in the original.
"""

import re

INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
"""Soft hyphens and zero-width characters. They can stand inside a word without changing it."""
FILLER = "\u200b"
"""What a repair puts in place of the characters that it removes from a word."""

# A curly quote or a dash whose three bytes of UTF-8 were each read as a Latin-1 character.
_MOJIBAKE = re.compile("â\x80[\x90-\xa6]")

_CYRILLIC = dict(zip("аеорсухіјѕԁһԛԝӏАВЕКМНОРСТУХІЈЅ", "aeopcyxijsdhqwlABEKMHOPCTYXIJS", strict=True))
_GREEK = dict(zip("οαινρυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "oaivpuABEZHIKMNOPTYX", strict=True))
_HOMOGLYPHS = _CYRILLIC | _GREEK
_TO_LATIN = str.maketrans(_HOMOGLYPHS)
_ANY_HOMOGLYPH = re.compile(f"[{''.join(_HOMOGLYPHS)}]")
_LETTERS = re.compile(r"[^\W\d_]+")


def _undo_mojibake(match: re.Match[str]) -> str:
    return 2 * FILLER + match[0].encode("latin-1").decode("utf-8")


def _undo_homoglyphs(match: re.Match[str]) -> str:
    """A word that is still not Latin afterwards is really Russian or Greek, and so is a lone Greek letter."""
    word = match[0]
    latin = word.translate(_TO_LATIN)
    return latin if latin.isascii() and word not in _GREEK else word


def repair_characters(text: str) -> str:
    """Return `text` with line feeds for line ends, mojibake undone, and Latin letters for their look-alikes."""
    text = text.replace("\r\n", " \n").replace("\r", "\n")
    if text.isascii():
        return text
    text = _MOJIBAKE.sub(_undo_mojibake, text)
    return _LETTERS.sub(_undo_homoglyphs, text) if _ANY_HOMOGLYPH.search(text) else text
