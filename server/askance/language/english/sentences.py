"""Where a sentence of English ends.

The full stops of abbreviations, initials, figures and web addresses are inside their tokens. So a sentence ends at a
token of its own, and both the article model and `sentence_spans` go by the one list below.
"""

from askance.language.english.tokens import word_splitter
from askance.text import symbols
from askance.text.characters import repair_characters
from askance.text.tokens import Tokens
from askance.text.unwrap import unwrap

SENTENCE_ENDS = frozenset((symbols.BREAK, ".", "!", "?", symbols.QUOTE_END, symbols.SHORT_QUOTE_END))
"""The symbols that end a sentence."""
BEFORE_A_CAPITAL = SENTENCE_ENDS | {":", symbols.ELLIPSIS}
"""The symbols after which a capital letter does not make a word a name."""

_CLOSING_MARKS = frozenset("\"”’')].!?")


def _sentence_stops(written: list[str], spans: list[list[int]]) -> list[int]:
    """Return the index of the token after each sentence. A paragraph's break belongs to no sentence."""
    stops: list[int] = []
    for index, token in enumerate(written):
        if token[0] == "\n":
            stops += (index, index + 1)
        elif token in SENTENCE_ENDS:
            stop = index + 1
            while stop < len(written) and written[stop] in _CLOSING_MARKS and spans[stop][0] == spans[stop - 1][1]:
                if written[stop] in SENTENCE_ENDS:
                    break  # "?!" ends at its last mark
                stop += 1
            # Neither '"Why?" he asked' nor "No. 5" ends at its first mark.
            following = written[stop][0] if stop < len(written) else "\n"
            if not (following.islower() or following.isdigit() or following in ",;.!?"):
                stops.append(stop)
    return [*stops, len(written)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Return the start and the end of each sentence, without the space around it.

    A long quotation is split into its sentences, and a line break that a wrapper made ends nothing.
    """
    tokens = Tokens(unwrap(repair_characters(text)), word_splitter())
    spans = tokens.spans().tolist()
    sentences, start = [], 0
    for stop in _sentence_stops(tokens.written, spans):
        if stop > start and tokens.written[start][0] != "\n":
            last = stop - 1
            sentences.append((spans[start][0], spans[last][0] + len(tokens.written[last].rstrip())))
        start = stop
    return sentences
