"""Turn a headline and a body into sentences of word ids, with names replaced and datelines gone."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from askance.arrays import Bools, Ints
from askance.language import tokens
from askance.limits import MAX_CHARACTERS, MAX_TITLE_CHARACTERS, MAX_WORDS
from askance.text.lexicon import CAPITALISED, CAPITALS, FIXED, ID, PROPER, Lexicon

_OPENING = 1000  # datelines and repeated headlines lie within this many characters

_HEAD = re.compile(rf"\s*+(?>(?:\S++\s*+){{0,{MAX_WORDS}}})")
_CAPITALISED = r"[A-Z0-9][\w.'’]*+(?>(?:-\w++)*)"
_DASH = r"(?:[—–―:]|--++|-(?=\s))"
_DATELINE = re.compile(
    rf"^(?>(?:[^\S\n]*+(?>(?:{_CAPITALISED}(?>(?:[,/]|[^\S\n])*)){{0,8}})"
    rf"(?:\([^()\n]{{1,50}}\)[^\S\n]*+{_DASH}?|{_DASH}))+)",
    re.MULTILINE,
)
_OUTLET_SUFFIX = re.compile(rf"(?:\s(?:\|[^|]{{1,40}}|[-–—](?:\s++{_CAPITALISED}){{1,3}})){{1,3}}\s*$")


def _among(*symbols: str) -> Bools:
    """Return a table that says, for `min(word id, len(FIXED))`, whether the word is one of `symbols`."""
    return np.array([symbol in symbols for symbol in (*FIXED, "")])


_ENDINGS = (tokens.BREAK, ".", "!", "?", tokens.QUOTE_END, tokens.SHORT_QUOTE_END)
_ENDS_SENTENCE = _among(*_ENDINGS)
_PRECEDES_CAPITAL = _among(*_ENDINGS, ":", tokens.ELLIPSIS)


@dataclass(frozen=True)
class Passage:
    """Every token in reading order: the headline's, one break, then the body's."""

    title: str
    body: str
    """The text that was tokenised: cut to length, with datelines blanked so that offsets hold."""
    cut: bool
    written: list[str]
    position: Ints
    """Each token's index in `written`, which also holds stray symbols."""
    words: Ints
    """Word ids, with names replaced."""
    spelt: Ints
    """Word ids, with "Privacy Policy" still read as two words."""
    capitals: Bools
    sentences: Ints
    """The sentence that each token is in. The headline, with its break, is sentence 0."""

    @cached_property
    def spans(self) -> Ints:
        """Each token's start and end, in the title for sentence 0 and in the body for the rest."""
        return np.array([*tokens.spans(self.title), (0, 0), *tokens.spans(self.body), (0, 0)])[self.position]


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _head(text: str) -> str:
    head = text[:MAX_CHARACTERS]
    match = _HEAD.match(head) if len(head) > 2 * MAX_WORDS else None
    return match[0] if match else head


def tokenise(title: str, text: str, lexicon: Lexicon) -> Passage:
    """Return every sentence of the first MAX_WORDS words, page furniture included."""
    head = _head(text)
    opening = head[:_OPENING]
    if " " in title and opening.lstrip().startswith(f"{title}\n"):
        opening = opening.replace(title, " " * len(title), 1)
    body = _DATELINE.sub(_blank, opening) + head[_OPENING:]
    title = _OUTLET_SUFFIX.sub("", title[:MAX_TITLE_CHARACTERS]).replace("\n", " ").replace("\r", " ")

    written = tokens.split(title)
    title_length = len(written)
    written += ["\n", *tokens.split(body), "\n"]
    spelt, case = lexicon.look_up(written)
    position = np.flatnonzero(spelt != ID[tokens.NOISE])
    spelt, case = spelt[position], case[position]
    in_body = position > title_length

    # Headlines are often in Title Case, so there a capital alone does not make a name.
    kind = np.minimum(spelt, len(FIXED))
    is_name = case == PROPER
    is_name[1:] |= (case[1:] == CAPITALISED) & in_body[1:] & ~_PRECEDES_CAPITAL[kind[:-1]]
    words = np.where(is_name, ID[tokens.NAME], spelt)

    opens_sentence = np.zeros(len(words), dtype=bool)
    opens_sentence[1:] = _ENDS_SENTENCE[kind[:-1]] & in_body[1:]
    cut = len(head) < len(text.rstrip())
    return Passage(title, body, cut, written, position, words, spelt, case == CAPITALS, np.cumsum(opens_sentence))
