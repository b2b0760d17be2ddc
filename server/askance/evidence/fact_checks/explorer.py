"""Word a search of Google's Fact Check Explorer, for the reader to open. Askance never makes the request itself."""

import re
from urllib.parse import quote

from askance.language import search as english
from askance.reply import OutsideSearch

_SEARCH_PAGE = "https://toolbox.google.com/factcheck/explorer/search/"
_MOST_WORDS = 4
"""A few words find more than a whole sentence does, and give less of the text away."""
_CHARACTERS_READ = 1000
_ADDRESS_MARKS = ("://", "www.", "@")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


def _telling_words(text: str) -> list[str]:
    """Return each distinct word as it is first written, but for stop words and those in web and e-mail addresses."""
    pieces = [piece for piece in text.split() if not any(mark in piece for mark in _ADDRESS_MARKS)]
    first_written: dict[str, str] = {}
    for word in _WORD.findall(" ".join(pieces)):
        lower = word.lower()
        if lower not in english.STOP_WORDS and not re.fullmatch(english.CONTRACTION, lower):
            first_written.setdefault(lower, word)
    return list(first_written.values())


def explorer_search(query: str) -> OutsideSearch | None:
    """Return a search for the few words of `query` that say most of its subject, or None if it has no such word.

    Names, numbers and any other words with a capital are taken first, and then the longest. They keep their order.
    """
    words = _telling_words(query[:_CHARACTERS_READ])
    best = sorted(words, key=lambda word: (not word.islower(), len(word)), reverse=True)[:_MOST_WORDS]
    chosen = " ".join(word for word in words if word in best)
    return {"words": chosen, "url": _SEARCH_PAGE + quote(chosen, safe="")} if chosen else None
