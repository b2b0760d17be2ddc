"""The words that an article model knows. Every other word, and every name, becomes a placeholder."""

from collections.abc import Collection, Sequence

import numpy as np

from askance.arrays import Ints
from askance.language import tokens
from askance.text import symbols
from askance.text.characters import INVISIBLE
from askance.text.symbols import FIRST_WORD_ID, ID

# How a word is written. PROPER is a capitalised form that is nearly always a name, such as "Bush".
LOWER_CASE, CAPITALISED, ALL_CAPITALS, PROPER = range(4)

# A token's code holds its term id and its case in one integer, so that one dictionary look-up finds both.
_CASE_BITS = 2
_CASE_MASK = (1 << _CASE_BITS) - 1
_NAME_CODE, _RARE_CODE = ID[symbols.NAME] << _CASE_BITS, ID[symbols.RARE] << _CASE_BITS
_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))


class _TokenCodes(dict[str, int]):
    """Each token's code. One that is missing is worked out and not stored, so nothing that is read stays in memory."""

    def __init__(self, term_ids: dict[str, int], proper_names: Collection[str]) -> None:
        self._term_ids = term_ids
        self._proper_names = proper_names
        # The usual forms are filled in ahead, which leaves mostly names to be worked out.
        plain = {word: term_id << _CASE_BITS for word, term_id in term_ids.items() if word.isalpha() and word.isascii()}
        self.update(plain)
        self.update({word.capitalize(): code | CAPITALISED for word, code in plain.items()})
        contractions = [word for word in term_ids if "'" in word]
        curly = [word.replace("'", "’") for word in contractions]
        always_capitalised = map(str.capitalize, tokens.ALWAYS_CAPITALISED)
        for token in (*tokens.FIXED_READINGS, *proper_names, *contractions, *curly, *always_capitalised, "\n", "\n\n"):
            self[token] = self._work_out(token)

    def __missing__(self, token: str) -> int:
        if token.isalpha() and token.isascii():
            # The lexicon's own words are all there in these two forms, so this is not one of them.
            if token.istitle():
                return _NAME_CODE
            if token.islower():
                return _RARE_CODE
        return self._work_out(token)

    def _work_out(self, token: str) -> int:
        if not token.isascii():
            token = token.translate(_WITHOUT_INVISIBLE) or token
        term = tokens.read_token(token)
        term_id = self._term_ids.get(term)
        if term_id is None:
            return _RARE_CODE if token == token.lower() else _NAME_CODE
        if term_id < FIRST_WORD_ID or not token[0].isupper() or term in tokens.ALWAYS_CAPITALISED:
            case = LOWER_CASE
        elif token.replace("’", "'") in self._proper_names:
            case = PROPER
        else:
            case = ALL_CAPITALS if len(token) > 1 and token.isupper() else CAPITALISED
        return term_id << _CASE_BITS | case


class Lexicon:
    """`terms` starts with SYMBOLS. `proper_names` holds the written forms of its words that are names, such as "US"."""

    def __init__(self, terms: Sequence[str], proper_names: Collection[str]) -> None:
        self.terms = terms
        self.proper_names = frozenset(proper_names)
        self.ids = {term: term_id for term_id, term in enumerate(terms)}
        self._codes = _TokenCodes(self.ids, self.proper_names)

    def look_up(self, written: Sequence[str]) -> tuple[Ints, Ints]:
        """Return the term id and the case of each token."""
        codes = np.fromiter(map(self._codes.__getitem__, written), np.int64, len(written))
        return codes >> _CASE_BITS, codes & _CASE_MASK

    def with_likely_capital(self, token: str) -> str:
        """Return a token of a text whose capitals say nothing, with one only if it is probably a name or a date."""
        if not token.islower() and self.is_name(token):
            return token
        capitalised = token.capitalize()
        if self.is_name(capitalised):
            return capitalised
        return token.lower() if token == capitalised else token

    def is_name(self, token: str) -> bool:
        """Say whether a token is a name, a date or a figure wherever it stands."""
        code = self._codes[token]
        is_placeholder = code >> _CASE_BITS < FIRST_WORD_ID and code != _RARE_CODE
        return is_placeholder or code & _CASE_MASK == PROPER
