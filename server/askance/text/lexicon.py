"""The words that a model knows. Every other word, and every name, becomes a placeholder."""

from collections.abc import Collection, Sequence

import numpy as np

from askance.arrays import Ints
from askance.language import tokens

FIXED = (tokens.BREAK, tokens.NOISE, *tokens.PLACEHOLDERS, *tokens.MARKS)
"""Every lexicon starts with these, so their ids are constants."""
ID = {symbol: number for number, symbol in enumerate(FIXED)}

LOWER, CAPITALISED, CAPITALS, PROPER = range(4)
"""How a word is written. PROPER is a capitalised form that is nearly always a name, such as "Bush"."""
_NAME = 4 * ID[tokens.NAME]


class _Codes(dict[str, int]):
    """Token to `4 * word id + case`. A miss is never stored, so nothing that is read stays in memory."""

    def __init__(self, words: Sequence[str], names: Collection[str]) -> None:
        self.ids = {word: number for number, word in enumerate(words)}
        self.names = names
        # The usual forms are worked out ahead, in bulk. What is left for a miss is mostly names.
        plain = {word: 4 * number for word, number in self.ids.items() if word.isalpha() and word.isascii()}
        self.update(plain)
        self.update({word.capitalize(): code + CAPITALISED for word, code in plain.items()})
        self.update({token: self._work_out(token) for token in (*tokens.SPECIAL, *names, "I", "\n", "\n\n")})

    def __missing__(self, token: str) -> int:
        return _NAME if token.istitle() and token.isalpha() and token.isascii() else self._work_out(token)

    def _work_out(self, token: str) -> int:
        symbol = tokens.symbol(token)
        word = self.ids.get(symbol)
        if word is None:
            return 4 * ID[tokens.RARE] if token == token.lower() else _NAME
        if word < len(FIXED) or not token[0].isupper() or symbol.partition("'")[0] == "i":
            return 4 * word
        if token.replace("’", "'") in self.names:
            return 4 * word + PROPER
        return 4 * word + (CAPITALS if len(token) > 1 and token.isupper() else CAPITALISED)


class Lexicon:
    """`words` starts with FIXED. `names` holds the written forms of those words that are names."""

    def __init__(self, words: Sequence[str], names: Collection[str]) -> None:
        self.words = words
        self.names = frozenset(names)
        self._codes = _Codes(words, self.names)
        self.ids = self._codes.ids

    def look_up(self, written: Sequence[str]) -> tuple[Ints, Ints]:
        """Return the word id and the case of each token."""
        codes = np.fromiter(map(self._codes.__getitem__, written), np.int64, len(written))
        return codes >> 2, codes & 3
