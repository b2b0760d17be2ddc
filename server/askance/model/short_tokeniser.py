"""The tokeniser for headlines and other short texts. It reads alike in Title Case, and whoever the text names."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np

from askance.arrays import Arrays, Bools
from askance.language import credits, tokens, word_lists
from askance.limits import MAX_SHORT_CHARACTERS
from askance.model.tokeniser import RULES, Abstention, TextKind, Tokenised
from askance.reply import Field
from askance.text import symbols
from askance.text.characters import repair_characters
from askance.text.symbols import FIRST_WORD_ID, ID, SYMBOLS

_MIN_WORDS = 3
_MOST_NAMES = 5  # any text may have this many
_MOST_UNKNOWN = 0.8  # of the words
_UNKNOWN_BESIDE_FOREIGN_WORDS = 0.5
_LONGEST_SUFFIX = 5  # terms, as in "— The <name> News"

_NAME, _DASH, _BREAK, _CAPITALS = (ID[one] for one in (symbols.NAME, symbols.DASH, symbols.BREAK, symbols.CAPITALS))
_TRAILING_DOTS = (ID[symbols.ELLIPSIS], ID["."])


@dataclass(frozen=True)
class TokenisedShortText(Tokenised):
    """A short text's terms. They stand between two breaks, so that a model can tell how the text starts and ends."""

    title: str
    text: str
    spans: list[tuple[int, int]]
    """Each term's start and end in the title and the text, joined by one space."""

    def locate(self, first: int, last: int) -> tuple[Field, int, int]:
        """Return the field, the start and the end of the text behind the terms at indexes `first` to `last`."""
        start, end = self.spans[first][0], self.spans[last][1]
        text_start = len(self.title) + 1
        if start < text_start:
            return "title", start, min(end, len(self.title))
        return "text", start - text_start, end - text_start

    def count_words_read(self) -> int:
        """Return how many words the text has, up to its last term."""
        if not self.text:
            return 0
        last_term_end = self.spans[-2][1]
        return len(self.text[: max(last_term_end - len(self.title) - 1, 0)].split())


def _reason_to_abstain(words: list[str], unknown: int) -> Abstention | None:
    """`words` are the text's, in lower case, and the tokeniser does not know `unknown` of them."""
    if unknown > max(_MOST_NAMES, _MOST_UNKNOWN * len(words)):
        return "not_english"
    # Chinese or Thai can fill a headline with what counts as two words.
    letters = "".join(words)
    if not letters.isascii() and 2 * len(tokens.OTHER_ALPHABET.findall(letters)) > len(letters):
        return "not_english"
    # English shares too many words with French or Spanish for that count alone, and names bring in "de" and "la".
    foreign = word_lists.FOREIGN_FUNCTION_WORDS.intersection(words)
    if foreign:
        lead_over_english = len(foreign) - len(word_lists.FUNCTION_WORDS.intersection(words))
        is_mostly_unknown = unknown > _UNKNOWN_BESIDE_FOREIGN_WORDS * len(words)
        if lead_over_english >= (1 if is_mostly_unknown else 2):
            return "not_english"
    return "too_short" if len(words) < _MIN_WORDS else None


class ShortTextTokeniser:
    """Reads in lower case, and takes any word outside `words` and `topics` for a name.

    So are the `acronyms` when they are in capitals, such as "WHO", and the `name_pairs`, such as "white house".
    """

    kind: TextKind = "short"

    def __init__(
        self,
        words: Sequence[str],
        topics: Collection[str],
        acronyms: Collection[str],
        name_pairs: Collection[str],
        rules: int = RULES,
    ) -> None:
        self.terms: Sequence[str] = [*SYMBOLS, *words]
        self.topics = topics
        self.acronyms = frozenset(acronyms)
        self.name_pairs = frozenset(name_pairs)
        self.rules = rules
        self.is_common: Bools = np.zeros(len(self.terms), dtype=bool)
        self.ids = dict.fromkeys(topics, ID[symbols.TOPIC]) | {term: term_id for term_id, term in enumerate(self.terms)}
        self.ids |= {token: self.ids.get(reading, _NAME) for token, reading in tokens.SHORT_TEXT_READINGS.items()}

    def tokenise(self, title: str, text: str) -> TokenisedShortText:
        """Return the terms of the title and the text, read as one, up to MAX_SHORT_CHARACTERS."""
        joined = f"{title[:MAX_SHORT_CHARACTERS]} {text[:MAX_SHORT_CHARACTERS]}"[:MAX_SHORT_CHARACTERS]
        joined = repair_characters(joined).rstrip()
        matches = list(tokens.SHORT_TEXT_TOKEN.finditer(joined))
        lower_case = [match[0].lower().replace("’", "'") for match in matches]
        token_ids = [self.ids.get(token) or self._id_of_unlisted(token) for token in lower_case]

        words = [token for token in lower_case if token[0].isalpha()]
        unknown = sum(
            token[0].isalpha() for token, term_id in zip(lower_case, token_ids, strict=True) if term_id == _NAME
        )
        for index, pair in enumerate(pairwise(lower_case)):
            if " ".join(pair) in self.name_pairs:
                token_ids[index] = token_ids[index + 1] = _NAME

        # Some sites set every headline in capitals, and there they single out no word.
        term_ids, spans = self._terms(token_ids, matches, capitals_count=not joined.isupper())
        end = self._length_without_suffix(term_ids, spans, joined)
        return TokenisedShortText(
            ids=np.array([*term_ids[:end], _BREAK]),
            title_length=1,
            abstention=_reason_to_abstain(words, unknown),
            title=title,
            text=text,
            spans=[*spans[:end], (0, 0)],
        )

    def _id_of_unlisted(self, token: str) -> int:
        term = tokens.read_token(token)
        return _NAME if term == symbols.HANDLE else self.ids.get(term, _NAME)

    def _terms(
        self, token_ids: list[int], matches: list[re.Match[str]], *, capitals_count: bool
    ) -> tuple[list[int], list[tuple[int, int]]]:
        """Return the term ids and their spans, with <capitals> put in, and a run of names made into one."""
        term_ids, spans = [_BREAK], [(0, 0)]
        for term_id, match in zip(token_ids, matches, strict=True):
            written = match[0]
            if capitals_count and written.isupper() and len(written) > 1 and term_id != _NAME:
                if written in self.acronyms:
                    term_id = _NAME
                elif written.isalpha():
                    term_ids.append(_CAPITALS)
                    spans.append(match.span())
            if term_id == _NAME == term_ids[-1]:
                spans[-1] = (spans[-1][0], match.end())
            else:
                term_ids.append(term_id)
                spans.append(match.span())
        return term_ids, spans

    def _length_without_suffix(self, term_ids: list[int], spans: list[tuple[int, int]], text: str) -> int:
        """Leave out what a site adds to a headline's end: its own name, or dots where it cut the rest."""
        end = len(term_ids)
        while end > _MIN_WORDS + 1:
            if term_ids[end - 1] in _TRAILING_DOTS:
                end -= 1
                continue
            tail_start = max(end - _LONGEST_SUFFIX, _MIN_WORDS)
            if _DASH not in term_ids[tail_start:end]:
                break
            dash = term_ids.index(_DASH, tail_start)
            if not self._is_outlet_name(term_ids[dash:end], spans[dash:end], text):
                break
            end = dash
        return end

    def _is_outlet_name(self, term_ids: list[int], spans: list[tuple[int, int]], text: str) -> bool:
        if self.rules == 1:
            return _NAME in term_ids
        masked = (span for term_id, span in zip(term_ids, spans, strict=True) if term_id == _NAME)
        names = {word for start, end in masked for word in text[start:end].split()}

        def is_name(word: str) -> bool:
            term_id = self._id_of_unlisted(word.lower())
            return word in names or (term_id < FIRST_WORD_ID and term_id != ID[symbols.TOPIC])

        return credits.is_outlet_name(text[spans[0][0] : spans[-1][1]], is_name)

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        """Return the fields and the arrays that `from_stored` takes."""
        fields = {
            "words": " ".join(self.terms[FIRST_WORD_ID:]),
            "topics": " ".join(sorted(self.topics)),
            "acronyms": " ".join(sorted(self.acronyms)),
            "name_pairs": ",".join(sorted(self.name_pairs)),
        }
        return fields, {}

    @classmethod
    def from_stored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        """Make the tokeniser again. Raise KeyError if a field is missing."""
        words, topics, acronyms = (fields[name].split() for name in ("words", "topics", "acronyms"))
        return cls(words, topics, acronyms, fields["name_pairs"].split(","), fields["rules"])
