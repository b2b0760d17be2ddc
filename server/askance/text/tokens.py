"""A text split into tokens, which still know where they stand."""

import re

import numpy as np

from askance.arrays import Ints


def token_splitter(token: str) -> re.Pattern[str]:
    """Compile a verbose pattern for one token into what `Tokens` takes. The pattern must have no capturing group."""
    return re.compile(rf"([^\S\n]*+) ({token})", re.VERBOSE)


class Tokens:
    """The tokens of one text. `splitter` comes from `token_splitter`."""

    def __init__(self, text: str, splitter: re.Pattern[str]) -> None:
        # Three parts for each token: any text that was skipped, the space before the token, and the token itself.
        self._parts = splitter.split(text.rstrip())
        self.written: list[str] = self._parts[2::3]
        """Each token as it is written."""

    def spans(self) -> Ints:
        """Return a row for each token, with its start and its end in the text."""
        ends = np.fromiter(map(len, self._parts), np.intp, len(self._parts)).cumsum()
        return np.column_stack((ends[1::3], ends[2::3]))

    def text(self, start: int, stop: int) -> str:
        """Return the text of the tokens from index `start` up to `stop`, with the space before each."""
        return "".join(self._parts[3 * start : 3 * stop])
